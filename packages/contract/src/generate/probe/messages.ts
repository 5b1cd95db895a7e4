import { isRecord } from '../steps/json-path.ts';

const MAX_MESSAGE_LENGTH = 600;
/** Properties that echo the request or link to documentation, and would therefore match every input name. */
const IGNORED_PROPERTIES =
  /^(input|request_?body|url|documentation_url|stack|trace(back)?|instance|path|timestamp|status|type)$/i;

export function parseJson(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/** Extracts the error message from a response body as a single line. */
export function extractMessage(text: string, body: unknown): string {
  const message = body === undefined ? text.replaceAll(/<[^<>]*>/g, ' ') : listTexts(body).join(' ');
  return message
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, MAX_MESSAGE_LENGTH);
}

function listTexts(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(listTexts);
  if (!isRecord(value)) return typeof value === 'string' ? [value] : [];
  // In `{"title": ["is required"]}`, the key is the name of the input.
  return Object.entries(value).flatMap(([key, child]) => {
    if (Array.isArray(child) && typeof child[0] === 'string' && key !== 'loc') return [`${key}:`, ...listTexts(child)];
    return IGNORED_PROPERTIES.test(key) ? [] : listTexts(child);
  });
}
