import { unescape as decodePercent } from 'node:querystring';
import { appendPointer, asObject, asString } from '../json.ts';
import type { Link, OperationResponse, Schema } from '../model.ts';
import { readContent, readParameter } from './content.ts';
import { type Located, listMembers, listResolvedMembers, type ReadContext } from './context.ts';

/** `operationKeys` maps each `operationId`, and each operation's pointer after `#`, to the operation's key. */
export function readResponses(
  context: ReadContext,
  operation: Located,
  operationKeys: Map<string, string>,
): OperationResponse[] {
  return listMembers(context, operation, 'responses')
    .filter(([key]) => !key.startsWith('x-'))
    .map(([key, definition]) => {
      const status = key === 'default' ? key : key.toUpperCase();
      if (!definition) {
        // The unresolved reference is used as the schema, so that a body fails validation instead of being skipped.
        const schema = asObject(operation.node.responses)[key] as Schema;
        const pointer = appendPointer(operation.pointer, 'responses', key);
        const content = [{ mediaType: '*/*', pointer, schema, examples: [], encoding: new Map() }];
        return { status, pointer, headers: [], content, links: [] };
      }
      return {
        status,
        pointer: definition.pointer,
        description: asString(definition.node.description),
        headers: listResolvedMembers(context, definition, 'headers')
          .filter(([name]) => name.toLowerCase() !== 'content-type')
          .map(([name, header]) => readParameter(context, header, name, 'header')),
        content: readContent(context, definition),
        links: listResolvedMembers(context, definition, 'links').map(([name, link]) =>
          readLink(name, link, operationKeys),
        ),
      };
    });
}

function readLink(name: string, { node, pointer }: Located, operationKeys: Map<string, string>): Link {
  const target = asString(node.operationId) ?? decodePercent(asString(node.operationRef) ?? '');
  return {
    name,
    pointer,
    description: asString(node.description),
    operationKey: operationKeys.get(target),
    parameters: asObject(node.parameters),
    requestBody: node.requestBody,
  };
}
