import type { Auth } from './auth.ts';
import type { Body } from './body.ts';
import type { Assertion, Header, Param, Scripts, Variables } from './entries.ts';

export type RequestType = 'http-request' | 'graphql-request' | 'grpc-request' | 'ws-request';

export interface RequestSettings {
  encodeUrl?: boolean;
  /** In milliseconds; 0 disables the timeout. */
  timeout?: number | 'inherit';
  followRedirects?: boolean;
  maxRedirects?: number;
  forwardAuthorizationHeader?: boolean;
  keepAliveInterval?: number;
  omitHeaders?: string[];
}

export interface RequestDetails {
  /** Undefined for a WebSocket request in a `.yml` file. */
  method?: string;
  /** Undefined if a `.bru` file has no `url` line. */
  url?: string;
  /** For a gRPC request, the metadata entries. */
  headers: Header[];
  /** Defined only for HTTP and GraphQL requests. */
  params?: Param[];
  auth: Auth;
  body: Body;
  script: Scripts;
  vars: Variables;
  assertions: Assertion[];
  tests: string | null;
  docs: string | null;
  methodType?: string;
  protoPath?: string | null;
}

export interface Example {
  type: RequestType;
  name?: string;
  description?: string;
  request: Pick<RequestDetails, 'method' | 'url' | 'headers' | 'params' | 'body'> | null;
  response: {
    status: number | null;
    statusText: string | null;
    headers: Pick<Header, 'name' | 'value'>[];
    body: { type: string; content: string } | null;
  } | null;
}

export interface RequestModel {
  type: RequestType;
  /** Undefined if a `.bru` file has no `name` line. */
  name?: string;
  /** `NaN` if a `.bru` file has no `meta` block, or a `seq` that is not a number. */
  seq: number;
  tags: string[];
  description?: string;
  settings: RequestSettings | null;
  app?: { code: string | null; enabled: boolean } | null;
  request: RequestDetails;
  examples: Example[];
}

/** An app or script file in a request folder. It is not run. */
export interface OtherItem {
  type: 'app' | 'js';
  name?: string;
  seq: number;
}
