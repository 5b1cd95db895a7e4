import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Fault } from './faults.ts';
import type { Route, RouteContext } from './route.ts';
import { ROUTES } from './routes/index.ts';
import { SCHEMAS } from './schemas.ts';
import { HttpError, type Row, type Store } from './store.ts';
import { validateProperties } from './validate.ts';

export interface ServiceState {
  store: Store;
  faults: Set<Fault>;
  token: string;
}

export interface ServiceResponse {
  operationId?: string;
  status: number;
  headers: Record<string, string>;
  body: unknown;
}

const MATCHERS = ROUTES.map((route) => ({
  route,
  pattern: new RegExp(`^${route.key.replaceAll(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
}));

export async function dispatchRequest(request: IncomingMessage, state: ServiceState): Promise<ServiceResponse> {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost');
  const key = `${request.method} ${pathname}`;
  const { route, pattern } = MATCHERS.find((matcher) => matcher.pattern.test(key)) ?? {};
  try {
    if (!route) throw new HttpError(404, `No route matches ${key}`);
    authenticateRequest(request, route, state);
    const parameters = { ...Object.fromEntries(searchParams), ...pattern?.exec(key)?.groups };
    validateQuery(parameters, route, state);
    const context: RouteContext = {
      store: state.store,
      parameters,
      body: await readBody(request, route, state),
      hasFault: (fault) => state.faults.has(fault),
      response: { status: route.status, headers: {} },
    };
    const body = route.handleRequest(context);
    return { operationId: route.operationId, ...context.response, body };
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    return { operationId: route?.operationId, status: error.status, headers: {}, body: { message: error.message } };
  }
}

function authenticateRequest({ headers }: IncomingMessage, route: Route, { store, faults, token }: ServiceState): void {
  if (route.isPublic || (route.publicFault && faults.has(route.publicFault))) return;
  if (store.data.isTokenRevoked || headers.authorization !== `Bearer ${token}`) {
    throw new HttpError(401, 'The access token is missing or invalid');
  }
}

function validateQuery(parameters: Record<string, string>, { query = [] }: Route, { faults }: ServiceState): void {
  for (const { name, required, schema } of query) {
    const value = parameters[name] === undefined ? undefined : Number(parameters[name]);
    validateProperties({ [name]: value }, { required: required ? [name] : [], properties: { [name]: schema } }, faults);
  }
}

async function readBody(request: IncomingMessage, { requestSchema }: Route, { faults }: ServiceState): Promise<Row> {
  if (!requestSchema) return {};
  const body = await json(request).catch(() => undefined);
  if (typeof body !== 'object' || body === null) throw new HttpError(422, 'The body is not a JSON object');
  return validateProperties(body as Row, SCHEMAS[requestSchema], faults);
}
