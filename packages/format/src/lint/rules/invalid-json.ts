import { tokenizer } from 'acorn';
import { locateJsonError } from '../../source/json-text.ts';
import { listBodyFields } from '../analysis/fields.ts';
import type { Rule } from '../framework/rule.ts';

export const invalidJson: Rule = {
  name: 'invalid-json',
  severity: 'warning',
  *request(file) {
    const [field] = file.model.request.body.mode === 'json' ? listBodyFields(file) : [];
    // A template outside a string can expand to arbitrary JSON, so such a body cannot be validated.
    if (
      !field ||
      findErrorOffset(field.text) === undefined ||
      field.text.replace(/"(?:[^"\\\n]|\\.)*"/g, '').includes('{{')
    )
      return;
    const json = replaceCommentsWithSpaces(field.text);
    const index = json.trim() ? findErrorOffset(json) : undefined;
    if (index === undefined) return;
    yield {
      at: { field, index },
      message: 'The body is not valid JSON, so Bruno sends it as one quoted string.',
      remedy: /^\s*[[{]/.test(json)
        ? 'Look for a stray comma or quote.'
        : 'To send it as it is, make it a text or XML body, with a Content-Type other than JSON.',
    };
  },
};

function findErrorOffset(json: string): number | undefined {
  try {
    JSON.parse(json);
    return undefined;
  } catch {
    return locateJsonError(json).offset;
  }
}

/** Bruno strips comments before sending. Replacing them with spaces preserves the offsets in `json`. */
function replaceCommentsWithSpaces(json: string): string {
  const segments: string[] = [];
  let copiedLength = 0;
  const replaceComment = (_block: boolean, _text: string, start: number, end: number): void => {
    segments.push(json.slice(copiedLength, start), ' '.repeat(end - start));
    copiedLength = end;
  };
  try {
    for (const _ of tokenizer(json, { ecmaVersion: 'latest', onComment: replaceComment }));
  } catch {
    // A tokenizer error is also a JSON syntax error, which the caller reports.
  }
  return segments.join('') + json.slice(copiedLength);
}
