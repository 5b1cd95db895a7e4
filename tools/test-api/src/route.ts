import type { Fault } from './faults.ts';
import type { Schema, SchemaName } from './schemas.ts';
import type { Row, Store } from './store.ts';

export interface RouteContext {
  store: Store;
  /** Path and query parameters. */
  parameters: Record<string, string>;
  body: Row;
  hasFault(fault: Fault): boolean;
  /** The handler may change the status and add headers. */
  response: { status: number; headers: Record<string, string> };
}

/** An API operation: its OpenAPI definition and its request handler. */
export interface Route {
  operationId: string;
  /** The HTTP method and the path template. */
  key: string;
  query?: { name: string; required?: boolean; schema: Schema }[];
  requestSchema?: SchemaName;
  status: number;
  responseSchema?: Schema;
  /** Additional fields of the Response Object. */
  responseFields?: object;
  isPublic?: boolean;
  /** The fault that disables authentication for this route. */
  publicFault?: Fault;
  /** Whether the operation changes data that the caller did not create. */
  isUnsafe?: boolean;
  handleRequest(context: RouteContext): unknown;
}
