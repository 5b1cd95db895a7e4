import { type Collection, inherit, type RequestFile, resolveEnvironment } from '@kennel/bruno-format';
import type { OpenApiDocument, Operation } from '@kennel/bruno-openapi';
import { matchUrl } from './match-url.ts';

const TEMPLATE = /\{\{([^{}]+)\}\}/g;
const LEADING_TEMPLATE = /^\{\{[^{}]+\}\}/;
const MAX_EXPANSION_DEPTH = 3;
const MAX_URL_LENGTH = 8192;

export interface RequestMatch {
  operation?: Operation;
  /** False for gRPC and WebSocket, and for a URL whose path is known only at run time. */
  isDecidable: boolean;
}

/**
 * Returns a function that statically matches a saved request to an operation. Variables are resolved in
 * `environment`, by default in each environment in turn. An undefined variable matches any path segment.
 */
export function createRequestMatcher(
  document: OpenApiDocument,
  collection: Collection,
  environment?: string,
): (file: RequestFile) => RequestMatch {
  const environments = (environment ? [environment] : collection.environmentNames()).map(
    (name) => tryReadFile(() => resolveEnvironment(collection, name).variables) ?? {},
  );
  return (file) => {
    const { type, request } = file.model;
    if (type === 'grpc-request' || type === 'ws-request') return { isDecidable: false };
    const variables = tryReadFile(() => inherit(collection, file).variables);
    const writtenUrl = String(request.url ?? '').replace(/[?#].*/s, '');
    const baseTemplate = LEADING_TEMPLATE.exec(writtenUrl)?.[0] ?? '';
    const writtenPath = writtenUrl.slice(baseTemplate.length);
    const filledPath = writtenPath.replace(/(?<=\/):([\w-]+)(?=\/|$)/g, (segment, name) => {
      const parameter = request.params?.find((row) => row.type === 'path' && row.name === name);
      return String(parameter?.value ?? '') || segment;
    });

    for (const environmentVariables of environments.length > 0 ? environments : [{}]) {
      const scopes = [variables?.request, variables?.folder, environmentVariables, variables?.collection];
      const baseUrl = expandVariables(baseTemplate, scopes).replace(LEADING_TEMPLATE, '//host');
      // A path parameter value may contain a slash, so the unexpanded path is also matched.
      for (const path of new Set([expandVariables(filledPath, scopes), writtenPath])) {
        const url = (baseUrl + path).replace(/^(?!\w+:\/\/|\/)/, '//');
        const operation = matchUrl(document, request.method ?? '', url, baseUrl.replace(/^(?!\w+:\/\/|\/)/, '//'));
        if (operation && (writtenPath || baseUrl !== '//host')) return { operation, isDecidable: true };
      }
    }
    return { isDecidable: /[^/]/.test(writtenPath.replace(TEMPLATE, '')) };
  };
}

/** Returns the operations of `document` that no request of `collection` calls. */
export function findUnrequestedOperations(document: OpenApiDocument, collection: Collection): Operation[] {
  const matchRequest = createRequestMatcher(document, collection);
  const requested = new Set(collection.list().requests.map((file) => matchRequest(file).operation));
  return document.operations.filter((operation) => !requested.has(operation));
}

/** `scopes` are in order of precedence. */
function expandVariables(text: string, scopes: (Record<string, unknown> | undefined)[]): string {
  for (let depth = 0; depth < MAX_EXPANSION_DEPTH && text.length < MAX_URL_LENGTH; depth++) {
    text = text.replace(TEMPLATE, (template, name: string) => {
      const value = scopes.find((scope) => scope && Object.hasOwn(scope, name))?.[name];
      return String(value ?? '').slice(0, MAX_URL_LENGTH) || template;
    });
  }
  return text;
}

/** Returns undefined if `read` throws, so an invalid file defines no variables. Lint and runs report the error. */
function tryReadFile<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
