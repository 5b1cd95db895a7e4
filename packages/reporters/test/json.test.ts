import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderReport } from '../src/index.ts';
import { formatRequestFile, MIXED_OUTCOME_FILES, runFiles, runWithRunErrors, STATUS_OK } from './support.ts';

const renderParsedReport = async (result, omissions = {}) => JSON.parse(await renderReport('json', result, omissions));

test('has the results and the summary of bru', async () => {
  const result = await runFiles(MIXED_OUTCOME_FILES);
  const [{ iterationIndex, results, summary }] = await renderParsedReport(result);
  expect(iterationIndex).toBe(0);
  expect(results.map(({ status }) => status)).toEqual(['pass', 'pass', 'error', 'skipped', 'pass']);
  expect(results[0]).toMatchObject({
    test: { filename: 'a-pass.bru' },
    name: 'Passes',
    path: 'a-pass',
    suitename: join(result.collection.root, 'a-pass'),
    request: { method: 'POST', data: '{"sku":"lead"}' },
    response: { status: 200, data: { user: { name: 'Ada' } }, headers: { 'x-trace': 'trace-77' } },
    error: null,
    assertionResults: [{ lhsExpr: 'res.status', rhsExpr: 'eq 200', rhsOperand: '200', operator: 'eq', status: 'pass' }],
  });
  expect(results[1].testResults).toMatchObject([
    { description: 'is an admin', status: 'fail', expected: { role: 'admin' }, actual: { role: 'reader' } },
  ]);
  expect(summary).toMatchObject({
    totalRequests: 5,
    passedRequests: 2,
    failedRequests: 1,
    errorRequests: 1,
    skippedRequests: 1,
    passedAssertions: 2,
    failedTests: 1,
  });
});

test('has an entry for each iteration', async () => {
  const iterations = await renderParsedReport(
    await runFiles({ 'a.bru': formatRequestFile('A', '/', STATUS_OK) }, { iterations: 2 }),
  );
  expect(iterations.map(({ iterationIndex, results }) => [iterationIndex, results[0].iterationIndex])).toEqual([
    [0, 0],
    [1, 1],
  ]);
});

test('counts a missing request and a group error as errors', async () => {
  const groups = await renderParsedReport(await runWithRunErrors());
  expect(groups.map(({ summary }) => summary.errorRequests)).toEqual([1, 1]);
});

test.each(['json', 'html'])('the %s report omits only the specified fields', async (format) => {
  const result = await runFiles({ 'a.bru': MIXED_OUTCOME_FILES['a-pass.bru'] });
  const listPresentMarkers = async (omissions) => {
    const text = await renderReport(format, result, omissions);
    return ['trace-77', 'bruno-runtime', 'sku', 'reader'].filter((marker) => text.includes(marker)).join(' ');
  };
  expect(await listPresentMarkers({})).toBe('trace-77 bruno-runtime sku reader');
  expect(await listPresentMarkers({ headers: ['X-Trace'] })).toBe('bruno-runtime sku reader');
  expect(await listPresentMarkers({ headers: true })).toBe('sku reader');
  expect(await listPresentMarkers({ requestBody: true })).toBe('trace-77 bruno-runtime reader');
  expect(await listPresentMarkers({ responseBody: true })).toBe('trace-77 bruno-runtime sku');
});
