import { normalizeName } from '../analysis/names.ts';
import type { Outcome } from '../steps/executor.ts';
import { formatAccess, getPathValue, isPlainKey, type JsonPath, listScalars, type Scalar } from '../steps/json-path.ts';
import type { Step } from '../steps/step.ts';
import { hasRandomVariable, NumberTemplate } from '../steps/template.ts';
import { findEntityPath } from './entity.ts';
import type { Field } from './resource.ts';

const MAX_FIELD_DEPTH = 2;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
/**
 * Bruno does not escape interpolated variables, so only values that are safe in a URL and a JSON string are captured.
 */
const CAPTURABLE_TEXT = /^(?!\.+$)[\w.~:@=/-]{1,200}$/;

/** The source of captured fields. `prefix` is the prefix of their variable names. */
export interface FieldSource {
  prefix: string;
  step: Step;
}

/** Lists the scalars of the object at `entityPath` in a response body. A scalar at that path is a name. */
export function readResponseFields({ prefix, step }: FieldSource, body: unknown, entityPath: JsonPath): Field[] {
  const sent = getSentEntity(step);
  return listScalars(getPathValue(body, entityPath), MAX_FIELD_DEPTH)
    .filter(([path, value]) => typeof value !== 'boolean' && CAPTURABLE_TEXT.test(`${value}`) && path.every(isPlainKey))
    .map(([path, value]) => ({
      name: path.map(normalizeName).join('.') || 'name',
      variable: `${prefix}.${path.join('.') || 'name'}`,
      expression: formatAccess('res.body', [...entityPath, ...path]),
      bodyPath: [...entityPath, ...path].join('/'),
      type: typeof value === 'number' ? 'number' : 'string',
      value,
      isUnique: UUID.test(`${value}`) || hasRandomVariable(getPathValue(sent, path)),
      step,
    }));
}

/** Lists the random values in the request body, which identify the resource if the response does not. */
export function readRequestFields(source: FieldSource): Field[] {
  return listScalars(getSentEntity(source.step), 1)
    .filter(([[name], value]) => name !== undefined && hasRandomVariable(value))
    .flatMap(([[name = ''], value]) => createSentField(source, name, value));
}

export function createSentField({ prefix, step }: FieldSource, name: string, value: Scalar): Field[] {
  if (!isPlainKey(name) || !CAPTURABLE_TEXT.test(`${value}`.replaceAll(/\{\{[\w.-]+\}\}/g, '_'))) return [];
  return [
    {
      name: normalizeName(name),
      variable: `${prefix}.${name}`,
      expression: `bru.interpolate('${value}')`,
      bodyPath: '',
      type: value instanceof NumberTemplate ? 'number' : 'string',
      value: `${value}`,
      isUnique: hasRandomVariable(value),
      step,
    },
  ];
}

/** Reads the id from the last segment of the `Location` header, except for status 202, where it is a job id. */
export function readLocationField({ prefix, step }: FieldSource, { location, status }: Outcome): Field[] {
  const value = location?.split('/').at(-1) ?? '';
  if (status === 202 || !CAPTURABLE_TEXT.test(value)) return [];
  const expression = "res.getHeader('location')?.split('/').pop()";
  const isUnique = UUID.test(value);
  return [{ name: 'id', variable: `${prefix}.id`, expression, bodyPath: '', type: undefined, value, isUnique, step }];
}

function getSentEntity({ values: { body }, endpoint }: Step): unknown {
  return getPathValue(body, findEntityPath(body, endpoint.noun));
}
