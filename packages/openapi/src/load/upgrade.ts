import { upgradeFromTwoToThree } from '@scalar/openapi-upgrader/2.0-to-3.0';
import { createDocumentError } from '../errors.ts';
import { type JsonObject, visitNodes } from '../json.ts';
import type { Bundle } from './bundle.ts';
import type { Origin, SourceFile } from './source-file.ts';

const ORIGIN_KEY = 'x-kennel-origin';

/** Converts Swagger 2 to OpenAPI 3.0. The upgrader moves and clones nodes, so origins pass through as extensions. */
export function upgradeBundle({ content, origins, warnings }: Bundle, root: SourceFile): Bundle {
  const originList = [...origins.values()];
  for (const [index, node] of (origins.keys() as IteratorObject<JsonObject>).toArray().entries()) {
    node[ORIGIN_KEY] = index;
    // The upgrader drops the scalar `x-example` of a parameter.
    if (node.in && typeof node['x-example'] !== 'object' && 'x-example' in node) node.example ??= node['x-example'];
  }

  let upgraded: JsonObject;
  try {
    upgraded = upgradeFromTwoToThree({ ...content, swagger: '2.0' });
  } catch (error) {
    const message = `The Swagger 2 document is malformed: ${(error as Error).message}`;
    throw createDocumentError('INVALID_DOCUMENT', message, root.locatePointer(''));
  }

  const upgradedOrigins = new Map<object, Origin>();
  visitNodes(upgraded, (node) => {
    const origin = originList[node[ORIGIN_KEY] as number];
    if (origin) upgradedOrigins.set(node, origin);
    delete node[ORIGIN_KEY];
  });
  return { content: upgraded, origins: upgradedOrigins, warnings };
}
