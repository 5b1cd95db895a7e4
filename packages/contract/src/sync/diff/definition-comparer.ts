import { MASK } from '@kennel/bruno-format';
import { getChild, resolveReference } from '@kennel/bruno-openapi';
import type { Documents } from './documents.ts';

/** Compares definitions of two documents, following references. Memoizes the reference targets that are equal. */
export class DefinitionComparer {
  readonly documents: Documents;
  readonly #equalReferences = new Set<string>();

  constructor(documents: Documents) {
    this.documents = documents;
  }

  isSame(before: unknown, after: unknown): boolean {
    // References may be circular, so each reference is assumed equal while the comparison of its target is pending.
    const assumed = new Set<string>();
    if (!this.#compareValues(before, after, assumed)) return false;
    for (const reference of assumed) {
      const { before: stored, after: updated } = this.documents;
      if (
        !this.#compareValues(
          resolveReference(stored.content, reference),
          resolveReference(updated.content, reference),
          assumed,
        )
      )
        return false;
    }
    for (const reference of assumed) this.#equalReferences.add(reference);
    return true;
  }

  #compareValues(before: unknown, after: unknown, assumed: Set<string>): boolean {
    // The stored copy masks the credentials of its examples.
    if (typeof before === 'string') return before === after || (typeof after === 'string' && before.includes(MASK));
    if (typeof before !== 'object' || typeof after !== 'object' || !before || !after) return before === after;
    if (before instanceof Map) return after instanceof Map && this.#compareValues([...before], [...after], assumed);
    const { $ref: reference } = before as { $ref?: unknown };
    if (typeof reference === 'string' && !this.#equalReferences.has(reference)) assumed.add(reference);
    const keys = Object.keys(before);
    return (
      keys.length === Object.keys(after).length &&
      keys.every((key) => this.#compareValues(getChild(before, key), getChild(after, key), assumed))
    );
  }
}
