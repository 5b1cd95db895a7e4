import { existsSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { getParentPath, joinPath } from '../collection/layout.ts';
import { resolveRequest } from '../collection/resolve-request.ts';
import type { ChangeSet, FileWriteResult } from '../edit/change-set.ts';
import type { TargetDirectory } from '../edit/target-directory.ts';
import { type LockedCollection, reopenCollection, runTransaction, type WriteOptions } from '../edit/transaction.ts';
import { changePoll } from '../fields/poll.ts';
import { collectSecrets } from '../fields/secrets.ts';
import type { Collection, RequestFile } from '../model/collection.ts';
import type { RequestModel } from '../model/index.ts';
import { listConversionLosses } from './conversion-loss.ts';
import { ensureFolder, getNextSequences } from './folders.ts';
import { adaptToDialect } from './items.ts';
import { updateCallers } from './request-references.ts';

export interface Destination {
  /** The target collection. Default: the source collection. */
  collection?: Collection;
  /** The target folder. Default: the collection root. */
  folder?: string;
  copy?: boolean;
}

/**
 * Moves or copies `request`. Within one dialect the text is preserved, except for a `seq` that is in use and the name
 * of a copy in the same folder. A move within a collection updates the `bru.runRequest` calls that name it.
 */
export function moveRequest(
  source: Collection,
  request: string,
  destination: Destination,
  options: WriteOptions = {},
): Promise<FileWriteResult[]> {
  const target = destination.collection ?? source;
  const secrets = new Map([...collectSecrets(source), ...collectSecrets(target, options.secrets)]);
  return runTransaction([target.root, source.root], { ...options, secrets }, async (changeSet) => {
    const { collection } = await reopenCollection(source);
    const file = resolveRequest(collection, request);
    const locked = await reopenCollection(target);
    const { directory } = locked;
    const folder = await ensureFolder(changeSet, locked, destination);
    const isSameFolder = source.root === target.root && folder === getParentPath(file.path);
    if (isSameFolder && !destination.copy) return changeSet.editFile(directory, 'request', file, file.model);

    const stem = basename(file.path, extname(file.path));
    const model = { ...file.model, seq: chooseSequence(locked, folder, file.model.seq) };
    if (isSameFolder) {
      const path = directory.getRequestPath(folder, `${stem} copy`, { numbered: true });
      return changeSet.editFile(
        directory,
        'request',
        file,
        changePoll({ ...model, name: basename(path, extname(path)) }, undefined, path),
        path,
      );
    }
    if (!destination.copy) changeSet.removeTextFile(file);
    if (source.dialect === target.dialect) {
      const path = joinPath(folder, basename(file.path));
      const isRelocated = source.root === target.root && !destination.copy;
      const moved = isRelocated
        ? await updateCallers(changeSet, collection, file, { path, model })
        : changePoll(model, undefined, path);
      return changeSet.editFile(directory, 'request', file, moved, path);
    }

    const losses = (await listConversionLosses(collection, file)).join(', and ');
    if (losses && !destination.copy) {
      throw new KennelError('UNWRITABLE_VALUE', `${file.path} holds ${losses}, which the other dialect would lose.`, {
        remedy: 'Copy it instead, and delete the original if nothing more of it is needed.',
      });
    }
    await convertRequest(
      changeSet,
      directory,
      file,
      { ...model, name: model.name ?? stem },
      directory.getRequestPath(folder, stem),
    );
    if (losses) changeSet.addNote(`The original also holds ${losses}.`);
  });
}

function chooseSequence(locked: LockedCollection, folder: string, seq: number): number {
  const exists = existsSync(locked.directory.toAbsolutePath(folder));
  const isUsed =
    exists && locked.collection.list(folder, { recursive: false }).requests.some(({ model }) => model.seq === seq);
  return isUsed ? getNextSequences(locked, folder).request : seq;
}

async function convertRequest(
  changeSet: ChangeSet,
  directory: TargetDirectory,
  file: RequestFile,
  input: RequestModel,
  path: string,
): Promise<void> {
  const model = adaptToDialect(directory, changePoll(input, undefined, path));
  if (directory.dialect === 'yml' && model.type !== 'http-request' && model.examples.length > 0) {
    throw new KennelError('UNWRITABLE_VALUE', `${file.path} has examples, which YAML holds only for HTTP requests.`, {
      remedy: 'Recreate the request in the other collection.',
    });
  }
  await changeSet.createFile(directory, { kind: 'request', path }, model);
}
