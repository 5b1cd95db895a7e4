import { MASK } from '@kennel/bruno-format';
import { isCredentialValue } from './classify.ts';
import { type Field, KEYWORD } from './field.ts';
import { findJsonFields, isJson } from './json.ts';
import { findTextFields } from './text.ts';

/** The maximum recursion depth for nested encodings, such as a URL in JSON in a form field. */
const MAX_DEPTH = 5;

/** Text that does not match this pattern contains no field, even if it contains a keyword. */
const FIELD_SYNTAX = /[:=>]|eyJ|Bearer |-----/;

export type CredentialReplacer = (name: string, value: string) => string;

/** Replaces each value that its name or position identifies as a credential. Valid JSON stays valid. */
export function replaceCredentials(text: string, replace: CredentialReplacer, depth = 0): string {
  if (depth > MAX_DEPTH || !FIELD_SYNTAX.test(text) || !KEYWORD.test(text)) return text;
  const fields = isJson(text) ? findJsonFields(text) : findTextFields(text);
  let output = '';
  let index = 0;
  for (const { name, value, start, end, encode } of fields.sort(compareFields)) {
    if (end <= index || (name !== undefined && !isCredentialValue(value))) continue;
    const replacement = name === undefined ? replaceCredentials(value, replace, depth + 1) : replace(name, value);
    if (replacement === value) continue;
    output += start < index ? MASK : text.slice(index, start) + (encode?.(replacement) ?? replacement);
    index = end;
  }
  return output + text.slice(index);
}

/** Sorts by start offset, then outermost field first, then named field first. */
function compareFields(a: Field, b: Field): number {
  return a.start - b.start || b.end - a.end || Number(a.name === undefined) - Number(b.name === undefined);
}
