// String, number, array and object literals, as JSON, GraphQL and `console.log` write them.
import { isCredentialName } from '@kennel/bruno-format';
import { isContainerName, isCredentialMember } from './classify.ts';
import { execPattern, type Field } from './field.ts';

/** Matches integers of at least 4 digits. Shorter integers are usually counts, not credentials. */
const INTEGER = /\d{4,}(?![\w.:-])/y;
const CONTAINER_TOKEN = /["'`[\]{}]|[\w.+-]+/g;
const COLON = /\s*:\s*/y;

/** A string without its closing quote ends with its line, as in a truncated log line. */
const STRING_DELIMITERS: Record<string, RegExp> = {
  '"': /["\n]|\\./g,
  "'": /['\n]|\\./g,
  '`': /`/g,
  '"""': /"""/g,
};

const CONTROL_ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

export function readString(text: string, start: number): Field | undefined {
  const quote = text.startsWith('"""', start) ? '"""' : text.charAt(start);
  const delimiters = STRING_DELIMITERS[quote];
  if (!delimiters) return undefined;
  // One pattern for the whole string would overflow the stack on millions of escapes.
  let delimiter = execPattern(delimiters, text, start + quote.length);
  while (delimiter?.[0].startsWith('\\')) delimiter = delimiters.exec(text);
  const contentEnd = delimiter?.index ?? text.length;
  const content = text.slice(start + quote.length, contentEnd);
  return {
    start,
    end: contentEnd + (delimiter?.[0] === quote ? quote.length : 0),
    value: content.includes('\\') ? unescapeString(content) : content,
    encode: (value) => quoteString(value, quote),
  };
}

function unescapeString(content: string): string {
  try {
    return JSON.parse(`"${content}"`);
  } catch {
    return content.replace(/\\([\\'"nrt])/g, (_, character: string) => CONTROL_ESCAPES[character] ?? character);
  }
}

function quoteString(value: string, quote: string): string {
  const json = JSON.stringify(value);
  if (quote === '"') return json;
  return (
    quote +
    json
      .slice(1, -1)
      .replace(/\\./g, (sequence) => (sequence === '\\"' ? '"' : sequence))
      .replaceAll(quote, `\\${quote}`) +
    quote
  );
}

function readScalar(text: string, start: number): Field | undefined {
  const digits = execPattern(INTEGER, text, start)?.[0];
  if (!digits) return readString(text, start);
  return { start, end: start + digits.length, value: digits, encode: JSON.stringify };
}

/** Collects the credentials in the literals of one text. Each character is in at most one container scan. */
export class LiteralScanner {
  readonly #text: string;
  readonly #fields: Field[];
  #scannedEnd = 0;

  constructor(text: string, fields: Field[]) {
    this.#text = text;
    this.#fields = fields;
  }

  /** Returns whether a literal starts at `start`, as the value of `name`. */
  scanValue(name: string, start: number): boolean {
    if (/[[{]/.test(this.#text.charAt(start))) {
      if (start >= this.#scannedEnd) this.#scanContainer(name, start);
      return true;
    }
    const field = readScalar(this.#text, start);
    if (field && isCredentialName(name)) this.#fields.push(Object.assign(field, { name }));
    return field !== undefined;
  }

  #scanContainer(name: string, start: number): void {
    const text = this.#text;
    // For each open bracket: its name, if it is an array of credentials.
    const stack: (string | undefined)[] = [];
    let key: string | undefined = name;
    let index = start;
    do {
      const token = execPattern(CONTAINER_TOKEN, text, index);
      index = token ? token.index + token[0].length : text.length;
      if (!token) break;
      const scalar = readScalar(text, token.index);
      index = scalar?.end ?? index;
      const colon = execPattern(COLON, text, index);
      if (token[0] === '[') stack.push(key && isContainerName(key) ? key : undefined);
      else if (token[0] === '{') stack.push(undefined);
      else if (token[0] === ']' || token[0] === '}') stack.pop();
      else if (scalar && !colon) {
        const containerName = key === undefined ? stack.at(-1) : name;
        if (containerName && isCredentialMember(containerName, key, scalar.value))
          this.#fields.push({ ...scalar, name: containerName });
      }
      key = colon ? (scalar?.value ?? token[0]) : undefined;
    } while (stack.length > 0);
    this.#scannedEnd = index;
  }
}
