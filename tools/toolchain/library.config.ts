// Bundles the library in the working directory into a few chunks, since Node takes about 1 ms to load each module.
import { readFileSync } from 'node:fs';
import { defineConfig } from 'rolldown';

interface Manifest {
  exports: Record<string, string>;
  dependencies?: Record<string, string>;
}

const { exports, dependencies = {} }: Manifest = JSON.parse(readFileSync('package.json', 'utf8'));

export default defineConfig({
  input: Object.fromEntries(Object.values(exports).map((path) => [path.slice('./src/'.length, -'.ts'.length), path])),
  platform: 'node',
  external: (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
  output: { dir: 'dist', cleanDir: true },
});
