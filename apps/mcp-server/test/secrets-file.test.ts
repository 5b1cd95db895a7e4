import { join } from 'node:path';
import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { runKennel } from './support/kennel.ts';

async function runWithSecrets(content: string | Uint8Array, names: string[] = [], fileName = 'secrets.env') {
  const server = await startServer();
  const script = `req.setBody(${JSON.stringify(names)}.map((name) => bru.getEnvVar(name)))`;
  const root = createBruCollection({
    [fileName]: content,
    a: { url: server.url, method: 'post', 'script:pre-request': script },
  });
  const { stderr } = await runKennel(['run', '--secrets-file', join(root, fileName)], { cwd: root });
  return { stderr, values: server.received[0] && JSON.parse(String(server.received[0].body)) };
}

const LINES = [
  ['pw=pa#ssword', 'pw', 'pa#ssword'],
  ['hash=#first', 'hash', '#first'],
  ['  export spaced = two words  ', 'spaced', 'two words'],
  ['padded=YQ==&b=c', 'padded', 'YQ==&b=c'],
  [`inner=it's "so"`, 'inner', `it's "so"`],
  ['double=" a # \\"b\\"\\n" # comment', 'double', ' a # "b"\n'],
  ["single='a\\n$b'", 'single', 'a\\n$b'],
  ['pem="one\ntwo"', 'pem', 'one\ntwo'],
  ['$oauth2.main.refresh_token=1//0g', '$oauth2.main.refresh_token', '1//0g'],
  ['empty=', 'empty', ''],
];

test.each([
  ['LF', '', '\n'],
  ['a BOM and CRLF', '\uFEFF', '\r\n'],
])('reads each value as written, with %s', async (_, bom, lineEnding) => {
  const content =
    bom +
    LINES.map(([line]) => line)
      .join('\n\n# comment\n')
      .replaceAll('\n', lineEnding);
  const { values } = await runWithSecrets(
    content,
    LINES.map(([, name]) => name),
  );
  expect(values).toEqual(LINES.map(([, , value]) => value));
});

test('reads JSON under any file name, and keeps the digits of a number', async () => {
  const { values } = await runWithSecrets('\uFEFF{"id": 1234567890123456789}', ['id'], 'secrets');
  expect(values).toEqual(['1234567890123456789']);
});

test.each([
  ['a=1\nswordfish\n', /Line 2 .* is not name=value/],
  ['a="swordfish\nb="2"\n', /Line 1 .* unbalanced quote/],
  ['a=swordfish #1\n', /Line 1 .* # after a space/],
  [Buffer.from('a=swordfish\xe9', 'latin1'), /not UTF-8/],
])('rejects %j without quoting it', async (content, message) => {
  const { stderr, values } = await runWithSecrets(content);
  expect(stderr).toMatch(message);
  expect(stderr).not.toContain('swordfish');
  expect(values).toBeUndefined();
});
