import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection, createTemporaryDirectory, renderBruBlocks, startServer } from '@kennel/test-kit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { connectClient, runKennel } from './support/kennel.ts';

const toBase64 = (text) => Buffer.from(text).toString('base64');
const ENCODINGS = [
  (text) => text,
  encodeURIComponent,
  (text) => new URLSearchParams({ v: text }).toString(),
  (text) => JSON.stringify(text),
  toBase64,
  (text) => toBase64(`u:${text}`),
  (text) => Buffer.from(`user${text}!`).toString('base64url'),
];

// Every secret has an alphabetic prefix and suffix around its special characters, so escaping cannot hide a leak.
const secret = fc
  .tuple(
    fc.stringMatching(/^[a-z]{7}$/),
    fc.string({ unit: fc.constantFrom(...' "\'\\/&+%=<é?:;,'), maxLength: 4 }),
    fc.stringMatching(/^[A-Z]{7}$/),
  )
  .map(([head, middle, tail]) => `zq${head}${middle}${tail}ZQ`);

function findLeaks(output, secrets) {
  const decoded = (output.match(/[\w+/-]{8,}/g) ?? []).flatMap((run) =>
    [0, 1, 2, 3].map((skip) => Buffer.from(run.slice(skip), 'base64').toString('latin1')),
  );
  const searchText = [output, ...decoded].join('\n');
  return secrets.flatMap((value) => [value.slice(0, 9), value.slice(-9)]).filter((half) => searchText.includes(half));
}

test('no planted secret leaks, from any source, in any encoding, through any output', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(secret, { minLength: 7, maxLength: 7 }), async (secrets) => {
      const [fromProcess, fromFile, fromDotEnv, fromCall, fromLogin, fromAuth, fromRow] = secrets;
      const server = await startServer(({ url }, response) => {
        if (url === '/login') return { issued: fromLogin };
        const echoes = secrets.flatMap((value) => ENCODINGS.map((encode) => encode(value)));
        response.setHeader('x-echo', secrets.map(encodeURIComponent).join(' '));
        return url.startsWith('/text') ? void response.end(echoes.join('\n')) : { echoes };
      });
      const checks = {
        assert: { 'res.body': 'eq other' },
        tests:
          'console.log(res.body); test("a", () => expect(res.body).to.eql({})); throw new Error(JSON.stringify(res.body));',
      };
      const root = createBruCollection({
        '.env': `DOT=\`${fromDotEnv}\`\n`,
        'rows.json': JSON.stringify([{ password: fromRow }]),
        'environments/dev.bru': 'vars:secret [\n  one,\n  two,\n  three\n]\n',
        'collection.bru': renderBruBlocks({
          auth: { mode: 'basic' },
          'auth:basic': { username: 'u', password: fromAuth },
        }),
        login: { url: `${server.url}/login`, 'vars:post-response': { accessToken: 'res.body.issued' } },
        json: {
          url: `${server.url}/?a={{one}}&b={{process.env.DOT}}`,
          method: 'post',
          'body:form-urlencoded': { two: '{{two}}', three: '{{three}}' },
          ...checks,
        },
        text: { url: `${server.url}/text`, headers: { 'x-a': '{{accessToken}} {{password}}' }, ...checks },
        broken: { url: 'http://:{{one}}:{{two}}:/' },
      });
      const flags = [
        '--env',
        'dev',
        '--secrets-file',
        join(createTemporaryDirectory({ 's.json': JSON.stringify({ two: fromFile }) }), 's.json'),
      ];
      const env = { BRUNO_SECRET_one: fromProcess };
      const reports = ['r.json', 'r.xml', 'r.html'];
      const readReports = () => reports.map((name) => readFileSync(join(root, name), 'utf8'));

      const { callTool } = await connectClient([root, '--allow-host', 'localhost', ...flags], { env });
      const run = await callTool('run_collection', {
        variables: { three: fromCall },
        dataFile: 'rows.json',
        maxResponseBodyBytes: 77,
        report: { json: reports[0], junit: reports[1], html: reports[2] },
      });
      expect(run.summary).toMatchObject({ passed: 1, failed: 3 });
      const outputs = [run, ...readReports()];
      for (const request of ['json', 'text', 'broken'])
        outputs.push(await callTool('read_response', { runId: run.runId, request }));
      outputs.push(await callTool('read_request', { filePath: root }), await callTool('read_environment'));

      const reportFlags = [
        '--reporter-json',
        reports[0],
        '--reporter-junit',
        reports[1],
        '--reporter-html',
        reports[2],
      ];
      outputs.push(
        await runKennel(
          ['run', ...flags, '--env-var', `three=${fromCall}`, '--json-file-path', 'rows.json', ...reportFlags],
          { cwd: root, env },
        ),
        ...readReports(),
      );
      expect(findLeaks(JSON.stringify(outputs), secrets)).toEqual([]);
    }),
    { seed: 5, numRuns: 6, endOnFailure: true },
  );
}, 120_000);
