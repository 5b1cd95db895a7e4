import { isRecord } from '@kennel/bruno-core';
import { type JsonObject, resolvePointer } from './json.ts';
import { MAX_NESTING } from './limits.ts';

/** The prefix that marks an unresolved reference. The original `$ref` value follows it. */
export const UNRESOLVED_PREFIX = '#/x-unresolved/';

export function formatReference(pointer: string): string {
  return `#${pointer.replaceAll('%', '%25')}`;
}

export function getReferencePointer(reference: string): string {
  return reference.slice(1).replaceAll('%25', '%');
}

/** Resolves one `$ref` value of bundled `content`. */
export function resolveReference(content: JsonObject, reference: string): unknown {
  return resolvePointer(content, getReferencePointer(reference));
}

export function describeUnresolvedReference(reference: string): string {
  return `The reference "${reference.replace(UNRESOLVED_PREFIX, '')}" cannot be resolved`;
}

/** Follows `$ref` from `node` to a definition. Returns undefined if a target is missing or the chain is circular. */
export function followReferences(
  content: JsonObject,
  node: unknown,
  pointer = '',
): { node: JsonObject; pointer: string } | undefined {
  for (let depth = 0; isRecord(node) && depth < MAX_NESTING; depth++) {
    if (typeof node.$ref !== 'string') return { node, pointer };
    pointer = getReferencePointer(node.$ref);
    node = resolvePointer(content, pointer);
  }
  return undefined;
}
