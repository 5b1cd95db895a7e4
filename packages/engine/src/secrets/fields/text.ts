// Any text other than one JSON document: URLs, forms, XML, GraphQL, multipart bodies, event streams and logs.
import { unescape as decodePercent } from 'node:querystring';
import { isCredentialName, isOpaqueValue, MASK } from '@kennel/bruno-format';
import { isContainerName, isCredentialParameter } from './classify.ts';
import { createField, execPattern, type Field, findAllMatches, KEYWORD } from './field.ts';
import { LiteralScanner, readString } from './literals.ts';
import { readElement, readRecordValue } from './markup.ts';

const KEYWORDS = new RegExp(KEYWORD, 'gi');
const NAME = /(?<=([\w.%$[\]-]{0,100}))[\w.%$[\]-]{0,100}/y;

const QUERY_START = /(?<=^|[?&#]|&amp;)/y;
/** Excludes a closing single quote, as around a URL in a log line. */
const QUERY_VALUE = /=(?<value>[^&#\s"<>]*?)(?=(?:'[,;)\]}]{0,4})?(?:[&#\s"<>]|$))/dy;
/** Matches the value of a `name=value` pair in a cookie or connection string. */
const PAIR_VALUE = /=(?<value>[^=&;\s"'<>][^&;\s"<>]*)/dy;
/** Includes the type of a GraphQL variable that has a default. */
const ASSIGNMENT = /["']?[ \t]*(?::\s*\w+!?\s*=(?=\s*")|=>|[:=])\s*/y;
const LINE_START = /(?<=(?:^|\n)[ \t-]{0,40})/y;
const LINE_VALUE = /:[ \t]*(?<value>[^\s|>](?:.*\S)?)/dy;

/** Patterns for credentials that are identifiable by syntax, keyed by credential name. */
const SELF_DESCRIBING = Object.entries({
  password: /:\/\/[^\s/:@"'<>]*:(?<value>[^\s/?#"<>]+)@/dg,
  jwt: /(?<![\w-])(?<value>eyJ[\w-]{8,}(?:\.[\w-]*){2,4})/dg,
  privateKey: /PRIVATE KEY-----\s*(?<value>[A-Za-z\d+/=\s]*[A-Za-z\d+/=])/dg,
});
/** Matches URL userinfo and `Bearer` values, which may also be non-secret words. */
const OPAQUE_TOKENS = [/:\/\/(?<value>[^\s/:@"'<>]+)(?::[^\s/@]*)?@/dg, /Bearer (?<value>[\w.~+/=-]+)/dg];

const ESCAPED_STRING_START = /(?<!\\)"(?=[^"\\\n]*\\)|(?<![\w\\])(?:'(?=[^'\\\n]*\\)|`(?=[^`\\\n]*\\))/g;
const ENCODED_PARAMETER = /=(?<value>[^=&#%\s"'<>]*%[^&#\s"<>]*)/dg;

export function findTextFields(text: string): Field[] {
  return [...findNamedFields(text), ...findUnnamedFields(text), ...findEncodedFields(text)];
}

function findNamedFields(text: string): Field[] {
  const fields: Field[] = [];
  const scanner = new LiteralScanner(text, fields);
  let index = 0;
  for (let keyword = execPattern(KEYWORDS, text, 0); keyword; keyword = execPattern(KEYWORDS, text, index)) {
    const [suffix = '', prefix = ''] = execPattern(NAME, text, keyword.index) ?? [];
    const [start, end] = [keyword.index - prefix.length, keyword.index + suffix.length];
    const field = readNamedField(text, start, end, scanner);
    if (field) fields.push(field);
    index = Math.max(end, keyword.index + 1, field?.end ?? 0);
  }
  return fields;
}

/** Passes a literal to `scanner`, and returns a value in any other syntax. */
function readNamedField(text: string, start: number, end: number, scanner: LiteralScanner): Field | undefined {
  const name = decodePercent(text.slice(start, end));
  const parameter = text[end] === '=' && execPattern(QUERY_START, text, start) && execPattern(QUERY_VALUE, text, end);
  if (parameter && (start > 0 || parameter.groups?.value)) {
    const field = decodeParameter(createField(parameter, name));
    return isCredentialParameter(name, field.value) ? field : undefined;
  }
  if (!isContainerName(name)) return undefined;
  const assignment = execPattern(ASSIGNMENT, text, end);
  if (assignment && scanner.scanValue(name, end + assignment[0].length)) return undefined;
  if (!isCredentialName(name)) return undefined;
  const match =
    execPattern(PAIR_VALUE, text, end) ?? (execPattern(LINE_START, text, start) && execPattern(LINE_VALUE, text, end));
  if (match) return createField(match, name);
  return readRecordValue(text, name, start, end) ?? readElement(text, name, start, end);
}

function findUnnamedFields(text: string): Field[] {
  const findFields = (pattern: RegExp, name: string): Field[] =>
    findAllMatches(pattern, text).map((match) => createField(match, name));
  return [
    ...SELF_DESCRIBING.flatMap(([name, pattern]) => findFields(pattern, name)),
    ...OPAQUE_TOKENS.flatMap((pattern) => findFields(pattern, 'token')).filter(({ value }) => isOpaqueValue(value)),
  ];
}

/** Returns the encoded values that may contain nested fields, such as JSON in a string or a URL in a query. */
function findEncodedFields(text: string): Field[] {
  const strings = text.includes('\\') ? findAllMatches(ESCAPED_STRING_START, text) : [];
  const parameters = text.includes('%') ? findAllMatches(ENCODED_PARAMETER, text) : [];
  return [
    ...strings.flatMap(({ index }) => readString(text, index) ?? []),
    ...parameters.map((match) => decodeParameter(createField(match))),
  ];
}

function decodeParameter(field: Field): Field {
  const encode = (value: string): string => value.toWellFormed().split(MASK).map(encodeURIComponent).join(MASK);
  return { ...field, value: decodePercent(field.value.replaceAll('+', ' ')), encode };
}
