import {
  CORE_SCHEMA,
  constructFromEvents,
  defineScalarTag,
  floatCoreTag,
  legacyMapTag,
  mapTag,
  NOT_RESOLVED,
} from 'js-yaml';
import { MAX_NESTING } from '../limits.ts';
import { createCarriageReturnError, createEmptyFileError, TextParseError } from '../source/reader.ts';
import { createNestingError, readEvents, toParseError } from './events.ts';
import { YamlNode } from './node.ts';
import { createYamlLocator } from './positions.ts';

const MAX_ALIAS_GROWTH = 4_000_000;

/** The YAML core schema, with overrides that match the behavior of Bruno's YAML library. */
const SCHEMA = CORE_SCHEMA.withTags(
  { ...mapTag, has: legacyMapTag.has, addPair },
  // A number that overflows a double, such as `1e999`, resolves to `Infinity`.
  {
    ...floatCoreTag,
    resolve(source: string, isExplicit: boolean, tagName: string) {
      const value = floatCoreTag.resolve(source, isExplicit, tagName);
      return value === NOT_RESOLVED && floatCoreTag.checkPattern(source) ? Number(source) : value;
    },
  },
  // An unknown tag on a scalar is ignored.
  defineScalarTag('!', { matchByTagPrefix: true, resolve: (source) => source, identify: () => false }),
);

/**
 * An unquoted `{{name}}` parses as a mapping whose `key` is a mapping. Only the slower `legacyMapTag` stringifies such
 * a key.
 */
function addPair(mapping: Record<string, unknown>, key: unknown, value: unknown): string {
  if (typeof key !== 'object') return mapTag.addPair(mapping, key, value);
  const singleEntry = {};
  return legacyMapTag.addPair(singleEntry, key, value) || mapTag.addPair(mapping, Object.keys(singleEntry)[0], value);
}

export function parseDocument(text: string): YamlNode {
  // YAML treats a lone carriage return as a line end and Bruno does not, so the parsed values would differ.
  const carriageReturnOffset = text.search(/\r(?!\n)/);
  if (carriageReturnOffset !== -1) throw createCarriageReturnError(carriageReturnOffset);
  const [content, ...rest] = loadDocuments(text);
  if (rest.length > 0) {
    const offset = text.indexOf('\n---') + 1;
    throw new TextParseError(offset, 'The file holds more than one YAML document.', 'Give each its own file.');
  }
  if (content === undefined || content === null) throw createEmptyFileError();
  if (text.includes('&') && text.includes('*')) checkAliasExpansion(content, text.length * 2 + MAX_ALIAS_GROWTH);
  return new YamlNode(content, (path) => createYamlLocator(text)(path) ?? 0);
}

function loadDocuments(text: string): unknown[] {
  const { events, source, toFileOffset } = readEvents(text);
  try {
    return constructFromEvents(events, { source, schema: SCHEMA });
  } catch (error) {
    throw toParseError(error, text, toFileOffset);
  }
}

/**
 * Throws if `content`, with aliases expanded, exceeds `maxSize` or `MAX_NESTING`. Aliases can expand exponentially or
 * recursively.
 */
function checkAliasExpansion(content: unknown, maxSize: number): void {
  let size = 0;
  (function measureSize(value: unknown, depth: number): void {
    size += typeof value === 'string' ? value.length + 1 : 1;
    if (depth > MAX_NESTING) throw createNestingError(0);
    if (size > maxSize)
      throw new TextParseError(0, 'YAML aliases make the file too large.', 'Use fewer.', 'LIMIT_EXCEEDED');
    if (typeof value === 'object' && value !== null)
      for (const item of Object.values(value)) measureSize(item, depth + 1);
  })(content, 0);
}
