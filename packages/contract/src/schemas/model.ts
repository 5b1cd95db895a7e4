import type { ImportOptions, RequestModel } from '@kennel/bruno-format';
import type { GrpcMethod } from '@kennel/bruno-transports/grpc';
import type { OperationSummary } from '../describe/search-operations.ts';

export interface SchemaOptions extends Pick<ImportOptions, 'directories'> {
  /** Downloads `url`, with a POST request if `json` is defined. Example: `await runner.createDownloader()`. */
  fetch?: (url: string, maxBytes: number, json?: object) => Promise<string | Uint8Array>;
  /** Lists the methods at `url` by server reflection. Example: `runner.fetchGrpcMethods`. */
  fetchGrpcMethods?: (url: string) => Promise<GrpcMethod[]>;
}

/** The operations of a GraphQL schema or of gRPC services. */
export interface ApiSchema {
  kind: 'graphql' | 'grpc';
  name: string;
  /** Undefined if the schema is not from an endpoint. */
  endpoint?: string;
  operations: SchemaOperation[];
  /** The text of each `.proto` file by its name, the main file first. The imports refer to these names. */
  protoFiles?: Map<string, string>;
}

/** The single entry of `tags` is the GraphQL operation type or the gRPC service. */
export interface SchemaOperation extends OperationSummary {
  operationId: string;
  /** Returns a valid request to `{{baseUrl}}`. */
  createRequest(protoPath?: string): RequestModel;
  describe(): SchemaOperationDescription;
}

export interface SchemaOperationDescription {
  operation: string;
  description?: string;
  deprecated?: true;
  /** The operation's signature in GraphQL SDL or protobuf syntax, like the entries of `types`. */
  signature: string;
  /** The definitions of the input types and then the output types, nearest first. */
  types: string[];
  sample?: object;
  /** The error message if generating `sample` failed. */
  sampleError?: string;
}

export function createRequestModel(
  type: RequestModel['type'],
  name: string,
  details: Pick<RequestModel['request'], 'method' | 'body' | 'docs'> & Partial<RequestModel['request']>,
): RequestModel {
  const request: RequestModel['request'] = {
    url: '{{baseUrl}}',
    headers: [],
    auth: { mode: 'inherit' },
    script: { req: null, res: null },
    vars: { req: [], res: [] },
    assertions: [],
    tests: null,
    ...details,
  };
  return { type, name, seq: 1, tags: [], settings: null, examples: [], request };
}
