import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../test-kit/src/index.ts';

const ROOT = join(import.meta.dirname, '../../..');
const PACKAGES = ['core', 'openapi', 'engine', 'reporters'];

const VALID_SOURCES = {
  'packages/core/src/index.ts': 'export type Code = string;',
  'packages/openapi/src/index.ts': "import '@kennel/bruno-core';",
  'packages/engine/src/index.ts': "export * from './run/run.ts';",
  'packages/engine/src/run/run.ts': "import '../secrets/mask.ts'; export type Run = object;",
  'packages/engine/src/secrets/mask.ts': "import '@kennel/bruno-core'; import 'node:fs';",
  'packages/reporters/src/index.ts': "import type { Run } from '@kennel/bruno-engine';",
};

/** Runs the `layers` script, with the repository's declaration, on a workspace of `sources`. */
function checkLayers(sources) {
  const manifests = PACKAGES.map((name) => [`packages/${name}/package.json`, '{"exports":{".":"./src/index.ts"}}']);
  const cwd = createTemporaryDirectory({ ...Object.fromEntries(manifests), ...sources });
  mkdirSync(join(cwd, 'node_modules/@kennel'), { recursive: true });
  for (const name of PACKAGES)
    symlinkSync(join(cwd, 'packages', name), join(cwd, `node_modules/@kennel/bruno-${name}`), 'junction');

  const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const env = {
    ...process.env,
    NO_COLOR: '1',
    PATH: `${join(ROOT, 'node_modules/.bin')}${delimiter}${process.env.PATH}`,
  };
  const command = `${scripts.layers} --config "${join(ROOT, '.dependency-cruiser.ts')}"`;
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, shell: true, encoding: 'utf8' });
  expect(stderr).toBe('');
  const violations = Array.from(stdout.matchAll(/error ([\w-]+: \S+)/g), ([, violation]) => violation);
  return { status, violations: violations.toSorted() };
}

test('downward imports pass', () => {
  expect(checkLayers(VALID_SOURCES)).toEqual({ status: 0, violations: [] });
});

test('a cycle fails, between files or directories, and through type-only and dynamic imports', () => {
  const { status, violations } = checkLayers({
    ...VALID_SOURCES,
    'packages/core/src/static-a.ts': "import './static-b.ts';",
    'packages/core/src/static-b.ts': "export * from './static-a.ts';",
    'packages/core/src/type-a.ts': "import type { B } from './type-b.ts'; export type A = B[];",
    'packages/core/src/type-b.ts': "export type B = { a: import('./type-a.ts').A };",
    'packages/core/src/dynamic-a.ts': "import './dynamic-b.ts';",
    'packages/core/src/dynamic-b.ts': "export const load = () => import('./dynamic-a.ts');",
    'packages/core/src/left/importer.ts': "import '../right/leaf.ts';",
    'packages/core/src/left/leaf.ts': '',
    'packages/core/src/right/importer.ts': "import '../left/leaf.ts';",
    'packages/core/src/right/leaf.ts': '',
  });
  expect(status).not.toBe(0);
  expect(violations).toEqual([
    'directory-cycle: packages/core/src/left',
    'directory-cycle: packages/core/src/right',
    'file-cycle: packages/core/src/dynamic-a.ts',
    'file-cycle: packages/core/src/static-a.ts',
    'file-cycle: packages/core/src/type-a.ts',
  ]);
});

test('an upward import fails, between packages or directories', () => {
  const { status, violations } = checkLayers({
    ...VALID_SOURCES,
    'packages/engine/src/auth/dynamic.ts': "export const load = () => import('../run/run.ts');",
    'packages/engine/src/auth/type.ts': "import type { Run } from '../run/run.ts';",
    'packages/engine/src/auth/unlisted.ts': "import '../index.ts';",
    'packages/engine/src/type.ts': "import type {} from '@kennel/bruno-openapi';",
    'packages/openapi/src/relative.ts': "import '../../core/src/index.ts';",
    'packages/openapi/src/unresolved.ts': "import '@kennel/test-kit';",
    'packages/reporters/src/value.ts': "import '@kennel/bruno-engine';",
    'packages/unknown/src/index.ts': "import '@kennel/bruno-core';",
  });
  expect(status).not.toBe(0);
  expect(violations).toEqual([
    'relative-import-of-package: packages/openapi/src/relative.ts',
    'undeclared-package: packages/unknown/src/index.ts',
    'upward-directory-import: packages/engine/src/auth/dynamic.ts',
    'upward-directory-import: packages/engine/src/auth/type.ts',
    'upward-directory-import: packages/engine/src/auth/unlisted.ts',
    'upward-package-import: packages/engine/src/type.ts',
    'upward-package-import: packages/openapi/src/unresolved.ts',
    'upward-package-import: packages/reporters/src/value.ts',
  ]);
});
