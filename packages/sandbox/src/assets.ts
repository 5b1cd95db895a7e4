import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/**
 * `assets/` is a sibling of `src`, of `dist` and of a bundle's chunk directory, so this file must stay at the top
 * level.
 */
export function resolveAssetPath(name: string): string {
  return fileURLToPath(new URL('../assets/', import.meta.url)) + name;
}

const contents = new Map<string, Buffer>();

export function readAsset(name: string): Buffer {
  const content = contents.get(name) ?? readFileSync(resolveAssetPath(name));
  contents.set(name, content);
  return content;
}
