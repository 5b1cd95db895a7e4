import type { Entry } from '@kennel/bruno-format';
import {
  addConflict,
  enterField,
  type FieldHint,
  isAddition,
  type MergeContext,
  mapVersions,
  type Versions,
} from './context.ts';
import { isEquivalent, mergeAtomicValue } from './values.ts';

type Row = Entry<unknown>;

/**
 * Merges lists of rows by name, compared after `normalizeName`. Preserves each row's `enabled` flag unless the
 * field became required. A new optional row is disabled, so that the sent request is unchanged.
 */
export function mergeRows<Item extends Row>(
  versions: Versions<Item[]>,
  context: MergeContext,
  normalizeName = (name: string) => name,
): Item[] {
  const groups = mapVersions(versions, (rows) => Map.groupBy(rows, ({ name }) => normalizeName(String(name))));
  const replacements = new Map<Item, Item[]>();
  const additions: Item[] = [];
  const removedNames = new Set(groups.base.keys());

  for (const [name, next] of groups.next) {
    const hint = context.getHint?.(name);
    const previousName = hint?.previousName === undefined ? name : normalizeName(hint.previousName);
    const base = groups.base.get(previousName);
    const current = groups.current.get(name) ?? groups.current.get(previousName);
    if (!groups.current.has(name) || previousName === name) removedNames.delete(previousName);
    if (current) {
      const merged = mergeGroup({ base: base ?? next, current, next }, enterField(context, name), hint);
      const newName = groups.current.has(name) ? undefined : next[0]?.name;
      const renamed = merged.map((row) => ({ ...row, name: newName ?? row.name }));
      // If the group has more rows after the merge, the additional rows are inserted at its last row.
      for (const [index, row] of current.entries())
        replacements.set(row, renamed.slice(index, index === current.length - 1 ? undefined : index + 1));
    } else if (isAddition(base !== undefined, hint)) {
      additions.push(...next.map((row) => (hint?.requirement === 'optional' ? { ...row, enabled: false } : row)));
    }
  }

  for (const name of removedNames) {
    if (context.getHint?.(name)?.isKnown) continue;
    const [base = [], current = []] = [groups.base.get(name), groups.current.get(name)];
    if (current.some((row, index) => isEdited(base[index], row))) addConflict(enterField(context, name), 'removed');
    else for (const row of current) replacements.set(row, []);
  }
  return [...versions.current.flatMap((row) => replacements.get(row) ?? row), ...additions];
}

/** Merges the rows that share a name, such as the items of an array parameter. Their values merge atomically. */
function mergeGroup<Item extends Row>(versions: Versions<Item[]>, context: MergeContext, hint?: FieldHint): Item[] {
  const { base, current, next } = versions;
  const values = mapVersions(versions, (rows) => (rows.length === 1 ? rows[0]?.value : rows.map(({ value }) => value)));
  // A sample is derived from the field's name, so it differs after a rename although the schema is the same.
  const keepsValues =
    hint?.isUnchanged ||
    mergeAtomicValue(values, hint?.previousName === undefined ? context : undefined) === values.current;
  const isSent = current.some(({ enabled }) => enabled);
  return (keepsValues ? current : next).map((row, index) => {
    const { name, enabled, description } = current[index] ?? { ...row, enabled: isSent };
    const descriptions = { base: base[index]?.description, current: description, next: next[index]?.description };
    const mergedDescription = mergeAtomicValue(descriptions);
    return {
      ...current[index],
      ...row,
      name,
      enabled: enabled || (hint?.requirement === 'became-required' && !isSent && index === 0),
      ...((mergedDescription ?? row.description ?? description) !== undefined && { description: mergedDescription }),
    };
  });
}

/** Whether `current` differs from `base`. Disabling a row does not count as an edit. */
function isEdited(base: Row | undefined, current: Row): boolean {
  if (!base || (current.enabled && !base.enabled)) return true;
  const hasOwnDescription = Boolean(current.description) && !isEquivalent(base.description, current.description);
  const hasAnnotation = current.annotations?.some(({ name }) => name !== 'description') ?? false;
  return hasOwnDescription || hasAnnotation || !isEquivalent(base.value, current.value);
}
