import type { SchemaObject as JsonSchemaObject } from '@cfworker/json-schema';
import type { KennelWarning, SourcePosition } from '@kennel/bruno-core';
import type { JsonObject } from './json.ts';

/** An unresolved schema from the document. `flattenSchema` resolves its references and composition. */
export type Schema = boolean | SchemaObject;
export type SchemaObject = JsonSchemaObject;

/** A request excludes `readOnly` properties, and a response excludes `writeOnly` properties. */
export type Direction = 'request' | 'response';

/** `pointer` is the JSON pointer within `file`. */
export interface DocumentLocation extends SourcePosition {
  pointer: string;
}

export interface DocumentWarning extends KennelWarning {
  code: 'UNRESOLVED_REFERENCE' | 'INVALID_DEFINITION' | 'UNSUPPORTED_KEYWORD';
  place: DocumentLocation;
}

export interface OpenApiDocument {
  /** The absolute path or URL of the root file. */
  readonly location: string;
  /** The `openapi` or `swagger` field of the root file. */
  readonly specificationVersion: string;
  readonly info: { title: string; version: string; description?: string };
  /** All files as one OpenAPI 3 JSON value with only local references. Must not be modified. */
  readonly content: JsonObject;
  readonly operations: Operation[];
  readonly servers: Server[];
  readonly security: SecurityRequirement[];
  /** The MD5 of the parsed root file's `JSON.stringify`, which Bruno records as `specHash`. */
  readonly hash: string;
  readonly warnings: DocumentWarning[];
  /** Maps a JSON pointer into `content`, or an object in it, to its source. The first call indexes the file. */
  locate(target: string | object): DocumentLocation;
}

interface Definition {
  /** A JSON pointer into `OpenApiDocument.content`. */
  pointer: string;
  description?: string;
}

export interface Operation extends Definition {
  /** Method and path, such as `GET /books/{id}`. Unique in the document. */
  key: string;
  /** The HTTP method in uppercase. */
  method: string;
  path: string;
  operationId?: string;
  summary?: string;
  tags: string[];
  deprecated: boolean;
  /** Includes the path item's parameters, and a parameter for each template expression in `path`. */
  parameters: Parameter[];
  requestBody?: RequestBody;
  responses: OperationResponse[];
  /** Alternative requirements. An empty list or an empty requirement permits a request without credentials. */
  security: SecurityRequirement[];
  /** The operation's servers, else the path item's servers, else the `OpenApiDocument.servers` array. */
  servers: Server[];
}

export type ParameterLocation = 'path' | 'query' | 'querystring' | 'header' | 'cookie';

export interface Serialization {
  /** `simple`, `label`, `matrix`, `form`, `spaceDelimited`, `pipeDelimited`, `deepObject` or `cookie`. */
  style: string;
  explode: boolean;
  allowReserved: boolean;
}

export interface Parameter extends Definition, Serialization {
  name: string;
  in: ParameterLocation;
  required: boolean;
  deprecated: boolean;
  schema: Schema;
  /** Set if the parameter is defined with `content`, which replaces `style`. */
  mediaType?: string;
  /** The values of `example` and `examples`. */
  examples: unknown[];
}

export interface MediaType extends Definition {
  /** The media type as written in the document. May be a range such as `image/*`. */
  mediaType: string;
  schema?: Schema;
  examples: unknown[];
  /** The encoding of each form body property, by property name. */
  encoding: Map<string, Serialization & { contentType?: string }>;
}

export interface RequestBody extends Definition {
  required: boolean;
  content: MediaType[];
}

export interface OperationResponse extends Definition {
  /** A status code, a range such as `2XX`, or `default`. */
  status: string;
  headers: Parameter[];
  content: MediaType[];
  links: Link[];
}

export interface Link extends Definition {
  name: string;
  /** The `key` of the target, if `operationId` or `operationRef` names an operation of this document. */
  operationKey?: string;
  /** Constants or runtime expressions, such as `$response.body#/id`, by parameter name. */
  parameters: JsonObject;
  requestBody?: unknown;
}

export interface Server {
  /** The URL with variable defaults substituted and no trailing slash. Relative only if the document is a file. */
  url: string;
  template: string;
  variables: Record<string, { default: string; enum: string[] }>;
  name?: string;
  description?: string;
}

/** A list of security schemes that must all be satisfied. */
export type SecurityRequirement = { scheme: SecurityScheme; scopes: string[] }[];

export interface SecurityScheme extends Definition {
  /** The key under `securitySchemes`. */
  name: string;
  /** `apiKey`, `http`, `oauth2`, `openIdConnect` or `mutualTLS`. */
  type: string;
  /** The lowercase authentication scheme, if `type` is `http`. */
  httpScheme?: string;
  apiKey?: { name: string; in: string };
  flows: { type: string; authorizationUrl?: string; tokenUrl?: string; refreshUrl?: string; scopes: string[] }[];
}
