import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient } from './support/kennel.ts';

const measureJson = (result) => JSON.stringify(result).length;

async function createSuiteFixture(length, shouldFail = () => false) {
  const server = await startServer(({ url }) => ({
    url,
    items: Array.from({ length: 100 }, (_, id) => ({ id, name: `é ${id}` })),
  }));
  const requests = Array.from({ length }, (_, index) => [
    `r${index}`,
    {
      url: `${server.url}/${index}`,
      assert: { 'res.status': shouldFail(index) ? 'eq 201' : 'eq 200', 'res.body.items': 'isArray' },
    },
  ]);
  return {
    server,
    ...(await connectClient([createBruCollection(Object.fromEntries(requests)), '--allow-host', 'localhost'])),
  };
}

test('a passing run of 300 requests returns under 3,000 characters', async () => {
  const result = await (await createSuiteFixture(300)).callTool('run_collection');
  expect(result.summary).toMatchObject({ ok: true, passed: 300, tests: { passed: 600 } });
  expect(result.omitted).toMatch(/^300 passing.*read_response/);
  expect(measureJson(result)).toBeLessThan(3_000);
});

test('a passing run has one line for each of a few requests, and none for many', async () => {
  const { callTool } = await createSuiteFixture(18);
  const result = await callTool('run_collection');
  expect(result).toMatchObject({ summary: { ok: true, passed: 18 }, groups: [{ results: [] }] });
  expect(measureJson(result)).toBeLessThan(600);
  expect((await callTool('run_collection', { requests: ['r3'] })).groups[0].results).toEqual([
    { name: 'r3', path: 'r3.bru', outcome: 'passed', status: 200 },
  ]);
});

test('the detail of passing results is omitted first, in order', async () => {
  const { callTool } = await createSuiteFixture(12, (index) => index === 5);
  const listIncludedParts = async (maxResultChars) => {
    const result = await callTool('run_collection', { maxResultChars });
    expect(measureJson(result)).toBeLessThanOrEqual(maxResultChars);
    const { results } = result.groups[0];
    const passing = results.find(({ outcome }) => outcome === 'passed');
    expect(results.find(({ outcome }) => outcome === 'failed').response_body_truncated).toBe(false);
    return [passing?.response_body, passing?.tests, passing, result.omitted].map(Boolean);
  };
  expect(await listIncludedParts(60_000)).toEqual([true, true, true, false]);
  expect(await listIncludedParts(8_000)).toEqual([false, true, true, true]);
  expect(await listIncludedParts(6_200)).toEqual([false, false, true, true]);
  expect(await listIncludedParts(5_000)).toEqual([false, false, false, true]);
});

test('failures stay within the budget, and read_response returns the omitted results', async () => {
  const { callTool, callToolExpectingError, server } = await createSuiteFixture(300, (index) => index % 2 === 1);
  for (const maxResultChars of [1_000, 2_500])
    expect(measureJson(await callTool('run_collection', { maxResultChars }))).toBeLessThanOrEqual(maxResultChars);

  const result = await callTool('run_collection');
  const { runId, groups } = result;
  expect(measureJson(result)).toBeLessThanOrEqual(12_000);
  expect(result.summary).toMatchObject({ passed: 150, failed: 150 });
  expect(groups[0].results[0]).toMatchObject({
    path: 'r1.bru',
    request: {},
    response_outline: '{url:string,items:[100×{id:number,name:string}]}',
  });
  expect(groups[0].results[10].tests).toMatchObject([{ expected: 201, actual: 200 }]);
  expect(result.omitted).toMatch(/150 passing.*\d+ later failures/);

  const requestCount = server.received.length;
  const page = await callTool('read_response', { runId, offset: 100 });
  expect(page).toMatchObject({
    total: 300,
    next_offset: 200,
    results: expect.arrayContaining([{ id: '#299', group: 0, path: 'r299.bru', outcome: 'failed', status: 200 }]),
  });
  const fullResult = await callTool('read_response', { runId, request: '#298' });
  expect(fullResult.tests).toHaveLength(2);
  expect((await callTool('read_response', { runId, request: 'r298', query: 'items[7].name' })).response_body).toBe(
    '"é 7"',
  );

  let body = '';
  for (let offset = 0; offset !== undefined;) {
    const part = await callTool('read_response', { runId, request: 'r298.bru', offset, maxBodyBytes: 333 });
    body += part.response_body;
    offset = part.next_offset;
  }
  expect(body).toBe(fullResult.response_body);
  expect((await callToolExpectingError('read_response', { runId, request: 'r298', query: 'nope' })).remedy).toContain(
    'items:[100×',
  );
  expect((await callToolExpectingError('read_response', { runId: 'gone' })).candidates).toContain(runId);
  expect(server.received).toHaveLength(requestCount);
});

test('many rows fit too, and the failing one is shown', async () => {
  const server = await startServer();
  const root = createBruCollection({ a: { url: `${server.url}/{{n}}`, assert: { 'res.body.url': 'neq /700' } } });
  const { callTool } = await connectClient([root, '--allow-host', 'localhost']);
  const result = await callTool('run_collection', {
    data: Array.from({ length: 1000 }, (_, n) => ({ n })),
    parallel: true,
  });
  expect(result.groups).toMatchObject([{ iterationIndex: 700, results: [{ outcome: 'failed' }] }]);
  expect((await callTool('read_response', { runId: result.runId, group: 3 })).url).toBe(`${server.url}/3`);
});

test('includeResponseBody disables the default budget', async () => {
  const result = await (await createSuiteFixture(20)).callTool('run_collection', { includeResponseBody: true });
  expect(result.groups[0].results.filter(({ response_body }) => response_body)).toHaveLength(20);
});
