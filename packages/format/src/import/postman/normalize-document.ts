import { isRecord } from '@kennel/bruno-core';
import { normalizeTemplates, normalizeVariableName } from './variable-names.ts';

const VERBATIM_KEYS = ['script', 'name', 'description', 'response'];
const DECLARATION_KEYS = ['variable', 'values'];

/** Copies a Postman collection or environment, with Bruno's variable names in its declarations and templates. */
export function normalizeDocument(document: unknown): Record<string, unknown> {
  const copy = Object(copyNode(document));
  for (const variable of DECLARATION_KEYS.flatMap((key) => copy[key]).filter(isRecord)) {
    const name = variable.key ?? variable.id;
    if (typeof name === 'string') variable.key = normalizeVariableName(name);
  }
  return copy;
}

function copyNode(node: unknown): unknown {
  if (typeof node === 'string') return normalizeTemplates(node);
  if (Array.isArray(node)) return node.map(copyNode);
  if (!isRecord(node)) return node;
  return Object.fromEntries(
    Object.entries(node).map(([key, value]) => [key, VERBATIM_KEYS.includes(key) ? value : copyNode(value)]),
  );
}
