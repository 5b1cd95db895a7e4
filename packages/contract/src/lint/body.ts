import type { KennelError } from '@kennel/bruno-core';
import {
  flattenSchema,
  isJsonMediaType,
  matchMediaType,
  type Schema,
  splitPointer,
  type Violation,
  validateValue,
} from '@kennel/bruno-openapi';
import { type Diagnostic, type MatchedRequest, mayBeModified, URL_PATH } from './matched-request.ts';

const JSON_TOKEN = /"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\{\{[^{}"]+\}\}/g;
/** Replaces a template outside a string, whose value may have any type. */
const UNKNOWN_VALUE = '{{\0}}';
/** The schema keywords whose violation does not depend on the interpolated template values. */
const STRUCTURAL_KEYWORDS = new Set(['type', 'required', 'readOnly', 'additionalProperties', 'minItems', 'maxItems']);
const FORM_MEDIA_TYPES = { formUrlEncoded: 'application/x-www-form-urlencoded', multipartForm: 'multipart/form-data' };
const MAX_DIAGNOSTIC_COUNT = 20;

export function findBodyDiagnostics(request: MatchedRequest): Diagnostic[] {
  const { key, requestBody } = request.operation;
  const { mode, json } = request.file.model.request.body;
  if (!requestBody) return [];
  if (mode === 'none' || (mode === 'json' && !String(json ?? '').trim())) {
    if (!requestBody.required || mayBeModified(request)) return [];
    return [{ at: URL_PATH, message: `${key} requires a body.`, remedy: 'Add one.' }];
  }
  if (mode === 'formUrlEncoded' || mode === 'multipartForm') return findFormDiagnostics(request, mode);
  const contentType = request.inherited?.headers.findLast(({ name }) => /^content-type$/i.test(name))?.value;
  const media =
    matchMediaType(requestBody.content, contentType ?? 'application/json') ??
    requestBody.content.find(({ mediaType }) => isJsonMediaType(mediaType));
  return mode === 'json' && media?.schema !== undefined ? findJsonDiagnostics(request, media.schema, String(json)) : [];
}

function findJsonDiagnostics({ document, operation }: MatchedRequest, schema: Schema, text: string): Diagnostic[] {
  const field = { path: ['request', 'body', 'json'], text };
  const remedy = 'Correct the body, or tag the request "negative" if it is invalid on purpose.';
  const value = parseTemplate(text);
  if (value === undefined) return [];
  let violations: Violation[];
  try {
    violations = validateValue(document, schema, value, 'request');
  } catch (error) {
    const { code, message } = error as KennelError;
    if (code !== 'LIMIT_EXCEEDED') throw error;
    return [{ at: field.path, message: `The body was not validated: ${message}`, remedy: 'Simplify the schema.' }];
  }
  return violations
    .filter(isDefiniteViolation)
    .slice(0, MAX_DIAGNOSTIC_COUNT)
    .map(({ instancePointer, message }) => ({
      at: { field, index: findKeyIndex(text, instancePointer) },
      message: `The body violates the schema of ${operation.key}${instancePointer && ` at ${instancePointer}`}: ${message}.`,
      remedy,
    }));
}

/** Form values are text, so only the presence of required fields is checked. */
function findFormDiagnostics(
  { document, operation, file }: MatchedRequest,
  mode: keyof typeof FORM_MEDIA_TYPES,
): Diagnostic[] {
  const schema = matchMediaType(operation.requestBody?.content ?? [], FORM_MEDIA_TYPES[mode])?.schema;
  const names = (file.model.request.body[mode] ?? []).filter(({ enabled }) => enabled).map(({ name }) => name);
  if (schema === undefined || names.some((name) => name.includes('{{'))) return [];
  const { required, properties } = flattenSchema(document, schema);
  return required
    .filter((name) => !names.some((sentName) => sentName === name || sentName.startsWith(`${name}[`)))
    .filter((name) => {
      // An object parameter may be serialized as one field per property.
      const { readOnly, type } = flattenSchema(document, properties[name] ?? true);
      return !readOnly && !type?.includes('object');
    })
    .map((name) => ({
      at: ['request', 'body', mode],
      message: `${operation.key} requires the form field "${name}".`,
      remedy: 'Add it.',
    }));
}

/** Returns undefined for a text that is not JSON, which the rule `invalid-json` reports. */
function parseTemplate(text: string): unknown {
  const json = text.replace(JSON_TOKEN, (token) =>
    token.startsWith('"') ? token : token.startsWith('{') ? JSON.stringify(UNKNOWN_VALUE) : ' ',
  );
  try {
    // A templated key may expand to any property name, so its object cannot be validated.
    return JSON.parse(json, (_, value) =>
      value?.constructor === Object && Object.keys(value).some((key) => key.includes('{{')) ? UNKNOWN_VALUE : value,
    );
  } catch {
    return undefined;
  }
}

function isDefiniteViolation({ keyword, actual }: Violation): boolean {
  if (actual === UNKNOWN_VALUE) return keyword === 'readOnly' || keyword === 'additionalProperties';
  return STRUCTURAL_KEYWORDS.has(keyword) || !JSON.stringify(actual ?? null).includes('{{');
}

/** Approximates the offset of `pointer` in `text` by finding its keys in order. */
function findKeyIndex(text: string, pointer: string): number {
  return splitPointer(pointer).reduce((index, key) => Math.max(index, text.indexOf(JSON.stringify(key), index)), 0);
}
