import type { DataType, Entry, VariableValue } from '../model/index.ts';
import type { Row, RowChanges } from './types.ts';
import { createInvalidFieldError, toText } from './values.ts';

export function toRow({ name, value, enabled }: Entry<unknown>): Row {
  return { name, value: toText(value), ...(enabled === false && { disabled: true }) };
}

export function toTypedRow(entry: Entry<VariableValue>): Row<VariableValue> {
  return { ...toRow(entry), value: entry.value ?? '' };
}

/** Returns a function that consumes and returns the first unconsumed element of `items` with a given name. */
export function createNameMatcher<Item>(
  items: Item[],
  getName: (item: Item) => unknown,
): (name: unknown) => Item | undefined {
  const queues = Map.groupBy(items.toReversed(), getName);
  return (name) => queues.get(name)?.pop();
}

/**
 * Applies `changes` to `stored`. A row whose name is unchanged keeps the members that fields omit, such as
 * `description`.
 */
export function applyRowChanges<Stored extends Entry<unknown>, Input extends Row<unknown>>(
  stored: Stored[],
  changes: Input[] | Record<string, Input['value'] | null> | null,
  buildRow: (entry: Entry<Input['value']>, row: Partial<Input>, previous: Stored | undefined) => Stored,
  normalizeName = (name: string): string => name,
): Stored[] {
  function toStoredRow(row: Row<unknown>, previous: Stored | undefined): Stored {
    if (!previous && !row.name.trim()) throw createInvalidFieldError('A row has no name.');
    const entry = { ...previous, name: row.name, value: row.value, enabled: !row.disabled };
    return buildRow(entry, row as Partial<Input>, previous);
  }

  if (Array.isArray(changes)) {
    const takeByName = createNameMatcher(stored, ({ name }) => normalizeName(name));
    return changes.map((row) => toStoredRow(row, takeByName(normalizeName(row.name))));
  }
  let rows = changes ? [...stored] : [];
  for (const [name, value] of Object.entries(changes ?? {})) {
    const matches = selectAffectedRows(
      rows.filter((row) => normalizeName(row.name) === normalizeName(name)),
      value,
    );
    const [first] = matches;
    const index = first ? rows.indexOf(first) : rows.length;
    rows = rows.filter((row) => !matches.includes(row));
    if (value !== null) rows.splice(index, 0, toStoredRow({ name: first?.name ?? name, value }, first));
  }
  return rows;
}

/**
 * Returns the rows of `matches` that a map entry with `value` affects: the enabled rows, or for `null` the disabled
 * rows if none is enabled.
 */
export function selectAffectedRows<Stored extends Entry<unknown>>(matches: Stored[], value: unknown): Stored[] {
  const enabled = matches.filter((row) => row.enabled);
  return value === null && enabled.length === 0 ? matches : enabled;
}

export function applyEntryChanges(
  stored: Entry[],
  changes: RowChanges,
  normalizeName?: (name: string) => string,
): Entry[] {
  return applyRowChanges<Entry, Row>(stored, changes, (entry) => entry, normalizeName);
}

/** Sets `dataType` if the value of `entry` is not a string. */
export function inferDataType<Item extends Entry<VariableValue>>(entry: Item): Item & { dataType?: DataType } {
  const dataType = typeof entry.value;
  return { ...entry, dataType: dataType === 'string' ? undefined : (dataType as DataType) };
}
