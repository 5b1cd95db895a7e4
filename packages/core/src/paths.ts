import { isAbsolute, relative, sep } from 'node:path';

export function containsPath(directory: string, path: string): boolean {
  const relativePath = relative(directory, path);
  return !isAbsolute(relativePath) && relativePath.split(sep)[0] !== '..';
}

/** Whether a segment of `path` starts with a dot. This includes `..`. */
export function hasHiddenSegment(path: string): boolean {
  return path.split(sep).some((name) => name.startsWith('.'));
}

/** Whether `path` is in `directory`, and no segment below `directory` starts with a dot. */
export function containsNonHiddenPath(directory: string, path: string): boolean {
  return containsPath(directory, path) && !hasHiddenSegment(relative(directory, path));
}
