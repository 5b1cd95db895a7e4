import { KennelError } from '@kennel/bruno-core';
import type { FileChange } from './file-change.ts';
import type { Commit } from './inverse.ts';

export interface EditHistoryLimits {
  /** The maximum number of stored edits. Default: 100. */
  maxEdits?: number;
  /** The total size of the stored file contents, old and new. Default: 128 MB. */
  maxBytes?: number;
}

export interface UndoResult {
  editId: string;
  /** The files that the undo wrote, with the action that it performed on each. */
  files: { path: string; absolutePath: string; action: 'created' | 'changed' | 'removed' }[];
}

/**
 * Stores the inverses of the latest edits. They may contain credentials, so they are stored only in memory.
 *
 * @example
 * const history = new EditHistory();
 * await deleteRequest(collection, 'Users/Create', { onCommit: (inverse) => history.addEdit(inverse) });
 * await history.undoEdit();
 */
export class EditHistory {
  readonly #limits: Required<EditHistoryLimits>;
  /** In insertion order, oldest first. */
  readonly #edits = new Map<string, { inverse: Commit; byteCount: number }>();
  #lastUndo: Promise<unknown> = Promise.resolve();

  constructor({ maxEdits = 100, maxBytes = 128 * 2 ** 20 }: EditHistoryLimits = {}) {
    this.#limits = { maxEdits, maxBytes };
  }

  /** Returns the edit's ID, and evicts the oldest edits that exceed the limits. The newest edit is always stored. */
  addEdit(inverse: Commit): string {
    // The ID is random, so that an ID issued by another process never matches an edit in this history.
    const editId = crypto.randomUUID().slice(0, 8);
    const byteCount = inverse.files.reduce(
      (sum, { before = '', after = '' }) => sum + Buffer.byteLength(before) + Buffer.byteLength(after),
      0,
    );
    let totalBytes = this.#edits.values().reduce((sum, edit) => sum + edit.byteCount, byteCount);
    for (const [oldestId, oldest] of this.#edits) {
      if (this.#edits.size < this.#limits.maxEdits && totalBytes <= this.#limits.maxBytes) break;
      this.#edits.delete(oldestId);
      totalBytes -= oldest.byteCount;
    }
    this.#edits.set(editId, { inverse, byteCount });
    return editId;
  }

  /** Reverts the edit `editId` (default: the latest) atomically, and removes it from the history. */
  undoEdit(editId?: string): Promise<UndoResult> {
    // Calls are serialized, so that concurrent calls without `editId` select different edits.
    const result = this.#lastUndo.then(() => this.#revertEdit(editId));
    this.#lastUndo = result.catch(() => {});
    return result;
  }

  async #revertEdit(requestedId: string | undefined): Promise<UndoResult> {
    const editIds = [...this.#edits.keys()].reverse();
    const editId = requestedId ?? editIds[0] ?? '';
    const edit = this.#edits.get(editId);
    if (!edit) {
      throw new KennelError('EDIT_NOT_FOUND', editId ? `No edit "${editId}" is stored.` : 'No edit is stored.', {
        remedy: `Only the latest ${this.#limits.maxEdits} edits of this process can be undone, each once.`,
        candidates: editIds.slice(0, 5),
      });
    }
    await (await import('./revert.ts')).applyInverseCommit(edit.inverse);
    this.#edits.delete(editId);
    return { editId, files: edit.inverse.files.map(describeFileChange).reverse() };
  }
}

function describeFileChange(change: FileChange): UndoResult['files'][number] {
  const { path, absolutePath } = change.renamedTo ?? change;
  if (change.after === undefined) return { path, absolutePath, action: 'removed' };
  return { path, absolutePath, action: change.before === undefined ? 'created' : 'changed' };
}
