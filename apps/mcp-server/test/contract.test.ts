import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection, createTemporaryDirectory, startServer, writeFiles } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient, runKennel } from './support/kennel.ts';

const DOCUMENT = `openapi: 3.1.0
info: { title: Books, version: "1" }
paths:
  /books/{id}:
    get:
      summary: Read a book
      parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  title: { type: string }
  /<script>:
    get: { responses: { "200": {} } }
`;
const CONFIG = JSON.stringify({
  version: '1',
  name: 'api',
  type: 'collection',
  openapi: [{ sourceUrl: 'openapi.yaml' }],
});

async function createFixture(title, files = {}) {
  const book = { title };
  const server = await startServer(({ url }, response) => (url === '/openapi.yaml' ? response.end(DOCUMENT) : book));
  const root = createBruCollection({
    'bruno.json': CONFIG,
    'openapi.yaml': DOCUMENT,
    first: { url: `${server.url}/books/1` },
    second: { url: `${server.url}/books/2?page=1` },
    ...files,
  });
  return { book, server, root, run: (...flags) => runKennel(['run', ...flags], { cwd: root }) };
}

test('--contract fails on a violation, and every reporter has it and the coverage', async () => {
  const { root, run } = await createFixture(null);
  const { code, stdout } = await run(
    '--contract',
    ...['json', 'junit', 'html'].flatMap((format) => [`--reporter-${format}`, `report.${format}`]),
  );
  expect(code).toBe(1);
  expect(stdout).toContain(`Contract  new violations with 1 cause
  ✗ /title: expected string, got null  GET /books/{id}, 2 requests · openapi.yaml:14:28
Coverage  50%: 1 of 2 operations got a 2xx · operations: 0 passed, 1 failed, 1 not exercised · statuses: 0 passed, 1 failed, 1 not exercised
  - not exercised: GET /<script>
`);
  const [json, junit, html] = ['json', 'junit', 'html'].map((format) =>
    readFileSync(join(root, `report.${format}`), 'utf8'),
  );
  expect(JSON.parse(json)).toMatchObject([
    {
      summary: { failedTests: 2 },
      contract: { ok: false, violations: [{ pointer: '/title' }], coverage: { percent: 50 } },
    },
  ]);
  for (const report of [junit, html]) {
    for (const text of ['/title: expected string, got null', '1 of 2 operations got a 2xx', 'GET /&lt;script&gt;'])
      expect(report).toContain(text);
  }
});

test('--update-baseline accepts the present violations; a new one and low coverage fail', async () => {
  const { book, root, run } = await createFixture(null);
  expect(await run('--update-baseline')).toMatchObject({ code: 0, stdout: expect.stringContaining('1 added') });
  expect(await run('--contract')).toMatchObject({ code: 0, stdout: expect.stringContaining('1 known') });
  expect(await run('--min-coverage', '51', '--reporter-junit', 'junit.xml')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/below the minimum of 51%\.\n\nFAIL/),
  });
  expect(readFileSync(join(root, 'junit.xml'), 'utf8')).toMatch(/<failure [^>]*below the minimum/);
  book.title = 7;
  expect(await run('--contract')).toMatchObject({ code: 1, stdout: expect.stringContaining('! stale') });
});

test('--spec takes a URL, and --contract without a link sends nothing', async () => {
  const { server, run } = await createFixture('Emma', { 'bruno.json': '{"version":"1","name":"api"}' });
  expect(await run('--contract')).toMatchObject({ code: 255, stderr: expect.stringContaining('--spec') });
  expect(server.received).toEqual([]);
  expect(await run('--spec', `${server.url}/openapi.yaml`)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Coverage  50%'),
  });
});

test('kennel lint compares with the linked document', async () => {
  const { root } = await createFixture('Emma');
  expect((await runKennel(['lint', root])).stdout).toContain('has no query parameter "page"');
  expect((await runKennel(['lint', root, '--ignore', 'unknown-parameter'])).stdout).not.toContain('"page"');
});

test('the tools check, describe and lint against the document as it is on disk', async () => {
  const { server, root } = await createFixture(7);
  const { callTool } = await connectClient([root, '--allow-host', '127.0.0.1']);
  expect(await callTool('run_collection', { contract: true })).toMatchObject({
    summary: { ok: false },
    contract: {
      violations: [{ error: '/title: expected string, got number', requestCount: 2, file: 'openapi.yaml', line: 14 }],
      coverage: { percent: 50, notExercised: ['GET /<script>'] },
    },
  });
  const failure = { outcome: 'failed', tests: [{ expected: ['string'], actual: 7, line: 14 }] };
  expect(await callTool('run_request', { request: 'first', spec: `${server.url}/openapi.yaml` })).toMatchObject(
    failure,
  );
  expect(await callTool('send_request', { url: `${server.url}/books/3`, spec: 'openapi.yaml' })).toMatchObject(failure);
  expect((await callTool('get_collection_stats')).openapi.withoutRequest).toEqual(['GET /<script>']);
  expect((await callTool('lint_collection')).byRule['unknown-parameter']).toBe(1);
  expect((await callTool('describe_api', { query: 'books' })).operations).toEqual(['GET /books/{id}: Read a book']);
  expect((await callTool('describe_api', { operation: 'GET /books/1' })).sample.url).toBe('{{baseUrl}}/books/1');

  expect((await callTool('run_collection', { updateBaseline: true })).contract.baselineUpdate.added).toBe(1);
  expect((await callTool('run_request', { request: 'first', contract: true })).outcome).toBe('passed');
  writeFiles(root, { 'openapi.yaml': DOCUMENT.replace('type: string', 'const: 8') });
  expect((await callTool('run_request', { request: 'first', contract: true })).outcome).toBe('failed');
});

test('a document comes only from the served directories and permitted hosts', async () => {
  const outside = join(createTemporaryDirectory({ 'openapi.yaml': DOCUMENT }), 'openapi.yaml');
  const { server, root } = await createFixture(7, {
    'bruno.json': CONFIG.replace('"openapi.yaml"', JSON.stringify(outside)),
    '.hidden.yaml': DOCUMENT,
  });
  const { callTool, callToolExpectingError } = await connectClient([root, '--toolsets', 'read,run']);
  expect((await callToolExpectingError('run_collection', { spec: outside })).code).toBe('OUTSIDE_SERVED_FOLDERS');
  expect((await callToolExpectingError('run_collection', { contract: true })).code).toBe('READ_NOT_PERMITTED');
  expect((await callToolExpectingError('describe_api', { source: '.hidden.yaml' })).code).toBe('HIDDEN_FILE');
  expect((await callToolExpectingError('describe_api', { source: `${server.url}/openapi.yaml` })).message).toContain(
    '127.0.0.1',
  );
  expect(
    (await callToolExpectingError('run_collection', { spec: 'openapi.yaml', updateBaseline: true })).message,
  ).toContain('author');
  expect((await callTool('lint_collection')).byRule['unreadable-document']).toBe(1);
  expect(server.received).toEqual([]);
  expect(existsSync(join(root, 'contract-baseline.json'))).toBe(false);
});
