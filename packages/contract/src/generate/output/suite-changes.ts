import { posix } from 'node:path';
import {
  type AddOptions,
  type Collection,
  createSharedModel,
  type RequestModel,
  type SharedModel,
  toRequestFields,
} from '@kennel/bruno-format';
import { isEquivalent, type MergeResult, mergeRequest, mergeSharedSettings } from '../../merge/index.ts';
import type { SuiteFolder } from '../render/layout.ts';
import type { ManifestEntry } from './manifest.ts';

export type Transaction = Parameters<NonNullable<AddOptions['extendChangeSet']>>;

/** Plans the file changes of a suite relative to its previous generation, if any. */
export class SuiteChanges {
  readonly entries = new Map<string, ManifestEntry>();
  /** The files with a merge conflict between a user edit and the regenerated content. */
  readonly conflicts: string[] = [];
  readonly #changeSet: Transaction[0];
  readonly #directory: Transaction[1];
  /** The files are serialized concurrently, in a worker thread. */
  readonly #pending: Promise<void>[] = [];
  readonly #previous: ReadonlyMap<string, ManifestEntry>;
  readonly #collection: Collection | undefined;

  constructor(
    [changeSet, directory]: Transaction,
    previous: ReadonlyMap<string, ManifestEntry> = new Map(),
    collection?: Collection,
  ) {
    this.#changeSet = changeSet;
    this.#directory = directory;
    this.#previous = previous;
    this.#collection = collection;
  }

  /** Plans the settings of the folder at `path`, or of the collection if `path` is empty. */
  addSharedSettings(id: string, path: string, model: SharedModel): void {
    const kind = path === '' ? 'root' : 'folder';
    this.entries.set(id, { kind, path, model });
    const base = this.#previous.get(id)?.model as SharedModel | undefined;
    const file = base && this.#collection?.shared(path);
    if (file) {
      const merged = this.#recordConflicts(file.path, mergeSharedSettings({ base, current: file.model, next: model }));
      this.#pending.push(this.#changeSet.editFile(this.#directory, kind, file, merged));
    } else if (kind === 'folder') {
      const filePath = posix.join(path, `folder.${this.#directory.dialect}`);
      this.#pending.push(this.#changeSet.createFile(this.#directory, { kind, path: filePath }, model));
    }
  }

  addFolders(folders: SuiteFolder[], parentId: string, parentPath: string): void {
    for (const [index, folder] of folders.entries()) {
      const id = `${parentId}/${folder.name}`;
      const path =
        this.#previous.get(id)?.path ?? this.#directory.getFolderPath(parentPath, folder.name, { numbered: true });
      this.#directory.reservePath(path);
      // A Bruno folder that the user deleted is not recreated.
      const isDeleted = this.#previous.has(id) && !this.#collection?.shared(path);
      if (isDeleted) this.#retainEntries(id);
      else this.#addFolder(folder, id, path, index + 1);
    }
  }

  /** Removes the requests that are no longer generated, unless they were edited, and waits for all changes. */
  async completeChanges(): Promise<void> {
    await Promise.all(this.#pending);
    for (const [id, entry] of this.#previous) {
      if (this.entries.has(id)) continue;
      if (entry.kind !== 'request') this.entries.set(id, entry);
      const file = entry.kind === 'request' && this.#collection?.findRequest(entry.path);
      if (!file) continue;
      if (isEquivalent(toRequestFields({ ...file.model, seq: entry.model.seq }), toRequestFields(entry.model)))
        this.#changeSet.removeTextFile(file);
      else this.conflicts.push(`${file.path}: no longer generated`);
    }
  }

  #addFolder({ name, folders, requests }: SuiteFolder, folderId: string, folderPath: string, sequence: number): void {
    this.addSharedSettings(folderId, folderPath, createSharedModel({ name, sequence, auth: { type: 'inherit' } }));
    this.addFolders(folders, folderId, folderPath);
    for (const [index, { id, model }] of requests.entries()) {
      this.#addRequest(`${folderId}/${id}`, folderPath, { ...model, seq: index + 1 });
    }
  }

  /** A request that the user deleted or moved is not generated again. */
  #addRequest(id: string, folderPath: string, model: RequestModel): void {
    const previous = this.#previous.get(id);
    const path = previous?.path ?? this.#directory.getRequestPath(folderPath, model.name ?? '', { numbered: true });
    this.entries.set(id, { kind: 'request', path, model });
    if (previous?.kind !== 'request') {
      this.#pending.push(
        this.#changeSet.createFile(this.#directory, { kind: 'request', path, usesOwnReader: true }, model),
      );
      return;
    }
    const file = this.#collection?.findRequest(path);
    if (!file) return;
    const merged = this.#recordConflicts(
      path,
      mergeRequest({ base: previous.model, current: file.model, next: model }),
    );
    this.#pending.push(this.#changeSet.editFile(this.#directory, 'request', file, merged));
  }

  #retainEntries(folderId: string): void {
    for (const [id, entry] of this.#previous) if (`${id}/`.startsWith(`${folderId}/`)) this.entries.set(id, entry);
  }

  #recordConflicts<Model>(path: string, { model, conflicts }: MergeResult<Model>): Model {
    if (conflicts.length > 0) this.conflicts.push(`${path}: ${conflicts.map(({ field }) => field).join(', ')}`);
    return model;
  }
}
