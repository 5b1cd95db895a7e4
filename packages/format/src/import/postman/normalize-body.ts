import type { YamlNode } from '../../yml/node.ts';
import { type AddNote, FILE_NOTE, FORM_TYPE } from '../common/body.ts';

interface BodyOptions {
  method: string;
  /** The value of `protocolProfileBehavior.disableBodyPruning`. */
  disablesPruning: boolean;
  hasPreRequestScript: boolean;
}

const PRUNED_METHODS = ['GET', 'HEAD', 'COPY', 'PURGE', 'UNLOCK'];
/** Maps a form mode to the prefix of the `Content-Type` values that Postman does not override. */
const FORM_TYPES = new Map([
  ['urlencoded', FORM_TYPE],
  ['formdata', 'multipart/'],
]);
const LANGUAGE_TYPES = new Map([
  ['json', 'application/json'],
  ['html', 'text/html'],
  ['javascript', 'application/javascript'],
]);

/** Returns the `body` and `header` that Postman sends for `request`. */
export function normalizeBody(
  request: YamlNode,
  { method, disablesPruning, hasPreRequestScript }: BodyOptions,
  addNote: AddNote,
): { body?: unknown; header: unknown } {
  const [body, header] = [request.get('body'), request.get('header')];
  const mode = body.get('mode').toText();
  const content = mode === 'file' ? body.get(mode).get('src') : body.get(mode);
  const isEmpty = !content.raw || (Array.isArray(content.raw) && !content.listElements().some((row) => row.isEnabled));
  const isPruned = !body.isEnabled || (PRUNED_METHODS.includes(method) && !disablesPruning);
  if (isPruned && !isEmpty) addNote('A body that Postman does not send was left out.');
  // A script may fill an empty body, and disabled form rows are preserved.
  const isPlaceholder = hasPreRequestScript || content.listElements().length > 0;
  if (isPruned || (isEmpty && !isPlaceholder)) return { header: header.raw };
  if (mode === 'file' || content.listElements().some((row) => row.isEnabled && row.get('type').raw === 'file'))
    addNote(FILE_NOTE);
  if (typeof header.raw === 'string') return { body: body.raw, header: header.raw };

  const rows = header.listElements();
  const typeRows = rows.filter((row) => row.isEnabled && row.get('key').toText().toLowerCase() === 'content-type');
  const formType = FORM_TYPES.get(mode) ?? '';
  const isOverridden = (row: YamlNode): boolean => {
    const value = row.get('value').toText().toLowerCase();
    return typeRows.includes(row) && !value.startsWith(formType) && !value.startsWith('{{');
  };
  const headers = rows.map((row) => (isOverridden(row) ? { ...Object(row.raw), disabled: true } : row.raw));
  // Bruno has no body mode for HTML or JavaScript, and sets no content type for an empty JSON body.
  const language = body.get('options').get(mode).get('language').toText();
  if (LANGUAGE_TYPES.has(language) && typeRows.length === 0 && (language !== 'json' || isEmpty))
    headers.push({ key: 'Content-Type', value: LANGUAGE_TYPES.get(language) });
  return { body: body.raw, header: headers };
}
