import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dispatchRequest, type ServiceResponse, type ServiceState } from './dispatch.ts';
import { createDocument } from './document.ts';
import type { Fault } from './faults.ts';
import { ROUTES } from './routes/index.ts';
import { type Data, Store } from './store.ts';

export { FAULTS, type Fault } from './faults.ts';

export const SAFE_OPERATION_IDS = ROUTES.filter((route) => !route.isUnsafe).map((route) => route.operationId);
export const UNSAFE_OPERATION_IDS = ROUTES.filter((route) => route.isUnsafe).map((route) => route.operationId);

export interface TestApi extends AsyncDisposable {
  url: string;
  /** The value for the security scheme `accessToken`. */
  token: string;
  document: object;
  faults: Set<Fault>;
  responses: ServiceResponse[];
  getSnapshot(): Data;
  /** Restores the initial data, and clears `faults` and `responses`. */
  reset(): void;
}

export interface TestApiOptions {
  /** Called for each request. A response that it returns is sent instead of the API's. */
  intercept?(request: IncomingMessage): ServiceResponse | undefined;
}

export async function startTestApi({ intercept }: TestApiOptions = {}): Promise<TestApi> {
  const state: ServiceState = { store: new Store(), faults: new Set(), token: randomUUID() };
  const responses: ServiceResponse[] = [];
  const server = createServer(async (request, response) => {
    const result = intercept?.(request) ?? (await dispatchRequest(request, state));
    responses.push(result);
    const contentType = result.body === undefined ? {} : { 'content-type': 'application/json' };
    response.writeHead(result.status, { ...contentType, ...result.headers }).end(JSON.stringify(result.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    token: state.token,
    document: createDocument(url),
    faults: state.faults,
    responses,
    getSnapshot: () => structuredClone(state.store.data),
    reset() {
      state.store = new Store();
      state.faults.clear();
      responses.length = 0;
    },
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };
}
