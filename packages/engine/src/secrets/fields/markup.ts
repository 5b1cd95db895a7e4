import { createField, execPattern, type Field } from './field.ts';

const ELEMENT_CONTENT =
  /(?:\s[^<>]{0,1000})?(?<!\/)>\s*(?:<!\[CDATA\[(?<data>[\s\S]*?)(?:\]\]>|$)|(?<value>[^<\s](?:[^<]*[^<\s])?)\s*<\/)/dy;
const AFTER_TAG_START = /(?<=<(?:[\w.-]{1,40}:)?)/y;

/** For a name that is itself a value: `name="password"`, `name: 'password'` or `<name>password</name>`. */
const AFTER_NAME_KEY = /(?<=\b(?:name|key)(?:["']?\s?[:=]\s?["']|>))/iy;
const RECORD_VALUES = [
  // A part of a multipart body.
  /"\r?\n(?:[\w-]+:.*\r?\n){0,8}\r?\n(?<value>[\s\S]*?)(?=\r?\n--|$)/dy,
  /["'][^<>{}]{0,200}?\b(?:value|content)["']?\s?[:=]\s?(["'])(?<value>(?:(?!\1).)*)/diy,
  /(?<=\b(?:value|content)["']?\s?[:=]\s?["'](?<value>[^"'<>\n]{1,4000})["'][^<>{}]{0,200})/diy,
  /(?:["'][^<>\n]{0,200}(?<!\/)|<\/\w+>\s*<value)>(?:<\w+>)?(?<value>[^<]+)<\//diy,
];

const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"', '&apos;': "'" };

/** The content of the XML element whose name is at `nameStart`. */
export function readElement(text: string, name: string, nameStart: number, nameEnd: number): Field | undefined {
  if (!execPattern(AFTER_TAG_START, text, nameStart)) return undefined;
  const match = execPattern(ELEMENT_CONTENT, text, nameEnd);
  if (!match) return undefined;
  const [start, end] = match.indices?.groups?.data ?? [];
  if (start !== undefined && end !== undefined) return { name, start, end, value: text.slice(start, end) };
  return decodeEntities(createField(match, name));
}

/** The value of the record or multipart part whose name is at `nameStart`. */
export function readRecordValue(text: string, name: string, nameStart: number, nameEnd: number): Field | undefined {
  if (!execPattern(AFTER_NAME_KEY, text, nameStart)) return undefined;
  for (const pattern of RECORD_VALUES) {
    const match = execPattern(pattern, text, nameEnd);
    if (match) return decodeEntities(createField(match, name));
  }
  return undefined;
}

function decodeEntities(field: Field): Field {
  return { ...field, value: field.value.replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity) };
}
