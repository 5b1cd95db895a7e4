import type { Field } from '../lint/framework/rule.ts';
import type { ModelPath } from '../source/reader.ts';
import type { Document } from './documents.ts';
import type { TextFieldName } from './types.ts';

/** A user-authored string value of a model, and the name of the file section that contains it. */
export interface TextField extends Field {
  name: TextFieldName;
}

/** The range of `field.text` that starts at `index` and contains `text`. */
export interface Occurrence {
  field: Field;
  index: number;
  text: string;
}

const FIELD_NAMES = new Map<unknown, TextFieldName>(
  Object.entries({
    url: 'url',
    params: 'url',
    protoPath: 'url',
    headers: 'headers',
    body: 'body',
    auth: 'auth',
    vars: 'vars',
    variables: 'vars',
    externalSecrets: 'vars',
    assertions: 'assert',
    script: 'scripts',
    tests: 'scripts',
    text: 'scripts',
    docs: 'docs',
    examples: 'examples',
    config: 'config',
  } as const),
);

/** The members that contain a keyword, a description or a recorded response. */
const EXCLUDED_KEY =
  /^(mode|type|dataType|grantType|sendIn|tokenSource|privateKeyType|\w*[pP]lacement|description|annotations|response)$/;

/** Returns the strings of `model` for which `include` returns true. Disabled rows and inactive modes are included. */
export function listStrings(model: unknown, include: (text: string) => boolean): Field[] {
  const fields: Field[] = [];
  const path: (string | number)[] = [];
  (function visitValue(value: unknown): void {
    if (typeof value === 'string' && include(value)) fields.push({ path: [...path], text: value });
    if (typeof value !== 'object' || value === null) return;
    const isArray = Array.isArray(value);
    for (const key in value) {
      path.push(isArray ? Number(key) : key);
      visitValue(Reflect.get(value, key));
      path.pop();
    }
  })(model);
  return fields;
}

export function listTextFields({ file }: Document, include: (text: string) => boolean): TextField[] {
  return listStrings(file.model, include).flatMap((field) => {
    const name = getFieldName(field.path);
    return name ? { ...field, name } : [];
  });
}

export function findOccurrences(field: Field, text: string): Occurrence[] {
  const occurrences: Occurrence[] = [];
  for (let index = field.text.indexOf(text); index !== -1; index = field.text.indexOf(text, index + text.length))
    occurrences.push({ field, index, text });
  return occurrences;
}

export function getValue(model: unknown, path: ModelPath): unknown {
  return path.reduce((value, key) => Object(value)[key], model);
}

function getFieldName(path: ModelPath): TextFieldName | undefined {
  // In a variable of type object, the keys below `value` are user data rather than model fields.
  const keys = path.includes('value') ? path.slice(0, path.indexOf('value')) : path;
  if (keys.some((key) => EXCLUDED_KEY.test(String(key)))) return undefined;
  return FIELD_NAMES.get(path[0] === 'request' ? path[1] : path[0]);
}
