import { normalize, posix } from 'node:path';
import { hasHiddenSegment, KennelError } from '@kennel/bruno-core';
import pluralize from 'pluralize';
import { assertNotMisspelled } from '../../author/folder-checks.ts';
import { getNextNumber } from '../../author/folders.ts';
import { createCallUpdater } from '../../author/request-references.ts';
import { ENVIRONMENTS_DIRECTORY, getParentPath, isInFolder, joinPath, MARKERS } from '../../collection/layout.ts';
import { createInvalidFieldError } from '../../fields/values.ts';
import { MAX_NESTING } from '../../limits.ts';
import type { Draft } from '../draft.ts';
import { listPathReplacements } from '../file-references.ts';
import { listSubfolders, setFolderMeta } from '../folder-files.ts';
import { requireFolder, resolveFolderPath } from '../selection.ts';
import type { OperationResult, RefactorOperation } from '../types.ts';

export async function moveFolder(draft: Draft, operation: RefactorOperation<'moveFolder'>): Promise<OperationResult> {
  const { collection } = draft;
  const folder = requireFolder(draft, operation.folder);
  if (!folder) throw createInvalidFieldError('The collection root cannot be moved.');
  if (hasHiddenSegment(normalize(folder)))
    throw createInvalidFieldError(`${folder} is hidden, and a move would allow requests to upload its files.`);
  draft.assertFilesReadable();
  const to = resolveDestination(draft, folder, operation.to);
  const { files, directories } = draft.loadFolder(folder);
  const movePath = (path: string): string => to + path.slice(folder.length);

  const { requests } = collection.list(folder);
  const identities = new Map(requests.map(({ path, model }) => [path, { path: movePath(path), name: model.name }]));
  const listCallReplacements = createCallUpdater(collection, identities);
  const referrerCount = await draft.rewriteDocuments(draft.listDocuments(), (document) => [
    ...listCallReplacements(document),
    ...listPathReplacements(document, folder, to),
  ]);

  const meta = collection.shared(folder)?.model.meta;
  for (const path of files) draft.moveFile(path, movePath(path));
  const origins = directories.map((path) => draft.directories.get(path));
  for (const path of directories) draft.directories.delete(path);
  await createParents(draft, getParentPath(to), meta?.seq);
  const seq = getParentPath(to) === getParentPath(folder) ? meta?.seq : chooseSequence(draft, to, meta?.seq);
  for (const [index, path] of directories.entries()) draft.directories.set(movePath(path), origins[index]);
  const name = posix.basename(to) === posix.basename(folder) ? meta?.name : posix.basename(to);
  if (meta && (name !== meta.name || seq !== meta.seq)) await setFolderMeta(draft, to, { name, seq });

  const updates = referrerCount > 0 ? `, and updated references in ${pluralize('file', referrerCount, true)}` : '';
  return { summary: `Moved ${pluralize('request', requests.length, true)} to ${to}${updates}` };
}

function resolveDestination(draft: Draft, folder: string, input: string): string {
  const resolved = resolveFolderPath(draft, input);
  // `input` may be the folder's display name, to rename its directory to that name.
  const to = resolved === folder ? joinPath(getParentPath(folder), posix.basename(input)) : resolved;
  const remedy = `"to" is the new path of the folder, such as "${joinPath(to, posix.basename(folder))}".`;
  if (!to || to === folder) throw new KennelError('ALREADY_EXISTS', `"${input}" already exists.`, { remedy });
  if (isInFolder(folder, to)) throw createInvalidFieldError(`${folder} cannot be moved into itself.`);
  draft.assertPathIsUnused(to, folder, remedy);
  const names = to.split('/');
  if (names.length > MAX_NESTING) throw new KennelError('LIMIT_EXCEEDED', `Folders may be nested ${MAX_NESTING} deep.`);
  for (const [index, name] of names.entries()) {
    const path = names.slice(0, index + 1).join('/');
    if (MARKERS.some(({ file }) => draft.directory.hasPath(joinPath(path, file))))
      throw new KennelError('OUTSIDE_COLLECTION', `${path} is a collection of its own.`);
    if (draft.directories.has(path)) continue;
    const isReserved = name === 'node_modules' || path.toLowerCase() === ENVIRONMENTS_DIRECTORY;
    if (isReserved || draft.directory.sanitizeName(name) !== name)
      throw createInvalidFieldError(`"${name}" is reserved, or is not a directory name on every system.`);
    if (path === to) continue;
    draft.assertPathIsUnused(path, '');
    assertNotMisspelled(
      draft.collection,
      name,
      draft.collection.list(getParentPath(path), { recursive: false }).folders,
    );
  }
  return to;
}

/** A new parent takes the `seq` of the moved folder if that is unused, which preserves the execution order. */
async function createParents(draft: Draft, folder: string, seq: number | undefined): Promise<void> {
  if (!folder || draft.directories.has(folder)) return;
  await createParents(draft, getParentPath(folder), seq);
  await setFolderMeta(draft, folder, { seq: chooseSequence(draft, folder, seq) });
  draft.directories.set(folder, undefined);
}

/** Returns `seq`, or the next free number if a sibling of `folder` has it. */
function chooseSequence(draft: Draft, folder: string, seq: number | undefined): number | undefined {
  const siblings = listSubfolders(draft, getParentPath(folder));
  if (seq === undefined || !siblings.some((sibling) => sibling.seq === seq)) return seq;
  return getNextNumber(siblings.map((sibling) => sibling.seq));
}
