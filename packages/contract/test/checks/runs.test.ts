import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCollection } from '@kennel/bruno-engine';
import { openCollection } from '@kennel/bruno-format';
import { createBruCollection, createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { createContractValidator, readBaseline } from '../../src/index.ts';
import { createJsonContent, createReference, loadApi } from './documents.ts';

const book = createJsonContent(createReference('Book'));
const document = await loadApi(
  {
    '/books/{id}': { get: { responses: { 200: book, 404: {} } }, delete: { responses: { 204: {} } } },
    '/latest': { get: { responses: { 200: book } } },
  },
  { Book: { properties: { title: { type: 'string' }, counts: { additionalProperties: { type: 'integer' } } } } },
);

async function createFixture(body, requests = {}) {
  const state = { body, status: 200 };
  const { url } = await startServer((_, response) => {
    response.statusCode = state.status;
    return state.body;
  });
  const root = createBruCollection({
    book: { url: '{{base}}/books/1' },
    latest: { url: '{{base}}/latest' },
    ...requests,
  });
  async function runWithContract({ minCoverage, updateBaseline, ...options } = {}) {
    const collection = await openCollection(root);
    const validator = await createContractValidator(document, { collection, minCoverage, updateBaseline });
    const result = await runCollection(collection, { variables: { base: url }, validators: [validator], ...options });
    if (updateBaseline) await validator.saveBaseline(result);
    return result;
  }
  return { state, root, run: runWithContract, file: join(root, 'contract-baseline.json') };
}

test('violations fail their requests, and are grouped by cause', async () => {
  const { run } = await createFixture({ title: null });
  const { summary, contract } = await run();
  expect(summary).toMatchObject({ ok: false, failed: 2 });
  expect(contract.violations).toMatchObject([
    {
      pointer: '/title',
      message: 'expected string, got null',
      operations: ['GET /books/{id}', 'GET /latest'],
      requests: ['book.bru', 'latest.bru'],
    },
  ]);
  expect(contract.coverage.operationCounts).toEqual({
    total: 3,
    passed: 0,
    failed: 2,
    'not-exercised': 1,
    succeeded: 2,
  });
});

test('the baseline accepts the same violations with other data, and no new one', async () => {
  const { state, run, file } = await createFixture({ counts: { alice: 'first-value' } });
  const update = await run({ updateBaseline: true });
  expect(update).toMatchObject({ summary: { ok: true }, contract: { baseline: { update: { added: 2, removed: 0 } } } });
  expect(readFileSync(file, 'utf8')).toBe(`{
  "version": 1,
  "violations": [
    {"operation":"GET /books/{id}","status":200,"pointer":"/counts/*","rule":"type","actualType":"string"},
    {"operation":"GET /latest","status":200,"pointer":"/counts/*","rule":"type","actualType":"string"}
  ]
}
`);
  state.body = { counts: { bob: 'second-value' } };
  expect(await run()).toMatchObject({ summary: { ok: true }, contract: { baseline: { knownCount: 2, stale: [] } } });
  state.body = { counts: { bob: null } };
  expect((await run()).summary).toMatchObject({ ok: false, failed: 2 });
});

test('a partial run reports and removes only the stale entries of what it exercised', async () => {
  const { state, root, run } = await createFixture({ title: 1 });
  await run({ updateBaseline: true });
  state.status = 500;
  await run({ updateBaseline: true, requests: ['book'] });
  Object.assign(state, { status: 200, body: {} });
  const partial = await run({ requests: ['book'] });
  expect(partial.summary.ok).toBe(true);
  expect(partial.contract.baseline.stale).toMatchObject([{ operation: 'GET /books/{id}', status: 200 }]);
  await run({ updateBaseline: true, requests: ['book'] });
  expect(await readBaseline(root)).toMatchObject([
    { operation: 'GET /books/{id}', status: 500 },
    { operation: 'GET /latest' },
  ]);
  await run({ updateBaseline: true });
  expect(await readBaseline(root)).toEqual([]);
});

test('minCoverage fails a run whose requests pass', async () => {
  const { run } = await createFixture({});
  const { summary, contract } = await run({ minCoverage: 66.7 });
  expect(summary).toMatchObject({ ok: false, failed: 0 });
  expect(contract.coverage.percent).toBe(66.6);
  expect(contract.coverage.operations[0].statuses).toEqual([
    { status: '200', state: 'passed' },
    { status: '404', state: 'not-exercised' },
  ]);
  expect((await run({ minCoverage: 66.6 })).summary.ok).toBe(true);
  await expect(run({ minCoverage: 101 })).rejects.toMatchObject({ code: 'INVALID_OPTIONS' });
});

test('a documented error status that nothing expects still fails the run', async () => {
  const { state, run } = await createFixture({});
  state.status = 404;
  expect((await run({ requests: ['book'] })).summary).toMatchObject({ ok: false, uncheckedErrors: 1 });
});

test('no secret is in a violation, as a value or as a key', async () => {
  const [secret, token] = ['planted-value-1', 'issued-token-value-2'];
  const body = { access_token: token, counts: { [secret]: `${secret} ${token}` }, padding: 'x'.repeat(20_000) };
  const { run } = await createFixture(body);
  const result = await run({ secrets: { key: secret }, keepBodies: false });
  expect(result.groups[0].results[0].checks[0]).toMatchObject({ actual: '[secret] [secret]' });
  expect(JSON.stringify(result)).not.toMatch(/planted-value|issued-token/);
});

test('a baseline may have a BOM and CRLF; a malformed or linked one is an error', async () => {
  const { root, file } = await createFixture({});
  writeFileSync(file, '\uFEFF{\r\n"version": 1, "violations": []}');
  expect(await readBaseline(root)).toEqual([]);
  for (const text of ['<<<<<<<', 'null', '{"version":2,"violations":[]}', '{"version":1,"violations":[{}]}']) {
    writeFileSync(file, text);
    await expect(readBaseline(root)).rejects.toMatchObject({ code: 'INVALID_BASELINE' });
  }
  const linking = createTemporaryDirectory();
  symlinkSync(file, join(linking, 'contract-baseline.json'));
  await expect(readBaseline(linking)).rejects.toThrow('must be a regular file');
});
