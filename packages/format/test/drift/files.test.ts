import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findCorpusDirectory } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { expectAgreement, getFileKind, REJECTED, toCrlf } from './oracle.ts';

async function compareAllFiles(directory: string) {
  const paths = readdirSync(directory, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.(bru|yml)$/.test(path),
  );
  const rejected = [];
  for (const path of paths) {
    const text = readFileSync(join(directory, path), 'utf8');
    const [kind, dialect] = [getFileKind(path.replaceAll('\\', '/')), path.endsWith('.bru') ? 'bru' : 'yml'] as const;
    if ((await expectAgreement(kind, dialect, text, path)) === REJECTED) rejected.push(path);
    await expectAgreement(kind, dialect, toCrlf(text), `${path} as CRLF`);
  }
  expect(paths.length).toBeGreaterThan(rejected.length);
  return rejected;
}

test('every fixture parses to the same model as in Bruno', async () => {
  expect(await compareAllFiles(fileURLToPath(new URL('../fixtures', import.meta.url)))).toEqual([]);
});

test.runIf(findCorpusDirectory())(
  'every corpus file is parsed or rejected as in Bruno',
  { timeout: 180_000 },
  async () => {
    await compareAllFiles(findCorpusDirectory() ?? '');
  },
);

test.each([
  ['item', 'bru', ''],
  ['item', 'bru', 'headers {\n\n}'],
  ['item', 'bru', 'docs {\n}\n\ntests {\n  x\n}'],
  ['item', 'bru', 'meta {\n  type: app\n}\napp {\n  code: x\n}'],
  ['item', 'bru', 'meta {\n  seq: soon\n  tags: smoke\n}\nbody {\n  {}\n}\nget {\n  method: odd\n}'],
  ['item', 'bru', 'headers {\n  a: [\n    x\n  ]\n}\nheaders {\n  @a(: 1\n  b: )\n}'],
  ['item', 'bru', 'assert {\n  a: [\n    x\n  ]\n}'],
  ['folder', 'bru', "headers {\n  a: '''\n}"],
  ['folder', 'bru', 'headers { \n  a: 1\n}'],
  ['environment', 'bru', 'vars:secret [ a , b ,c ]'],
  ['environment', 'bru', 'extends [ "a,b", c d ]\ncolor: red'],
  ['environment', 'bru', "vars {\n  @description('a')\n  @description('b')\n  x: 1\n}"],
  ['item', 'yml', ''],
  ['item', 'yml', 'type: script\nscript: x'],
  ['item', 'yml', 'info: {type: http}\nhttp:\n  url: {{base}}\n  method: 1e999'],
  ['item', 'yml', 'info: {type: http}\nhttp:\n  url: !odd text\nruntime:\n  auth: inherit'],
  [
    'item',
    'yml',
    'info: {type: http}\nx: &h [{name: a, value: 0x1F}, {name: 2001-01-01, value: no}]\nhttp: {headers: *h}',
  ],
  ['item', 'yml', 'info: {type: http}\nx: &x {url: a}\nhttp:\n  <<: *x'],
  ['item', 'yml', 'info: {type: http}\n---\ninfo: {type: http}'],
  ['item', 'yml', 'info: {type: http}\ninfo: {type: http}'],
  ['item', 'yml', 'info:\n  type: http\n  tags: [\n    a, # why\n  ]\nhttp: {\n  url: a\n}\n'],
  ['item', 'yml', 'info:\n  type: http\n  tags: [\n    a\n]\n'],
  ['folder', 'yml', '# nothing yet'],
  ['folder', 'yml', 'docs: {content: 0}'],
  ['environment', 'bru', 'vars:externalsecrets:a\rb {\n}'],
] as const)('an edge-case %s in %s: %j', async (kind, dialect, text) => {
  await expectAgreement(kind, dialect, text);
});
