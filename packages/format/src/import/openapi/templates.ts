import { randomUUID } from 'node:crypto';

/** An alphanumeric marker, which is invariant under encoding, and random to avoid collisions with document text. */
const MARKER = randomUUID().replaceAll('-', '');
const QUOTED_REFERENCE = new RegExp(`${MARKER}q([\\da-f]*)x`, 'g');
const UNQUOTED_REFERENCE = new RegExp(`("?)${MARKER}u([\\da-f]*)x\\1`, 'g');

/**
 * Returns a placeholder for `{{name}}` in the values of `convertOperation`, where all other text is literal. It may
 * be embedded in a longer string. With `unquoted`, it is rendered in a JSON body without quotes, for numeric values.
 */
export function createVariableReference(name: string, { unquoted = false } = {}): string {
  return `${MARKER}${unquoted ? 'u' : 'q'}${Buffer.from(name).toString('hex')}x`;
}

/** Replaces each result of `createVariableReference` in `text` by its template. */
export function renderReferences(text: string): string {
  if (!text.includes(MARKER)) return text;
  const formatTemplate = (hexName: string): string => `{{${Buffer.from(hexName, 'hex')}}}`;
  return text
    .replace(QUOTED_REFERENCE, (_, hexName) => formatTemplate(hexName))
    .replace(UNQUOTED_REFERENCE, (_, _quote, hexName) => formatTemplate(hexName));
}

/** Replaces each repeated brace in `text` with `escapedBrace`, so that Bruno does not interpolate `text`. */
export function escapeTemplates(text: string, escapedBrace: string): string {
  return text.replace(/(?<=\{)\{/g, () => escapedBrace);
}

export type AddNote = (message: string) => void;

/** Renders `text` for a header, form field or text body. These have no escapes, so a space separates braces. */
export function renderPlainText(text: string, addNote: AddNote): string {
  const escaped = escapeTemplates(text.toWellFormed(), ' {');
  if (escaped.length !== text.length) addNote('Bruno would expand "{{" in a value, so it was written as "{ {".');
  return renderReferences(escaped.replace(/\r\n?/g, '\n'));
}

/** Formats `text` as a single-line name or description. `'''` would start a multiline value in a `.bru` file. */
export function formatLine(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/'{3,}/g, "''")
    .trim();
}

/** Percent-encodes the characters of `text` that are invalid in a URL, preserving delimiters and existing escapes. */
export function encodeUrlText(text: string): string {
  return encodeURI(text.toWellFormed())
    .replace(/%25(?=[\da-f]{2})/gi, '%')
    .replace(/%5[BD]/g, decodeURIComponent);
}
