export interface Entry {
  key: string;
  value: unknown;
  disabled?: boolean;
}

export interface ListReaders {
  all(): Entry[];
  one(key: unknown): Entry | undefined;
  has(key: unknown, value?: unknown): boolean;
  indexOf(entry: unknown): number;
  [member: string]: unknown;
}

/**
 * Creates the read methods of header lists and `bru.cookies`. For a duplicate key, `get` and `one` use the last entry.
 */
export function createListReaders(
  getItems: () => Entry[],
  isSameKey: (a: unknown, b: unknown) => boolean,
): ListReaders {
  const one = (key: unknown): Entry | undefined => getItems().findLast((entry) => isSameKey(entry.key, key));
  return {
    all: getItems,
    one,
    ...createIterationMembers(getItems),
    get: (key: unknown) => one(key)?.value,
    has: (key, value) =>
      getItems().some((entry) => isSameKey(entry.key, key) && (value === undefined || entry.value === value)),
    indexOf(expected) {
      const { key, value } = Object(expected);
      return getItems().findIndex((entry) => isSameKey(entry.key, key) && entry.value === value);
    },
  };
}

/** Creates the iteration methods shared by all list objects of the script API. */
export function createIterationMembers<Item>(getItems: () => Item[]): object {
  type Visitor = (item: Item, index: number, items: Item[]) => unknown;
  return {
    toJSON: getItems,
    count: () => getItems().length,
    each: (visit: Visitor, self?: unknown) => getItems().forEach(visit, self),
    filter: (visit: Visitor, self?: unknown) => getItems().filter(visit, self),
    find: (visit: Visitor, self?: unknown) => getItems().find(visit, self),
    map: (visit: Visitor, self?: unknown) => getItems().map(visit, self),
    reduce: (reducer: (...args: unknown[]) => unknown, ...rest: unknown[]) =>
      Reflect.apply(Array.prototype.reduce, getItems(), [reducer.bind(rest[1]), ...rest.slice(0, 1)]),
  };
}
