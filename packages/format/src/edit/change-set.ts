import { readFileSync, statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { KennelError } from '@kennel/bruno-core';
import { MARKERS } from '../collection/layout.ts';
import { commitChanges } from '../disk/commit.ts';
import { applyDirectoryChanges, type DirectoryChange } from '../disk/directory-change.ts';
import type { FileChange } from '../disk/file-change.ts';
import { type Commit, invertCommit } from '../disk/inverse.ts';
import { createValuePattern, type Secrets } from '../fields/secrets.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import type { SourceFile } from '../model/collection.ts';
import type { FileKind, Models } from '../model/file-kinds.ts';
import { listCredentials } from './credentials.ts';
import { type DiffOptions, formatDiff } from './diff.ts';
import { serializeEditedFile, serializeNewFile, type Target } from './serialize.ts';
import type { TargetDirectory } from './target-directory.ts';

export interface FileWriteResult {
  /** Relative to the collection root. */
  path: string;
  absolutePath: string;
  action: 'created' | 'changed' | 'unchanged' | 'removed';
  /** The changed lines, truncated and with credentials masked. Undefined for a moved, copied or removed file. */
  diff?: string;
  /** `diff` without the added lines, which repeat the caller's input. Undefined for a new file. */
  briefDiff?: string;
  /** Returns the unmasked text before the write. Absent for a new or unchanged file. */
  getPreviousText?(): string;
  /** Messages about input that could not be stored. */
  notes?: string[];
}

/** `getCredentials` returns the values to mask in the diff. Without it, no diff is produced. */
type PlannedChange = FileChange & Pick<FileWriteResult, 'notes'> & { getCredentials?(): string[] };

type RemovedFile = Pick<SourceFile<unknown>, 'path' | 'absolutePath' | 'text'>;

/** Collects the file changes of one operation. Nothing is written until `saveChanges` is called. */
export class ChangeSet {
  readonly secrets: Secrets;
  readonly #changes: PlannedChange[] = [];
  readonly #directoryChanges: DirectoryChange[] = [];

  constructor(secrets: Secrets) {
    this.secrets = secrets;
  }

  async createFile<Kind extends FileKind>(
    directory: TargetDirectory,
    target: Omit<Target<Kind>, 'dialect'>,
    model: Models[Kind],
  ): Promise<void> {
    // The path is claimed before the first await, so that concurrent calls get distinct paths and keep their order.
    const hasExamples = 'examples' in model && model.examples?.length > 0;
    this.addTextFile(directory, target.path, '', hasExamples ? undefined : () => listCredentials(target.kind, model));
    const change = this.#changes.at(-1) as PlannedChange;
    try {
      change.after = await serializeNewFile({ ...target, dialect: directory.dialect }, model, directory.eol);
    } catch (error) {
      this.#changes.splice(this.#changes.indexOf(change), 1);
      directory.releasePath(target.path);
      throw error;
    }
  }

  addTextFile(directory: TargetDirectory, path: string, after: string, getCredentials?: () => string[]): void {
    this.#changes.push({ path, absolutePath: directory.claimPath(path), before: undefined, after, getCredentials });
  }

  async editFile<Kind extends FileKind>(
    directory: TargetDirectory,
    kind: Kind,
    file: SourceFile<Models[Kind]>,
    model: Models[Kind],
    path = file.path,
  ): Promise<void> {
    const isSame = isDeepStrictEqual(model, file.model);
    const after = isSame
      ? file.text
      : await serializeEditedFile({ kind, dialect: directory.dialect, path }, file, model);
    const getCredentials = (): string[] => [file.model, model].flatMap((item) => listCredentials(kind, item));
    const absolutePath = directory.toAbsolutePath(path);
    if (absolutePath === file.absolutePath)
      this.#changes.push({ path, absolutePath, before: file.text, after, getCredentials });
    else this.addTextFile(directory, path, after);
  }

  replaceText(
    { path, absolutePath }: Pick<FileChange, 'path' | 'absolutePath'>,
    change: (text: string) => string,
  ): void {
    // `opencollection.yml` contains both the shared settings and the config, so a transaction may edit it twice.
    const pending = this.#changes.findLast((candidate) => candidate.absolutePath === absolutePath);
    if (pending?.after !== undefined) pending.after = change(pending.after.toString());
    else {
      const before = readFileSync(absolutePath, 'utf8');
      this.#changes.push({ path, absolutePath, before, after: change(before) });
    }
  }

  /** Removes a file whose `text` is copied to another file, so it must be valid UTF-8. */
  removeTextFile({ path, absolutePath, text }: RemovedFile): void {
    this.#changes.push({ path, absolutePath, before: text, after: undefined });
  }

  removeFile({ path, absolutePath, text }: RemovedFile): void {
    this.#changes.push({ path, absolutePath, before: text, after: undefined, mayBeBinary: true });
  }

  /** Adds a change whose paths the caller has already checked. */
  addChange(change: FileChange): void {
    this.#changes.push(change);
  }

  /** Creates the directory, even if no file is written to it. */
  createDirectory(absolutePath: string, mode?: number): void {
    this.#directoryChanges.push({ absolutePath, action: 'create', mode });
  }

  /** Removes the directory if it is empty after the file changes. */
  removeDirectory(absolutePath: string): void {
    this.#directoryChanges.push({ absolutePath, action: 'remove', mode: statSync(absolutePath).mode });
  }

  /** Renames the file of the most recent change to `path`. */
  renameLastFile(directory: TargetDirectory, path: string): void {
    const last = this.#changes.at(-1);
    if (!last || last.path === path) return;
    directory.releasePath(last.path);
    last.renamedTo = { path, absolutePath: directory.claimPath(path) };
  }

  /** Attaches `text` as a note to the most recent change. */
  addNote(text: string): void {
    const last = this.#changes.at(-1);
    if (last) last.notes = [...(last.notes ?? []), text];
  }

  /** Returns the changes that modify a file. Throws if one adds a secret or exceeds `MAX_FILE_BYTES`. */
  validateChanges(): FileChange[] {
    const changes = this.#changes.filter(({ before, after, renamedTo }) => before !== after || renamedTo);
    assertNoSecretsAdded(changes, this.secrets);
    const oversized = changes.find(({ after = '' }) => Buffer.byteLength(after) > MAX_FILE_BYTES);
    if (oversized)
      throw new KennelError('LIMIT_EXCEEDED', `${oversized.path} would be larger than ${MAX_FILE_BYTES / 2 ** 20} MB.`);
    return changes;
  }

  /** Commits the changes. `roots` are the locked directories; a file outside them is rejected. */
  async saveChanges(roots: string[], onCommit?: (inverse: Commit) => void): Promise<FileWriteResult[]> {
    const changes = this.validateChanges();
    // The marker file is published last, so that no reader opens an incomplete collection.
    const getMarkerRank = ({ path }: FileChange): number => Number(MARKERS.some(({ file }) => file === path));
    const files = changes.toSorted((a, b) => getMarkerRank(a) - getMarkerRank(b));
    const directories = this.#directoryChanges;
    const inverse = onCommit && files.length + directories.length > 0 && invertCommit({ roots, files, directories });
    await commitChanges(roots, files);
    if (inverse) onCommit(inverse);
    applyDirectoryChanges(directories);
    return this.#changes.map((change) => toWriteResult(change, this.secrets));
  }
}

function assertNoSecretsAdded(changes: FileChange[], secrets: Secrets): void {
  for (const [template, value] of secrets) {
    const pattern = createValuePattern([value]);
    const countMatches = (content: FileChange['after'] = ''): number => content.toString().match(pattern)?.length ?? 0;
    if (
      changes.reduce((addedCount, { before, after }) => addedCount + countMatches(after) - countMatches(before), 0) <= 0
    )
      continue;
    throw new KennelError('SECRET_IN_FILE', 'Nothing was written: the text holds the value of a secret.', {
      remedy: `Write ${template} in its place.`,
    });
  }
}

function toWriteResult(change: PlannedChange, secrets: Secrets): FileWriteResult {
  const { before, after, notes, getCredentials, renamedTo } = change;
  const { path, absolutePath } = renamedTo ?? change;
  if (before === after && !renamedTo) return { path, absolutePath, action: 'unchanged', notes };
  const getPreviousText = before === undefined ? undefined : (): string => String(before);
  if (after === undefined) return { path, absolutePath, action: 'removed', getPreviousText };
  const formatMaskedDiff = (options?: DiffOptions): string | undefined =>
    getCredentials &&
    formatDiff(String(before ?? ''), String(after), [...getCredentials(), ...secrets.values()], options);
  return {
    path,
    absolutePath,
    action: before === undefined ? 'created' : 'changed',
    notes,
    getPreviousText,
    get diff(): string | undefined {
      return formatMaskedDiff();
    },
    get briefDiff(): string | undefined {
      return before === undefined ? undefined : formatMaskedDiff({ omitsAddedLines: true });
    },
  };
}
