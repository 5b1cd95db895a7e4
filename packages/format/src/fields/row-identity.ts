import { isRecord } from '@kennel/bruno-core';

/**
 * `signature` is the serialized row without its `false` members, so that `disabled: false` equals an absent `disabled`.
 */
interface RowSummary {
  index: number;
  name: unknown;
  title: unknown;
  isDisabled: boolean;
  signature: string;
}

/**
 * Returns, for each row of `edited`, the index of the corresponding row in `masked`, or undefined if ambiguous. A
 * unique name identifies a row. A row with a duplicate or missing name matches only if it is unchanged and unique.
 */
export function identifyRows(masked: unknown[], edited: unknown[]): (number | undefined)[] {
  const [before, after] = [masked.map(summarizeRow), edited.map(summarizeRow)];
  const changed = before.filter(({ index, signature }) => after[index]?.signature !== signature);
  const originalsByName = Map.groupBy(before, ({ name }) => name);
  const identities: (number | undefined)[] = edited.map(() => undefined);

  for (const [name, rows] of Map.groupBy(after, (row) => row.name)) {
    const originals = originalsByName.get(name) ?? [];
    const hasSameCount = originals.length === rows.length;
    const editedMessage = changed.length === 1 && changed[0]?.title ? changed[0] : undefined;
    const keepsPositions =
      changed.length === 0 || (editedMessage && after[editedMessage.index]?.title === editedMessage.title);
    if (hasSameCount && (rows.length === 1 || keepsPositions)) {
      for (const [position, { index }] of rows.entries()) identities[index] = originals[position]?.index;
    } else if (!hasPossiblyToggledRow(originals, rows)) {
      const originalsBySignature = Map.groupBy(originals, ({ signature }) => signature);
      for (const [signature, [row, duplicate]] of Map.groupBy(rows, (item) => item.signature)) {
        const [original, duplicateOriginal] = originalsBySignature.get(signature) ?? [];
        if (row && !duplicate && !duplicateOriginal) identities[row.index] = original?.index;
      }
    }
  }
  return identities;
}

/**
 * Whether a disabled row in `rows` may correspond to a previously enabled row: toggling two rows is indistinguishable
 * from reordering them.
 */
function hasPossiblyToggledRow(originals: RowSummary[], rows: RowSummary[]): boolean {
  const [before = [], after = []] = [originals, rows].map((list) => list.map(({ isDisabled }) => isDisabled));
  return new Set(before).size > 1 && after.includes(true) && String(before) !== String(after);
}

function summarizeRow(row: unknown, index: number): RowSummary {
  const members = isRecord(row) ? row : { value: row };
  const entries = Object.entries(members).filter(([, value]) => value !== undefined && value !== false);
  return {
    index,
    name: members.name,
    title: members.title,
    isDisabled: members.disabled === true || members.enabled === false,
    signature: JSON.stringify(entries.sort(([a], [b]) => (a < b ? -1 : 1))),
  };
}
