import { KennelError } from '@kennel/bruno-core';
import { type Replacement, rewriteDocument } from '../author/rewrite.ts';
import { isInFolder } from '../collection/layout.ts';
import type { TargetDirectory } from '../edit/target-directory.ts';
import type { LockedCollection } from '../edit/transaction.ts';
import type { Secrets } from '../fields/secrets.ts';
import type { Unreadable } from '../lint/framework/subjects.ts';
import type { Collection } from '../model/collection.ts';
import { type Document, reparseDocument } from '../usages/documents.ts';
import { createCollectionView } from './collection-view.ts';
import { scanDirectory } from './directory-tree.ts';
import { throwPrefixedError } from './errors.ts';

export interface DraftFile {
  /** The path on disk. Undefined for a new file. */
  origin?: string;
  /** The content on disk and the current content. Undefined for a file that is not parsed, such as an upload. */
  original?: Document;
  document?: Document;
  error?: KennelError;
}

/** The in-memory state of a collection between operations. Files and directories are keyed by their current path. */
export class Draft {
  readonly files = new Map<string, DraftFile>();
  /** Maps each directory to its path on disk, or to undefined if it is new. */
  readonly directories = new Map<string, string | undefined>();
  /** The loaded files and directories by their path on disk, including those that were deleted since. */
  readonly diskFiles = new Map<string, DraftFile>();
  readonly diskDirectories = new Set<string>();
  /** A view of the collection that reads from the draft state. */
  readonly collection: Collection;
  readonly directory: TargetDirectory;
  readonly secrets: Secrets;
  readonly #secretFiles: readonly string[];

  constructor(
    { collection, directory }: LockedCollection,
    { documents, unreadable }: { documents: Document[]; unreadable: Unreadable[] },
    secrets: Secrets,
    secretFiles: readonly string[] = [],
  ) {
    this.collection = createCollectionView(collection, this);
    this.directory = directory;
    this.secrets = secrets;
    this.#secretFiles = secretFiles;
    for (const document of documents) this.#addDiskFile(document.file.path, { original: document, document });
    for (const { path, error } of unreadable) this.#addDiskFile(error.place?.file ?? path, { error });
    for (const folder of collection.list().folders) this.#addDiskDirectory(folder);
  }

  listDocuments(): Document[] {
    return [...this.files.values()].flatMap(({ document }) => document ?? []);
  }

  /** Throws if a file in `folder` does not parse, because its references and its match with a selection are unknown. */
  assertFilesReadable(folder = ''): void {
    for (const [path, { error }] of this.files) {
      if (error && isInFolder(folder, path)) throwPrefixedError(path, error);
    }
  }

  setDocument(document: Document): void {
    this.files.getOrInsert(document.file.path, {}).document = document;
  }

  /** Applies `listReplacements` to each of `documents`, and returns the number of those that have any. */
  async rewriteDocuments(
    documents: Iterable<Document>,
    listReplacements: (document: Document) => Replacement[],
  ): Promise<number> {
    const edits = Array.from(documents, (document) => [document, listReplacements(document)] as const);
    const pending = edits
      .filter(([, replacements]) => replacements.length > 0)
      .map(([document, replacements]) => rewriteDocument(document, replacements, this.collection.dialect));
    for (const document of await Promise.all(pending)) this.setDocument(document);
    return pending.length;
  }

  moveFile(from: string, path: string): void {
    const file = this.files.get(from) as DraftFile;
    const name = { path, absolutePath: this.directory.toAbsolutePath(path) };
    file.document &&= reparseDocument(file.document, file.document.file.text, name);
    this.files.delete(from);
    this.files.set(path, file);
  }

  /** Loads the files of `folder` that Bruno does not read. Returns all paths in it; `directories` includes `folder`. */
  loadFolder(folder: string): { files: string[]; directories: string[] } {
    const scanned = scanDirectory(this.directory, folder, this.#secretFiles);
    for (const path of scanned.files) this.#addDiskFile(path, {});
    for (const path of scanned.directories) this.#addDiskDirectory(path);
    return {
      files: [...this.files.keys()].filter((path) => isInFolder(folder, path)),
      directories: [...this.directories.keys()].filter((path) => isInFolder(folder, `${path}/`)),
    };
  }

  /** Throws if a file or directory other than `exceptPath` has `path`, in any letter case. */
  assertPathIsUnused(path: string, exceptPath: string, remedy = 'Choose another name.'): void {
    const isSamePath = (other: string): boolean => other !== exceptPath && other.toLowerCase() === path.toLowerCase();
    const isUnloadedEntry =
      this.directory.hasPath(path) &&
      ![...this.diskFiles.keys(), ...this.diskDirectories].some((other) => other.toLowerCase() === path.toLowerCase());
    if (isUnloadedEntry || [...this.files.keys(), ...this.directories.keys()].some(isSamePath))
      throw new KennelError('ALREADY_EXISTS', `${path} already exists.`, { remedy });
  }

  #addDiskFile(origin: string, content: DraftFile): void {
    if (this.diskFiles.has(origin)) return;
    const file = { ...content, origin };
    this.diskFiles.set(origin, file);
    this.files.set(origin, file);
  }

  #addDiskDirectory(origin: string): void {
    if (!this.diskDirectories.has(origin)) this.directories.set(origin, origin);
    this.diskDirectories.add(origin);
  }
}
