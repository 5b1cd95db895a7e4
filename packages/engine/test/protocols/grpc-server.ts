import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Metadata, Server, ServerCredentials } from '@grpc/grpc-js';
import { loadSync } from '@grpc/proto-loader';
import { ReflectionService } from '@grpc/reflection';
import { onTestFinished } from 'vitest';
import { listenOnLoopback } from './support.ts';

const resolveFixture = (path: string) => fileURLToPath(new URL(`fixtures/${path}`, import.meta.url));

export const PROTOS = {
  config: { protobuf: { protoFiles: [], importPaths: [{ path: 'shared', enabled: true }] } },
  files: Object.fromEntries(
    ['protos/shop.proto', 'shared/common/money.proto'].map((path) => [
      path,
      readFileSync(resolveFixture(path), 'utf8'),
    ]),
  ),
};

/** The proto loader options are those of the Bruno app. */
export const definition = loadSync(resolveFixture('protos/shop.proto'), {
  includeDirs: [resolveFixture('shared')],
  ...{ keepCase: true, longs: String, enums: String, bytes: String, defaults: true, oneofs: true, json: true },
});

export async function startGrpcServer({ reflection = '', credentials = ServerCredentials.createInsecure() } = {}) {
  const calls = [];
  const server = new Server();
  server.addService(definition['shop.Shop'], {
    Echo(call, callback) {
      calls.push({ metadata: call.metadata.getMap(), request: call.request });
      call.sendMetadata(Metadata.fromHttp2Headers({ 'x-region': 'eu' }));
      const seen = call.metadata.get('authorization')[0] ?? 'nobody';
      callback(null, call.request, Metadata.fromHttp2Headers({ 'x-seen': seen, 'x-auth-token': 'fresh-token-1' }));
    },
    Fail: (call, callback) => callback({ code: 5, details: `no ${call.request.item_name}` }),
    Stall: () => calls.push({}),
    List(call) {
      for (const id of [1, 2, 3]) call.write({ id });
      if (call.request.item_name) call.emit('error', { code: 13, details: 'broke' });
      else call.end();
    },
    Flood(call) {
      const writeUntilCancelled = () =>
        call.cancelled || call.write({ item_name: 'x'.repeat(100) }, () => setImmediate(writeUntilCancelled));
      writeUntilCancelled();
    },
    Hold(call) {
      calls.push({});
      if (call.request.item_name) call.write(call.request);
    },
    Join: async (call, callback) => callback(null, { tags: (await call.toArray()).map((item) => item.item_name) }),
    Chat: (call) => call.on('data', (item) => call.write(item)).on('end', () => call.end()),
  });
  if (reflection) {
    new ReflectionService(definition).addToServer({
      addService(service, handlers) {
        if (service.ServerReflectionInfo.path.includes(`.${reflection}.`)) server.addService(service, handlers);
      },
    });
  }
  const injector = server.createConnectionInjector(credentials);
  onTestFinished(() => server.forceShutdown());
  return { calls, ...(await listenOnLoopback(createServer((socket) => injector.injectConnection(socket)))) };
}
