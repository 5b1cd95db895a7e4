import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { getFixturePath } from './support.ts';

const SCRIPT = `
import { registerHooks } from 'node:module';
const urls = [];
registerHooks({ load: (url, context, nextLoad) => (urls.push(url), nextLoad(url, context)) });
const { lintCollection, openCollection } = await import(process.argv[1]);
for (const root of process.argv.slice(2)) await lintCollection(await openCollection(root));
console.log(JSON.stringify(urls));
`;
const WRITER_OR_CONVERTER =
  /\/format\/(worker|src\/(author|edit|import|merge))\/|\/packages\/openapi\/|\/node_modules\/(@usebruno\/(filestore|converters)|proper-lockfile|yaml)\//;

test('reading and linting a collection loads no writer or converter', () => {
  const entry = new URL('../src/index.ts', import.meta.url).href;
  const args = ['--input-type=module', '--eval', SCRIPT, entry, getFixturePath('bru'), getFixturePath('yml')];
  const urls = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  expect(urls).toContainEqual(expect.stringContaining('/src/lint/linter.ts'));
  // The allowed modules: those that export the lazy wrappers and two string predicates.
  expect(
    urls
      .filter((url) => WRITER_OR_CONVERTER.test(url))
      .map((url) => url.replace(/.*\/src\//, ''))
      .sort(),
  ).toEqual(['author/index.ts', 'import/common/is-url.ts', 'import/curl/is-curl.ts', 'import/index.ts']);
});
