import { isCredentialName } from '@kennel/bruno-format';
import { isContainerName } from './classify.ts';
import { execPattern, type Field, KEYWORD } from './field.ts';
import { LiteralScanner, readString } from './literals.ts';

const KEYWORDS = new RegExp(KEYWORD, 'gi');
const SCALAR_START = /"|-?\d[\d.eE+-]*/g;
const COLON = /\s*:\s*/y;
/** For a record such as `{"name":"password","value":"…"}`, in either order. */
const AFTER_NAME_KEY = /(?<="(?:name|key)"\s*:\s*)/iy;
const NEXT_VALUE = /[^{}]{0,200}?(?<!\\)"value"\s*:\s*(?=")/iy;
const PREVIOUS_VALUE = /(?<=(?<!\\)"value"\s*:\s*("[^{}]{0,4000}))/diy;

type ScalarKind = 'key' | 'string' | 'number';

/** The fields of valid JSON. Only the strings that contain a keyword are read. */
export function findJsonFields(json: string): Field[] {
  const fields: Field[] = [];
  const scanner = new LiteralScanner(json, fields);
  let index = 0;
  for (let keyword = execPattern(KEYWORDS, json, 0); keyword; keyword = execPattern(KEYWORDS, json, index)) {
    const string = readString(json, findOpeningQuote(json, keyword.index));
    if (!string) break;
    index = string.end;
    const colon = execPattern(COLON, json, index);
    if (colon && isContainerName(string.value)) scanner.scanValue(string.value, index + colon[0].length);
    else fields.push(string);

    if (!colon && execPattern(AFTER_NAME_KEY, json, string.start) && isCredentialName(string.value)) {
      const next = execPattern(NEXT_VALUE, json, index);
      const start = next ? index + next[0].length : execPattern(PREVIOUS_VALUE, json, string.start)?.indices?.[1]?.[0];
      if (start !== undefined) scanner.scanValue(string.value, start);
    }
  }
  return fields;
}

/** `index` is inside a string, in which every quote is escaped. */
function findOpeningQuote(json: string, index: number): number {
  let quote = json.lastIndexOf('"', index);
  while (json[quote - 1] === '\\') quote = json.lastIndexOf('"', quote - 1);
  return quote;
}

/** Replaces each string or number of valid JSON for which `replace` returns another text with that text, quoted. */
export function replaceJsonScalars(json: string, replace: (value: string, kind: ScalarKind) => string): string {
  let output = '';
  let copiedEnd = 0;
  let index = 0;
  for (let token = execPattern(SCALAR_START, json, 0); token; token = execPattern(SCALAR_START, json, index)) {
    const string = readString(json, token.index);
    const value = string?.value ?? token[0];
    index = string?.end ?? token.index + value.length;
    const replacement = replace(value, !string ? 'number' : execPattern(COLON, json, index) ? 'key' : 'string');
    if (replacement === value) continue;
    output += json.slice(copiedEnd, token.index) + JSON.stringify(replacement);
    copiedEnd = index;
  }
  return output + json.slice(copiedEnd);
}

export function isJson(text: string): boolean {
  if (!/^\s*[[{"\d-]/.test(text)) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
