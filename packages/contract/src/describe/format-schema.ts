import {
  type Direction,
  type FlatSchema,
  flattenSchema,
  type OpenApiDocument,
  type Schema,
} from '@kennel/bruno-openapi';
import { abbreviateText } from './text.ts';

const MAX_DEPTH = 4;
const MAX_DESCRIPTION_LENGTH = 100;
const MAX_ENUM_LENGTH = 400;
const CONSTRAINT_KEYWORDS = [
  ...['format', 'pattern', 'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
  ...['minLength', 'maxLength', 'minItems', 'maxItems', 'uniqueItems', 'default', 'deprecated'],
];

interface FormatOptions {
  direction: Direction;
  maxLength: number;
}

/**
 * Formats `schema` in a TypeScript-like notation, at the maximum depth that fits in `maxLength`. For a request schema,
 * includes constraints and the descriptions of top-level properties.
 */
export function formatSchema(document: OpenApiDocument, schema: Schema, options: FormatOptions): string {
  let text = '';
  for (let maxDepth = 1; maxDepth <= MAX_DEPTH; maxDepth++) {
    const deeperText = formatToDepth(document, schema, maxDepth, options);
    if (deeperText === text) break;
    if (deeperText.length > options.maxLength) return text || abbreviateText(deeperText, options.maxLength);
    text = deeperText;
  }
  return text;
}

function formatToDepth(document: OpenApiDocument, root: Schema, maxDepth: number, options: FormatOptions): string {
  const isRequest = options.direction === 'request';
  const expandedReferences = new Set<string>();
  // Each schema adds at least one character, so visiting more than `maxLength` schemas exceeds the limit.
  let remainingCount = options.maxLength;

  function formatNode(schema: Schema, depth: number): string {
    if (typeof schema === 'boolean') return schema ? 'any' : 'never';
    if (remainingCount-- < 0) return '…';
    const flat = flattenSchema(document, schema);
    const name = schema.$ref?.split('/').at(-1);
    const branches = flat.oneOf ?? flat.anyOf;
    const hasProperties = Object.keys(flat.properties).length > 0;
    if (name && (hasProperties || branches || flat.items)) {
      if (expandedReferences.has(name) || (hasProperties && depth >= maxDepth)) return name;
      expandedReferences.add(name);
    }
    const prefix = name && hasProperties ? `${name} ` : '';
    const alternatives = branches?.map((branch) => formatNode(branch, depth)).join(' | ');
    if (alternatives && !hasProperties) return alternatives;
    const values = flat.const === undefined ? flat.enum : [flat.const];
    const types = flat.type ?? [hasProperties ? 'object' : flat.items ? 'array' : 'any'];
    const text = values
      ? abbreviateText(values.map((value) => JSON.stringify(value)).join(' | '), MAX_ENUM_LENGTH)
      : types.map((type) => formatType(type, flat, depth)).join(' | ');
    return `${prefix}${text}${alternatives ? ` & (${alternatives})` : ''}${isRequest ? formatConstraints(flat) : ''}`;
  }

  function formatType(type: string, flat: FlatSchema, depth: number): string {
    if (type === 'array') return `Array<${formatNode(flat.items ?? true, depth)}>`;
    if (type !== 'object' || depth >= maxDepth) return type;
    const members = Object.entries(flat.properties).flatMap(([name, schema]) => {
      const { readOnly, writeOnly, description } = flattenSchema(document, schema);
      if (isRequest ? readOnly : writeOnly) return [];
      const hasComment = isRequest && depth === 0 && typeof description === 'string';
      const comment = hasComment ? ` /* ${abbreviateText(description, MAX_DESCRIPTION_LENGTH)} */` : '';
      return `${name}${flat.required.includes(name) ? '' : '?'}: ${formatNode(schema, depth + 1)}${comment}`;
    });
    if (typeof flat.additionalProperties === 'object')
      members.push(`[key]: ${formatNode(flat.additionalProperties, depth + 1)}`);
    return members.length > 0 ? `{ ${members.join(', ')} }` : type;
  }

  return formatNode(root, 0);
}

function formatConstraints(flat: FlatSchema): string {
  const constraints = CONSTRAINT_KEYWORDS.filter((keyword) => flat[keyword] !== undefined).map((keyword) => {
    const value = flat[keyword];
    if (keyword === 'format') return value;
    return `${keyword} ${abbreviateText(typeof value === 'string' ? value : JSON.stringify(value), MAX_DESCRIPTION_LENGTH)}`;
  });
  return constraints.length > 0 ? ` (${constraints.join(', ')})` : '';
}
