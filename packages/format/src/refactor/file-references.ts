import { posix } from 'node:path';
import { type Replacement, replaceLiteral } from '../author/rewrite.ts';
import { getParentPath } from '../collection/layout.ts';
import type { Document } from '../usages/documents.ts';
import { listLiteralArguments } from '../usages/request-calls.ts';
import { listStrings } from '../usages/text-fields.ts';

/** The model paths of the strings that name a file or directory relative to the collection root. */
const FILE_PATH_FIELD =
  /\.((cert|key|pfx)FilePath|filePath|protoPath)$|\.multipartForm\.\d+\.value\.\d+$|^config\.(ignore\.\d+|protobuf\..*\.path)$/;

/** Lists the replacements that retarget uploads, `.proto` files and required modules when `folder` moves to `to`. */
export function listPathReplacements(document: Document, folder: string, to: string): Replacement[] {
  const movePath = (path: string): string =>
    `${path}/`.startsWith(`${folder}/`) ? to + path.slice(folder.length) : path;
  const prefix = new RegExp(`^(\\./)?${RegExp.escape(folder)}(/|$)`);
  const inFields = listStrings(document.file.model, (text) => prefix.test(text))
    .filter(({ path }) => FILE_PATH_FIELD.test(path.join('.')))
    .map((field) => ({ field, index: field.text.startsWith('./') ? 2 : 0, text: folder, newText: to }));

  // A script requires relative to the collection root, and a module relative to its own directory.
  const base = document.kind === 'module' ? getParentPath(document.file.path) : '';
  const inScripts = listLiteralArguments(document, /\brequire\b/).flatMap((argument) => {
    const target = posix.join(base, argument.value);
    if (!argument.value.startsWith('.') || posix.join(movePath(base), argument.value) === movePath(target)) return [];
    const specifier = posix.relative(movePath(base), movePath(target));
    return replaceLiteral(argument, specifier.startsWith('../') ? specifier : `./${specifier}`);
  });
  return [...inFields, ...inScripts];
}
