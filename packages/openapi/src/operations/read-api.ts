import { isRecord } from '@kennel/bruno-core';
import { appendPointer, asArray, asObject, asString } from '../json.ts';
import { HTTP_METHODS } from '../keywords.ts';
import type { OpenApiDocument, Operation, RequestBody, Schema } from '../model.ts';
import { followReferences } from '../references.ts';
import { readContent } from './content.ts';
import { type Located, listResolvedMembers, type ReadContext } from './context.ts';
import { readParameters } from './parameters.ts';
import { readResponses } from './responses.ts';
import { readSecurity, readSecuritySchemes } from './security.ts';
import { createServer, readServers } from './servers.ts';

interface OperationEntry {
  key: string;
  method: string;
  path: string;
  pathItem: Located;
  definition: Located;
}

/** Normalizes the operations of a bundled document, and the defaults that they inherit. */
export function readApi(context: ReadContext): Pick<OpenApiDocument, 'operations' | 'servers' | 'security'> {
  const root = { node: context.content, pointer: '' };
  const schemes = readSecuritySchemes(context);
  const servers = readServers(context, root) ?? [createServer({ url: '/' }, context.documentUrl)];
  const security = readSecurity(context, root, schemes) ?? [];
  const entries = listOperationEntries(context, root);

  const operationKeys = new Map<string, string>();
  for (const { key, definition } of entries) {
    operationKeys.set(`#${definition.pointer}`, key);
    const operationId = asString(definition.node.operationId);
    if (operationId && operationKeys.getOrInsert(operationId, key) !== key) {
      const pointer = appendPointer(definition.pointer, 'operationId');
      context.reportWarning('INVALID_DEFINITION', `The operationId "${operationId}" is not unique`, pointer);
    }
  }

  const operations = entries.map(({ key, method, path, pathItem, definition }): Operation => {
    const { node, pointer } = definition;
    return {
      key,
      method,
      path,
      pointer,
      operationId: asString(node.operationId),
      summary: asString(node.summary),
      description: asString(node.description),
      tags: asArray(node.tags).flatMap((tag) => asString(tag) ?? []),
      deprecated: node.deprecated === true,
      parameters: readParameters(context, path, pathItem, definition),
      requestBody: readRequestBody(context, definition),
      responses: readResponses(context, definition, operationKeys),
      security: readSecurity(context, definition, schemes) ?? security,
      servers: readServers(context, definition) ?? readServers(context, pathItem) ?? servers,
    };
  });
  return { operations, servers, security };
}

function listOperationEntries(context: ReadContext, root: Located): OperationEntry[] {
  const entries = new Map<string, OperationEntry>();
  for (const [pathKey, pathItem] of listResolvedMembers(context, root, 'paths')) {
    if (pathKey.startsWith('x-')) continue;
    // A path without a leading slash would change the host when appended to a server URL.
    const path = pathKey.startsWith('/') ? pathKey : `/${pathKey}`;
    const standard = Object.entries(pathItem.node)
      .filter(([field, node]) => HTTP_METHODS.includes(field) && isRecord(node) && !node.$ref)
      .map(([field, node]) => [field, { node: asObject(node), pointer: `${pathItem.pointer}/${field}` }] as const);
    for (const [name, definition] of [...standard, ...listResolvedMembers(context, pathItem, 'additionalOperations')]) {
      const method = name.toUpperCase();
      const key = `${method} ${path}`;
      if (/^[\w-]+$/.test(method) && !entries.has(key)) entries.set(key, { key, method, path, pathItem, definition });
      else context.reportWarning('INVALID_DEFINITION', 'The method is invalid or repeated', definition.pointer);
    }
  }
  return [...entries.values()];
}

function readRequestBody(context: ReadContext, operation: Located): RequestBody | undefined {
  const { requestBody } = operation.node;
  if (requestBody === undefined) return undefined;
  const pointer = `${operation.pointer}/requestBody`;
  const definition = followReferences(context.content, requestBody, pointer);
  if (!definition) {
    // The unresolved reference is used as the schema, so that generating or validating a body reports it.
    const media = { mediaType: '*/*', pointer, schema: requestBody as Schema, examples: [], encoding: new Map() };
    return { pointer, required: false, content: [media] };
  }
  return {
    pointer: definition.pointer,
    description: asString(definition.node.description),
    required: definition.node.required === true,
    content: readContent(context, definition),
  };
}
