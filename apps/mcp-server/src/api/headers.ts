import { truncateText } from '@kennel/bruno-core';
import type { ReceivedResponse } from '@kennel/bruno-engine';
import { measureJson } from '../results/size-limit.ts';

const MAX_LISTED_NAME_CHARS = 300;
/** Characters reserved for the `note` field, including JSON escapes. */
const RESERVED_CHARS = 800;

type Headers = ReceivedResponse['headers'];

/** Omits the longest headers until `headers` and the `note` that names them fit `maxChars` of JSON. */
export function fitHeaders(headers: Headers, maxChars: number): { headers: Headers; note?: string } {
  let excessChars = measureJson(headers) - maxChars;
  if (excessChars <= 0) return { headers };
  const sizes = Object.entries(headers).map(([name, value]) => ({
    name,
    chars: measureJson(name) + measureJson(value),
  }));
  const omittedNames = new Set<string>();
  for (const { name, chars } of sizes.sort((a, b) => b.chars - a.chars)) {
    if (excessChars <= -RESERVED_CHARS) break;
    omittedNames.add(name);
    excessChars -= chars;
  }
  return {
    headers: Object.fromEntries(Object.entries(headers).filter(([name]) => !omittedNames.has(name))),
    note: `Headers omitted for size: ${truncateText([...omittedNames].join(', '), MAX_LISTED_NAME_CHARS)}`,
  };
}
