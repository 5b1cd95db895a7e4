// The API that examples/live calls: a gRPC service, a WebSocket echo, and an infinite event stream.
// Run this file to serve them on ports 4011 and 4012.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  Server,
  ServerCredentials,
  type ServerUnaryCall,
  type ServerWritableStream,
  type ServiceDefinition,
  type sendUnaryData,
} from '@grpc/grpc-js';
import { loadSync } from '@grpc/proto-loader';
import { WebSocketServer } from 'ws';

const PROTO_FILE = join(import.meta.dirname, '../../examples/live/tracker.proto');
const PARCEL_STATUSES = ['packed', 'on its way', 'delivered'] as const;

interface Parcel {
  id: string;
  status: string;
}

type ParcelQuery = Pick<Parcel, 'id'>;

interface LiveApi {
  variables: { webHost: string; grpcHost: string };
  close(): void;
}

export async function startLiveApi(httpPort = 0, grpcPort = 0): Promise<LiveApi> {
  const httpServer = createServer((_, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    let eventCount = 0;
    const timer = setInterval(() => response.write(`event: tick\ndata: ${++eventCount}\n\n`), 20);
    response.on('close', () => clearInterval(timer));
  });
  new WebSocketServer({ server: httpServer }).on('connection', (socket) =>
    socket.on('message', (data) => (String(data) === 'bye' ? socket.close(1000) : socket.send(String(data)))),
  );
  await once(httpServer.listen(httpPort, '127.0.0.1'), 'listening');

  const grpcServer = new Server();
  grpcServer.addService(loadSync(PROTO_FILE)['parcels.Tracker'] as ServiceDefinition, {
    Find({ request }: ServerUnaryCall<ParcelQuery, Parcel>, sendResponse: sendUnaryData<Parcel>) {
      sendResponse(null, { id: request.id, status: PARCEL_STATUSES[0] });
    },
    Follow(call: ServerWritableStream<ParcelQuery, Parcel>) {
      for (const status of PARCEL_STATUSES) call.write({ id: call.request.id, status });
      call.end();
    },
  });
  const bindGrpcServer = promisify(grpcServer.bindAsync.bind(grpcServer));
  const boundGrpcPort = await bindGrpcServer(`127.0.0.1:${grpcPort}`, ServerCredentials.createInsecure());
  const boundHttpPort = (httpServer.address() as AddressInfo).port;

  return {
    variables: { webHost: `localhost:${boundHttpPort}`, grpcHost: `localhost:${boundGrpcPort}` },
    close() {
      httpServer.close().closeAllConnections();
      grpcServer.forceShutdown();
    },
  };
}

if (import.meta.main) console.log((await startLiveApi(4011, 4012)).variables);
