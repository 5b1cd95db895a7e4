import { execFile } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { build } from 'rolldown';
import { expect, it } from 'vitest';

const resolvePackagePath = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const [, example] = /```js\n(.*?)```/s.exec(readFileSync(resolvePackagePath('README.md'), 'utf8'));
const exampleWithoutClose = example.replace('return sandbox.close();', '');

it.each([
  ['as written', example],
  ['with an idle worker', exampleWithoutClose],
  ['with an idle process', exampleWithoutClose.replace("mode: 'safe'", "mode: 'developer'")],
])("the README's example runs from a bundle, and Node exits: %s", async (_, code) => {
  const directory = createTemporaryDirectory({ 'example.js': code });
  cpSync(resolvePackagePath('assets'), join(directory, 'assets'), { recursive: true });
  await build({
    input: join(directory, 'example.js'),
    platform: 'node',
    resolve: { alias: { '@kennel/bruno-sandbox': resolvePackagePath('src/index.ts') } },
    output: { dir: join(directory, 'chunks'), format: 'cjs' },
  });

  const output = await promisify(execFile)(process.execPath, ['chunks/example.js'], { cwd: directory });
  expect(output).toEqual({ stdout: 'localhost:3000 pass\n', stderr: '' });
});
