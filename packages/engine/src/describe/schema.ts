import { isRecord } from '@kennel/bruno-core';
import { isCredentialName } from '@kennel/bruno-format';
import { getUnquotedText } from '../arguments/json-template.ts';

export interface JsonSchema {
  type?: string;
  description?: string;
  default?: unknown;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  additionalProperties?: boolean | JsonSchema;
  anyOf?: JsonSchema[];
}

const MAX_DEPTH = 6;
const MAX_PROPERTIES = 100;
const MAX_DEFAULT_CHARS = 80;

export function createObjectSchema(properties: [string, JsonSchema][], required: string[] = []): JsonSchema {
  return { type: 'object', properties: Object.fromEntries(properties), ...(required.length > 0 && { required }) };
}

/** Returns `value` as the default, unless it is empty, a template, too long, or a possible credential. */
export function selectDefault(name: string, value: unknown): Pick<JsonSchema, 'default'> {
  const text = String(value ?? '');
  const isSensitive = isCredentialName(name) || /^(key|sig|signature)$/i.test(name) || text.includes('{{');
  return text === '' || isSensitive || text.length > MAX_DEFAULT_CHARS ? {} : { default: value };
}

/** Infers a schema from `sample`, a parsed JSON template. */
export function inferSchema(sample: unknown, withDefaults: boolean, name = '', depth = 0): JsonSchema {
  if (Array.isArray(sample)) {
    return {
      type: 'array',
      items: sample.length && depth < MAX_DEPTH ? inferSchema(sample[0], false, '', depth + 1) : {},
    };
  }
  if (isRecord(sample)) {
    const fields = depth < MAX_DEPTH ? Object.entries(sample).filter(([key]) => !key.includes('{{')) : [];
    const includesDefaults = withDefaults && !isCredentialName(name);
    return createObjectSchema(
      fields
        .slice(0, MAX_PROPERTIES)
        .map(([key, value]) => [key, inferSchema(value, includesDefaults, key, depth + 1)]),
    );
  }
  const value = parseScalar(sample);
  return value === undefined ? {} : { type: typeof value, ...(withDefaults && selectDefault(name, value)) };
}

/** Returns `undefined` for a value of unknown type: `null` or an unquoted template. */
function parseScalar(sample: unknown): unknown {
  const unquoted = typeof sample === 'string' ? getUnquotedText(sample) : undefined;
  if (unquoted === undefined) return sample;
  if (unquoted === 'true' || unquoted === 'false') return unquoted === 'true';
  return Number.isFinite(Number(unquoted)) ? Number(unquoted) : undefined;
}
