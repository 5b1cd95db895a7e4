import { isSafeMode } from '../runtime/bridge.ts';
import { copyInSafeMode, isObject } from '../runtime/values.ts';
import { createListReaders, type Entry, type ListReaders } from './list.ts';
import { deleteHeader, getRequestDraft, setHeader } from './request-draft.ts';

function isSameName(a: unknown, b: unknown): boolean {
  return typeof a === 'string' && typeof b === 'string' ? a.toLowerCase() === b.toLowerCase() : a === b;
}

function toEntries(headers: Record<string, unknown>): Entry[] {
  return Object.entries(headers ?? {}).map(([key, value]) => ({ key, value: copyInSafeMode(value) }));
}

function createHeaderReaders(getEntries: () => Entry[]): ListReaders {
  const readers = createListReaders(getEntries, isSameName);
  const listEnabledEntries = (): Entry[] => getEntries().filter((entry) => !entry.disabled);
  return {
    ...readers,
    has: (name, value) => (isObject(name) && name.key ? readers.has(name.key) : readers.has(name, value)),
    indexOf: (entry) =>
      typeof entry === 'string' ? getEntries().findIndex(({ key }) => isSameName(key, entry)) : readers.indexOf(entry),
    toString: () =>
      listEnabledEntries()
        .map(({ key, value }) => `${key}: ${value}\n`)
        .join(''),
    toObject(excludeDisabled?: boolean, caseSensitive?: boolean, keepFirst?: boolean, dropEmptyNames?: boolean) {
      const result: Record<string, unknown> = {};
      for (const { key, value } of excludeDisabled ? listEnabledEntries() : getEntries()) {
        const name = caseSensitive === false ? key.toLowerCase() : key;
        if (!(dropEmptyNames && !name) && !(keepFirst && name in result)) result[name] = value;
      }
      return result;
    },
  };
}

const requestReaders = createHeaderReaders(() => [
  ...getRequestDraft().disabledHeaders.map(({ name, value }) => ({ key: name, value, disabled: true })),
  ...toEntries(getRequestDraft().headers),
]);

function findStoredName(name: unknown): string | undefined {
  return Object.keys(getRequestDraft().headers).find((storedName) => isSameName(storedName, name));
}

function parseHeaderLine(line: string): Entry | undefined {
  const colon = line.indexOf(':');
  return colon < 0 ? undefined : { key: line.slice(0, colon).trim(), value: line.slice(colon + 1).trim() };
}

function removeEntry({ key, disabled }: Omit<Entry, 'value'>): void {
  const request = getRequestDraft();
  const storedName = findStoredName(key);
  if (disabled) request.disabledHeaders = request.disabledHeaders.filter(({ name }) => !isSameName(name, key));
  else if (storedName !== undefined) deleteHeader(storedName);
}

function upsertHeader(input: unknown, value?: unknown): boolean | null {
  const entry = typeof input === 'string' ? { key: input, value } : input;
  if (!isObject(entry) || !entry.key) return null;
  const name = String(entry.key);
  const storedName = findStoredName(name);
  if (storedName !== undefined && storedName !== name) deleteHeader(storedName);
  setHeader(name, entry.value);
  getRequestDraft().deletedHeaders = getRequestDraft().deletedHeaders.filter((deleted) => !isSameName(deleted, name));
  return storedName === undefined;
}

function add(input: unknown, value?: unknown): void {
  upsertHeader(typeof input === 'string' && value === undefined ? parseHeaderLine(input) : input, value);
}

function populate(input: unknown): void {
  const entries = typeof input === 'string' ? input.split(/\r?\n/).map(parseHeaderLine) : input;
  for (const entry of Array.isArray(entries) ? entries : []) {
    if (entry?.key && !requestReaders.has(entry.key)) add(entry);
  }
}

function clear(): void {
  requestReaders.all().forEach(removeEntry);
}

const writeMembers = {
  add,
  populate,
  clear,

  upsert(input: unknown, value?: unknown): boolean | null | undefined {
    const isNew = upsertHeader(input, value);
    return isSafeMode ? undefined : isNew;
  },

  remove(target: unknown, self?: unknown): void {
    const matchesTarget = (entry: Entry): boolean =>
      typeof target === 'function'
        ? target.call(self, entry)
        : isSameName(entry.key, isObject(target) ? target.key : target);
    requestReaders.all().filter(matchesTarget).forEach(removeEntry);
  },

  repopulate(input: unknown): void {
    clear();
    populate(input);
  },

  assimilate(source: unknown, prune?: boolean): void {
    const list = isObject(source) && typeof source.all === 'function' ? source.all() : source;
    const entries: Entry[] = Array.isArray(list) ? list : [];
    for (const entry of entries) add(entry);
    if (!prune || entries.length === 0) return;
    const isRetainedEntry = ({ key }: Entry): boolean => entries.some((entry) => isSameName(entry.key, key));
    requestReaders
      .all()
      .filter((entry) => !isRetainedEntry(entry))
      .forEach(removeEntry);
  },
};

export const requestHeaderList = { ...requestReaders, ...writeMembers };

export function createReadOnlyHeaderList(headers: () => Record<string, unknown>): object {
  const throwReadOnlyError = (): never => {
    throw new Error('HeaderList is read-only (response headers cannot be modified)');
  };
  const readOnlyMembers = Object.fromEntries(Object.keys(writeMembers).map((name) => [name, throwReadOnlyError]));
  return { ...createHeaderReaders(() => toEntries(headers())), ...readOnlyMembers };
}
