/**
 * Caches the result of `compute` by key identity. Parsed files are immutable, so an entry is valid for the lifetime of
 * its key.
 */
export function memoize<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => results.getOrInsertComputed(key, compute);
}

/** Caches only the last result of `parse`, because all rules run on one file before the next. */
export function memoizeLastResult<File, Tree>(parse: (file: File) => Tree): (file: File) => Tree {
  let last: { file: File; tree: Tree } | undefined;
  return (file) => {
    if (last?.file !== file) last = { file, tree: parse(file) };
    return last.tree;
  };
}
