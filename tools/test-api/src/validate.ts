import type { Fault } from './faults.ts';
import type { Schema } from './schemas.ts';
import { HttpError, type Row } from './store.ts';

type Constraint = [keyword: string, isViolated: (value: never, schema: Schema) => boolean, fault?: Fault];

// Independent of Kennel's validator, so that the two implementations cannot share a defect.
const CONSTRAINTS: Constraint[] = [
  [
    'type',
    (value, { type }) => (type === 'integer' ? !Number.isInteger(value) : typeof value !== type),
    'type-not-checked',
  ],
  ['minimum', (value: number, { minimum = -Infinity }) => value < minimum],
  ['maximum', (value: number, { maximum = Infinity }) => value > maximum, 'maximum-not-checked'],
  ['minLength', (value: string, { minLength = 0 }) => value.length < minLength],
  ['maxLength', (value: string, { maxLength = Infinity }) => value.length > maxLength, 'max-length-not-checked'],
  ['enum', (value: string, schema) => schema.enum?.includes(value) === false, 'enum-not-checked'],
  ['pattern', (value: string, { pattern = '' }) => !new RegExp(pattern).test(value), 'pattern-not-checked'],
  ['format', (value: string, { format }) => format === 'email' && !/^[^@\s]+@[^@\s]+$/.test(value)],
  ['format', (value: string, { format }) => format === 'uri' && !URL.canParse(value)],
];

/** Returns the properties of `body` that `schema` declares, or throws a 422 error. */
export function validateProperties(body: Row, schema: Schema, faults: ReadonlySet<Fault>): Row {
  const missing = schema.required?.find((name) => body[name] === undefined);
  if (missing && !faults.has('required-not-checked')) throw new HttpError(422, `${missing} is required`);
  const declared = Object.entries(schema.properties ?? {}).filter(([name]) => body[name] !== undefined);
  for (const [name, propertySchema] of declared) {
    for (const [keyword, isViolated, fault] of CONSTRAINTS) {
      if (fault && faults.has(fault)) continue;
      if (isViolated(body[name] as never, propertySchema)) throw new HttpError(422, `${name} violates ${keyword}`);
    }
  }
  return Object.fromEntries(declared.map(([name]) => [name, body[name]]));
}
