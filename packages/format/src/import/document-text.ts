import { blankJsonComments, locateJsonError } from '../source/json-text.ts';
import { createInvalidSourceError } from './common/imported.ts';

/** Matches the start of a JSON object or a comment. A YAML flow mapping with unquoted keys does not match. */
const JSON_START = /^\s*(\{\s*)?\/[/*]|^\s*\{\s*"/;

/**
 * Returns the JSON or YAML document in `sourceText`, without a Markdown fence and JSON comments, at its original
 * positions. Malformed JSON is rejected here, because the YAML parser would read some of it as different data.
 */
export function extractDocumentText(sourceText: string): string {
  const text = removeFence(sourceText);
  if (!JSON_START.test(text)) return text;
  try {
    return blankJsonComments(text, { allowTrailingCommas: true });
  } catch {
    const { line, column } = locateJsonError(text, { mode: 'jsonc', allowTrailingCommas: true });
    throw createInvalidSourceError(
      `The source is not valid JSON: see line ${line}, column ${column}.`,
      'Correct the syntax error, or export the source again.',
    );
  }
}

/** Returns the content of the code block if `text` has exactly one, preceded by as many lines as in `text`. */
function removeFence(text: string): string {
  const [prefix = '', content = '', ...rest] = text.split(/^```.*/m);
  return rest.length === 1 ? prefix.replace(/.+/g, '') + content : text;
}
