import { type ReceivedRequest, startServer, writeFiles } from '@kennel/test-kit';
import { expect, test, vi } from 'vitest';
import { importSource, RUNNERS, runCollection, runProgram } from './support.ts';

vi.setConfig({ testTimeout: 120_000 });

const BASH_COMMANDS = String.raw`#!/bin/bash
export UNUSED=1
curl 'URL/newline?filter=title%0Aauthor%3A%20%7B%0A%7D&limit=2'
curl -g 'URL/brackets?a[]=1&a[]=2&flag&b=x+y#top'
curl URL/form -d a=1 -d 'a=x+y' -d b=%26 --data-urlencode 'c=R&D é'
curl URL/text -d 'plain text'
curl URL/untyped-json -d '{"a": 1}'
curl URL/json --json '{"big": 12345678901234567890, "a": "// b"}'
curl -G URL/get -d a=1 --data-urlencode 'q=x&z' --url-query ignored=1
curl URL/query --url-query 'r=é' --url-query '+raw=%41'
curl -XPATCH URL/headers -H 'x-a: 1' -H 'X-A: 2' -H 'x-empty;' -A agent -e 'http://a.test/;auto' -r 0-9
curl -X DELETE URL/ansi -H 'content-type: text/plain' --data-raw $'it\'s\n\u00e9'
curl -X POST URL/no-body
curl URL/multipart -F a=1 -F 'b=x y' -F file=@data.txt
curl -I URL/head
curl URL/upload/ -T data.txt -H 'content-type: text/plain'
curl URL/binary --data-binary @data.txt -H 'content-type: text/plain'
curl URL/first URL/second -H 'x-a: 1' --next URL/third -d a=1
curl URL/here-document -H 'content-type: application/json' -d @- << JSON
{
  "a": "it's \"b\" \$5 \\n"
}
JSON
curl URL/quoted-here-document --data-binary @- <<'TEXT' -H 'content-type: text/plain'
@a $B
curl <<JSON
TEXT
echo URL/not-requested -H 'x-a: 1'
curl 'URL/colon/:id/a%2Fb'
curl URL/xml -H 'content-type: application/xml' -d '<a b="c"/>'`;
/** Pairs of a Windows command and the equivalent bash command. */
const WINDOWS_COMMANDS = [
  [
    'curl ^"URL/cmd?a=1^&b=^%^20^" ^\r\n  -H ^"content-type: application/json^" ^\r\n  --data-raw ^"^{^\\^"a^\\^":^\\^"^<^&^>^\\^"^}^"',
    `curl 'URL/cmd?a=1&b=%20' -H 'content-type: application/json' --data-raw '{"a":"<&>"}'`,
  ],
  [
    `curl.exe "URL/powershell" \`\r\n  -H "content-type: application/json" \`\r\n  -d '{"a":"it''s"}'`,
    `curl URL/powershell -H 'content-type: application/json' -d '{"a":"it'\\''s"}'`,
  ],
] as const;
const FILES = { 'data.txt': 'one\ntwo\n' };

/** Normalizes `request` for comparison, and removes the default headers of the client. */
async function normalizeRequest({ method, url, headers, body }: ReceivedRequest) {
  const type = headers['content-type'] ?? '';
  const isForm = /^multipart/.test(type) || (/urlencoded/.test(type) && body.includes('='));
  const form = isForm && (await new Response(new Uint8Array(body), { headers: { 'content-type': type } }).formData());
  const readField = async ([name, value]: [string, string | File]) =>
    typeof value === 'string' ? [name, value] : [name, value.name, await value.text()];
  return {
    method,
    url: url.replace(/%[\da-f]{2}/g, (escaped) => escaped.toUpperCase()),
    type: type.split(';')[0],
    headers: Object.entries(headers)
      .filter(([name, value]) => /^(x-|referer|range)/.test(name) || value === 'agent')
      .sort(),
    body: form ? await Promise.all(Array.from(form, readField)) : `${body}`,
  };
}

async function compareWithCurl(commands: string, bashCommands: string, bins: string[]) {
  const { url, received } = await startServer();
  const { root } = await importSource(commands.replaceAll('URL', url), 'bru');
  writeFiles(root, FILES);
  const env = { PATH: process.env.PATH, LC_ALL: 'C.UTF-8' };
  await runProgram('bash', ['-ec', bashCommands.replaceAll('URL', url)], { cwd: root, env });
  const expected = await Promise.all(received.splice(0).map(normalizeRequest));
  for (const bin of bins) {
    await runCollection(bin, root);
    expect.soft(await Promise.all(received.splice(0).map(normalizeRequest)), bin).toEqual(expected);
  }
}

test('bash commands send what curl sends', () => compareWithCurl(BASH_COMMANDS, BASH_COMMANDS, Object.values(RUNNERS)));

test.each(WINDOWS_COMMANDS)('Windows command %# sends what curl sends', (command, bashCommand) =>
  compareWithCurl(command, bashCommand, [RUNNERS.kennel]),
);

test('reports a malformed JSON body, which Bruno cannot send unchanged', async () => {
  const { stdout } = await importSource("curl http://a.test -H 'Content-Type: application/json' -d '{a:1}'");
  expect(stdout).toContain('not valid JSON');
});
