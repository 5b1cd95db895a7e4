import { extname, parse } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { type ImportSource, isHttpUrl, readSourceText } from '@kennel/bruno-format';
import type { ApiSchema, SchemaOptions } from './model.ts';

const GRPC_URL = /^grpcs?:\/\/\S+$/i;
const GRAPHQL_PREFIX = /^graphql\+/i;
const SDL_EXTENSIONS = ['.graphql', '.graphqls', '.gql'];
/** These match only an unindented line, which excludes a schema that is quoted in a YAML or JSON document. */
const PROTO_DECLARATION = /^(?:syntax|edition) *= *["']/m;
const SDL_DEFINITION = /^(?:extend +)?(?:schema|type +\w+) *(?:[{@]|implements )/m;
const INTROSPECTION_KEY = /^\s*\{\s*(?:"data"\s*:\s*\{\s*)?"__schema"\s*:/;

/** Whether `text` is an HTTP(S), `graphql+http(s)` or `grpc(s)` URL. */
export function isSourceUrl(text: string): boolean {
  return GRPC_URL.test(text) || isHttpUrl(text.replace(GRAPHQL_PREFIX, ''));
}

/**
 * Loads a GraphQL schema or gRPC services. Returns `undefined` for any other source. Network access is only through
 * `options`.
 */
export async function loadApiSchema(source: ImportSource, options: SchemaOptions = {}): Promise<ApiSchema | undefined> {
  if ('url' in source) return loadFromUrl(source.url, options);
  const file = 'file' in source ? source.file : undefined;
  return parseSchemaText(await readSourceText(source, undefined), file, options);
}

async function loadFromUrl(location: string, options: SchemaOptions): Promise<ApiSchema | undefined> {
  const endpoint = location.replace(GRAPHQL_PREFIX, '');
  const url = URL.parse(endpoint);
  if (!url) throw new KennelError('INVALID_URL', 'The source is not a valid URL.');
  const name = url.hostname;

  if (GRPC_URL.test(endpoint)) {
    if (!options.fetchGrpcMethods)
      throw new KennelError('READ_NOT_PERMITTED', 'Reading a gRPC endpoint requires the fetchGrpcMethods option.');
    const methods = await options.fetchGrpcMethods(endpoint);
    const { convertMethod } = await import('./grpc/convert-method.ts');
    return { kind: 'grpc', name, endpoint, operations: methods.map(convertMethod) };
  }
  if (endpoint !== location || isGraphqlEndpoint(url)) {
    const { introspectEndpoint } = await import('./graphql/load-schema.ts');
    return { kind: 'graphql', name, endpoint, operations: await introspectEndpoint(endpoint, options) };
  }
  if (![...SDL_EXTENSIONS, '.proto'].includes(extname(url.pathname).toLowerCase())) return undefined;
  const text = await readSourceText({ url: endpoint }, options.fetch);
  // Omits the query and userinfo, because error messages include the location.
  return parseSchemaText(text, url.origin + url.pathname, options);
}

/** A POST request may have side effects, so introspection requires GraphQL in `hostname` or `pathname`. */
function isGraphqlEndpoint({ hostname, pathname }: URL): boolean {
  const isFile = /\.[a-z]+$/i.test(pathname) && !pathname.endsWith('/graphql.json');
  return !isFile && /\b(?:graphql|gql)\b/i.test(pathname === '/' ? hostname : pathname);
}

async function parseSchemaText(
  text: string,
  location: string | undefined,
  options: SchemaOptions,
): Promise<ApiSchema | undefined> {
  const { name, ext } = parse(location ?? 'schema');
  const extension = ext.toLowerCase();
  const isIntrospection = INTROSPECTION_KEY.test(text);
  if (extension === '.proto' || (!extension && PROTO_DECLARATION.test(text))) {
    const { loadProtoFile } = await import('./grpc/load-proto-file.ts');
    return { kind: 'grpc', name, ...(await loadProtoFile(text, location, options)) };
  }
  if (!isIntrospection && !SDL_EXTENSIONS.includes(extension) && (extension || !SDL_DEFINITION.test(text)))
    return undefined;
  const { parseIntrospection, parseSdl } = await import('./graphql/load-schema.ts');
  const operations = (isIntrospection ? parseIntrospection : parseSdl)(text, location ?? 'The source');
  return { kind: 'graphql', name, operations };
}
