import { getFuzzOptions } from '@kennel/test-kit/fuzz';
import * as fc from 'fast-check';
import { quote } from 'shlex';
import { describe, expect, test, vi } from 'vitest';
import { toRequestFields } from '../../src/fields/to-fields.ts';
import { NoteCollector } from '../../src/import/common/imported.ts';
import { splitCommands } from '../../src/import/curl/shell.ts';
import { importText } from './support.ts';

vi.setConfig({ testTimeout: 20_000 });
const splitWords = (text: string) => splitCommands(text, new NoteCollector());

test.each([
  ['sh', `curl 'http://a.test/?x=1&y=%20' \\\n  -H 'A: b' \\\n  -d '{"q":"it'\\''s $5 & ^"}'`],
  [
    'sh with CRLF, a prompt and spaces after the backslash',
    `$ curl http://a.test/?x=1&y=%20 \\ \r\n -H "A: b" \\\r\n -d "{\\"q\\":\\"it's \\$5 & ^\\"}"`,
  ],
  [
    'bash, fenced',
    `\`\`\`sh\n# Send it\ncurl "http://a.test/?x=1&y=%20" -H $'A:\\x20b' -d $'{"q":"it\\'s $5 \\u0026 ^"}' # done\n\`\`\`\n`,
  ],
  ['cmd', `curl "http://a.test/?x=1&y=%20" ^\r\n -H "A: b" ^\r\n -d "{""q"":""it's $5 & ^""}"`],
  [
    "a browser's cmd",
    `curl ^"http://a.test/?x=1^&y=^%^20^" ^\n  -H ^"A: b^" ^\n  -d ^"^{^\\^"q^\\^":^\\^"it's ^$5 ^& ^^^\\^"^}^"`,
  ],
  ['PowerShell', `curl.exe "http://a.test/?x=1&y=%20" \`\n -H 'A: b' \`\n -d '{"q":"it''s $5 & ^"}'`],
  [
    'PowerShell with escapes',
    `PS C:\\> curl.exe 'http://a.test/?x=1&y=%20' -H "A: b" -d "{\`"q\`":\`"it's \`$5 & ^\`"}"`,
  ],
])('splits a command written for %s', (_, text) => {
  const [[, ...args] = []] = splitWords(text);
  expect(args).toEqual(['http://a.test/?x=1&y=%20', '-H', 'A: b', '-d', `{"q":"it's $5 & ^"}`]);
});

test('quoted arguments round-trip', async () => {
  const word = fc.string({ unit: fc.constantFrom(...`'"\\$\`^|;&#<> \n{}(é`, 'a', 'curl') });
  await fc.assert(
    fc.property(fc.array(word), (args) => {
      expect(splitWords(`curl 'x' ${args.map(quote).join(' ')}`)).toEqual([['curl', 'x', ...args]]);
    }),
    getFuzzOptions(2000),
  );
});

describe.each(['yml', 'bru'] as const)('as %s', (dialect) => {
  const form = [{ name: 'Content-Type', value: 'application/x-www-form-urlencoded' }];
  test.each<[string, object]>([
    [
      '-sSLXPUT a.test/x/y --max-redirs 2 -m 1.5',
      {
        name: 'PUT x y',
        url: 'http://a.test/x/y',
        settings: { followRedirects: true, maxRedirects: 2, timeout: 1500 },
      },
    ],
    [
      '-I --url=http://a.test -H "Accept:"',
      { method: 'HEAD', settings: { followRedirects: false, omitHeaders: ['Accept'] } },
    ],
    [
      `http://a.test -d a=1 --data-urlencode 'b=R&D é'`,
      {
        method: 'POST',
        headers: form,
        body: {
          formData: [
            { name: 'a', value: '1' },
            { name: 'b', value: 'R&D é' },
          ],
        },
      },
    ],
    [`http://a.test -d '{"a":1}'`, { headers: form, body: { type: 'text', content: '{"a":1}' } }],
    [`http://a.test --json '{"a":' --json '1}'`, { body: { type: 'json', content: '{"a":1}' } }],
    [
      `-G 'http://a.test/?a=1' --data-urlencode 'q=x y&z'`,
      { method: 'GET', url: 'http://a.test/?a=1&q=x%20y%26z', query: [{ value: '1' }, { value: 'x y&z' }] },
    ],
    [
      'http://a.test --data-binary @big.json -H content-type:application/json',
      { body: { files: [{ filePath: 'big.json', contentType: 'application/json' }] } },
    ],
    ['http://a.test --data-raw @me', { body: { content: '@me' } }],
    [
      `http://a.test -F 'f=@"a b.png";type=image/png' -F 't=x;y' --form-string s=@s`,
      {
        body: {
          formData: [
            { type: 'file', value: 'a b.png', contentType: 'image/png' },
            { value: 'x;y' },
            { type: 'text', value: '@s' },
          ],
        },
      },
    ],
    [
      `http://a.test -H 'content-type: multipart/form-data; boundary=B' --data-raw $'--B\\r\\nContent-Disposition: form-data; name="a"\\r\\n\\r\\n1\\r\\n--B--\\r\\n'`,
      { body: { type: 'form-data', formData: [{ name: 'a', value: '1' }] } },
    ],
    ['http://a.test -T a.bin', { method: 'PUT', body: { type: 'file' } }],
    [
      'http://a.test --digest -u ada:hunter:2',
      { auth: { type: 'digest', config: { username: 'ada', password: '{{password}}' } } },
    ],
    ['http://a.test -u sk_hunter2:', { auth: { type: 'basic', config: { username: '{{apiKey}}' } } }],
    [
      'http://a.test/$ID -H "X-Id: $Id" -b s=hunter2',
      { url: 'http://a.test/{{ID}}', headers: [{ value: '{{Id}}' }, { name: 'Cookie', value: '{{cookie}}' }] },
    ],
  ])('curl %s', async (args, fields) => {
    const { models, allText } = await importText(`curl ${args}`, dialect);
    expect(models.map(toRequestFields)).toMatchObject([fields]);
    expect(allText).not.toContain('hunter');
  });
});

test('imports each of several commands, and reports what it omits', async () => {
  const { requests, noteText } = await importText(
    'curl -k -x p.test http://a.test/a | jq . ;\ncurl http://a.test/a -d "$(date)" > out',
  );
  expect(requests).toEqual(['GET a.yml', 'POST a.yml']);
  for (const part of ['--insecure', '--proxy', 'Pipes', 'substitution']) expect(noteText).toContain(part);
});

test.each(['curl -H "Authorization: hunter2', 'curl -u a:hunter2', 'curl file:///hunter2'])(
  'rejects %s',
  async (text) => {
    const error = await importText(text).catch((thrown) => thrown);
    expect(error.code).toBe('INVALID_SOURCE');
    expect(error.message + error.remedy).not.toContain('hunter2');
  },
);
