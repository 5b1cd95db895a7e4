import { KennelError } from '@kennel/bruno-core';
// Context-specific encoders that prevent an argument value from injecting syntax.

/** `prefix` is the final text that precedes `value`. */
export type Encode = (value: string, prefix: string) => string;

const HOST_PART = /^[\w.-]*(:\d+)?$|^\[[\da-f:.]+\](:\d+)?$/i;
const INVALID_HEADER_CHARACTER = /[^\t\x20-\x7e\x80-\xff]/;
const JSON_STRINGS = /"[^"\\]*(?:\\.[^"\\]*)*("|\\?$)/gs;
const QUOTED_STRINGS = /"[^"\\]*(?:\\.[^"\\]*)*("|\\?$)|'[^'\\]*(?:\\.[^'\\]*)*('|\\?$)|#.*$/gm;

export function createArgumentError(message: string, candidates?: string[]): KennelError {
  return new KennelError('INVALID_ARGUMENTS', message, { candidates });
}

export const encodeVerbatim: Encode = (value) => value;

export const encodeForUrl: Encode = (value) => encodeURIComponent(value.toWellFormed());

/** A value with an empty `prefix` is the base URL. A value after the host may begin the path. */
export const encodeForOrigin: Encode = (value, prefix) => {
  if (prefix === '' || HOST_PART.test(value)) return value;
  if (value.startsWith('/') && !prefix.endsWith('/') && !/\/\.\.?(\/|$)/.test(value))
    return value.replace(/[^/]+/g, (segment) => encodeForUrl(segment, ''));
  throw createArgumentError('A variable in the host of a URL can hold only a name and a port.');
};

export function createHeaderEncoder(name: string): Encode {
  return (value) => {
    if (INVALID_HEADER_CHARACTER.test(value))
      throw createArgumentError(
        `The ${name} header cannot hold line breaks, control characters or text beyond Latin-1.`,
      );
    return name.toLowerCase() === 'cookie' ? value.replaceAll(';', '%3B') : value;
  };
}

/** Outside a string literal, a `value` that is valid JSON is inserted verbatim, and any other is quoted. */
export const encodeForJson: Encode = (value, prefix) => {
  if (findOpenQuote(prefix, JSON_STRINGS)) return JSON.stringify(value).slice(1, -1);
  try {
    JSON.parse(value);
    return value;
  } catch {
    return JSON.stringify(value);
  }
};

/** For GraphQL and SPARQL. Outside a string literal, an identifier or a number is not quoted. */
export const encodeForQueryLanguage: Encode = (value, prefix) => {
  const quoted = JSON.stringify(value);
  const quote = findOpenQuote(prefix, QUOTED_STRINGS);
  if (quote) return quote === "'" ? quoted.slice(1, -1).replaceAll("'", "\\'") : quoted.slice(1, -1);
  return /^[\w.-]+$/.test(value) ? value : quoted;
};

export const encodeForXml: Encode = (value, prefix) =>
  prefix.lastIndexOf('<![CDATA[') > prefix.lastIndexOf(']]>')
    ? value.replaceAll(']', ']]]><![CDATA[')
    : value.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** Returns the quote character of the unterminated string at the end of `text`, if any. */
function findOpenQuote(text: string, strings: RegExp): string | undefined {
  const [last = '', double, single] = [...text.matchAll(strings)].at(-1) ?? [];
  return (double ?? single) === '' ? last[0] : undefined;
}
