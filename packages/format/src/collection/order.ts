interface Folder {
  name: string;
  seq: number | undefined;
}

/**
 * Sorts `folders` as Bruno does: by name, then inserts each folder that has a `seq` at that position. Folders with
 * equal `seq` are adjacent.
 */
export function sortFolders<Item extends Folder>(folders: Item[]): Item[] {
  const byName = folders.toSorted((a, b) => a.name.localeCompare(b.name));
  const slots = byName.filter((folder) => !getPosition(folder)).map((folder) => [folder]);
  for (const folder of byName.filter(getPosition).sort((a, b) => getPosition(a) - getPosition(b))) {
    const index = getPosition(folder) - 1;
    const slot = slots[index];
    if (slot && slot[0]?.seq === folder.seq) slot.push(folder);
    else slots.splice(index, 0, [folder]);
  }
  return slots.flat();
}

/** Returns 0 unless `seq` is a positive integer. */
function getPosition({ seq = 0 }: Folder): number {
  return Number.isInteger(seq) && seq > 0 ? seq : 0;
}
