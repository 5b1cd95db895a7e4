import { readFileSync } from 'node:fs';
import { format } from 'node:util';
import { expect, test } from 'vitest';
import * as library from '../src/index.ts';
import { getFixturePath } from './support.ts';

test('the example in the README prints the output in its comments', async () => {
  const code = /```js\n(.*?)```/s.exec(readFileSync(new URL('../README.md', import.meta.url), 'utf8'))?.[1] ?? '';
  const body = code.replace(/import (.*) from .*/, 'const $1 = library;').replace("'./api'", 'folder');
  const printed: string[] = [];
  const log = (...values: unknown[]) => printed.push(format(...values));

  await new Function('library', 'folder', 'console', `return (async () => {${body}})()`)(
    library,
    getFixturePath('bru'),
    {
      log,
    },
  );

  expect(printed).toEqual(Array.from(code.matchAll(/; \/\/ (.*)/g), (match) => match[1]));
  expect(printed).toHaveLength(4);
});
