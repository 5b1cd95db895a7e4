import { Lexer } from 'yaml';
import { listUnusedBodyModes } from '../fields/body.ts';
import { omitEmptyFields } from '../fields/values.ts';
import { lintFile } from '../lint/index.ts';
import type { Collection, RequestFile } from '../model/collection.ts';

/** Describes the content of `file` that a conversion to the other dialect would lose. */
export async function listConversionLosses(collection: Collection, file: RequestFile): Promise<string[]> {
  const { body, auth } = file.model.request;
  const rules = (await lintFile(collection, file.path)).map(({ rule }) => rule);
  const authCount = Object.keys(omitEmptyFields({ ...auth, mode: undefined })).length;
  const isYml = collection.dialect === 'yml';
  return [
    rules.includes('several-requests') && 'a second request',
    rules.includes('ignored-key') && 'keys that Bruno ignores',
    !isYml && listUnusedBodyModes(body).length > 0 && 'a body that is not in use',
    !isYml && authCount > (['none', 'inherit'].includes(auth.mode) ? 0 : 1) && 'auth that is not in use',
    isYml && Array.from(new Lexer().lex(file.text)).some((token) => token.startsWith('#')) && 'comments',
  ].filter((loss) => loss !== false);
}
