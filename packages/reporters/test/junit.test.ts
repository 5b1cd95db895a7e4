import * as fc from 'fast-check';
import { parse } from 'junit2json';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { renderReport } from '../src/index.ts';
import {
  formatBlock,
  formatRequestFile,
  MIXED_OUTCOME_FILES,
  runEchoRequest,
  runFiles,
  runWithRunErrors,
  STATUS_OK,
} from './support.ts';

/** Renders the JUnit report of `result`, checks that it is well-formed XML, and returns the parsed suites. */
async function parseSuites(result) {
  const xml = await renderReport('junit', result);
  new SaxesParser().write(xml).close();
  return (await parse(xml))?.testsuite ?? [];
}

test('has a suite for each request and a case for each check, and no host name', async () => {
  const [passes, fails, breaks, skips] = await parseSuites(await runFiles(MIXED_OUTCOME_FILES));
  expect(passes).toEqual({
    name: 'Passes',
    file: 'a-pass.bru',
    errors: 0,
    failures: 0,
    skipped: 0,
    tests: 1,
    timestamp: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}$/),
    time: expect.any(Number),
    testcase: [
      { name: 'res.status eq 200', status: 'pass', classname: 'a-pass', file: 'a-pass.bru', time: expect.any(Number) },
    ],
  });
  expect(fails).toMatchObject({ tests: 2, failures: 1, errors: 0 });
  expect(fails.testcase[1]).toMatchObject({
    name: 'is an admin',
    status: 'fail',
    failure: [{ type: 'failure', message: expect.stringContaining('to deeply equal'), inner: expect.any(String) }],
  });
  expect(breaks).toMatchObject({
    tests: 1,
    errors: 1,
    testcase: [{ name: 'Test suite has no errors', status: 'fail', error: [{ type: 'error' }] }],
  });
  expect(skips).toMatchObject({ tests: 0, errors: 0, failures: 0 });
  expect(JSON.stringify(skips.skipped)).toContain('Request Skipped');
});

test('orders the cases as bru does', async () => {
  const scripts = ['script:pre-request', 'script:post-response', 'tests'].map((name) =>
    formatBlock(name, `test("${name}", () => {})`),
  );
  const [{ testcase }] = await parseSuites(
    await runFiles({ 'a.bru': formatRequestFile('A', '/', scripts.join('') + STATUS_OK) }),
  );
  expect(testcase.map(({ name }) => name)).toEqual([
    'res.status eq 200',
    'script:pre-request',
    'tests',
    'script:post-response',
  ]);
});

test('a request without checks has one skipped case', async () => {
  expect(await parseSuites(await runFiles({ 'a.bru': formatRequestFile('A', '/') }))).toMatchObject([
    { tests: 1, skipped: 1, testcase: [{ skipped: [{ message: 'The request ran, but has no test or assertion' }] }] },
  ]);
});

test('marks the requests skipped by bail', async () => {
  const suites = await parseSuites(await runFiles(MIXED_OUTCOME_FILES, { bail: true }));
  expect(suites.map((suite) => JSON.stringify(suite).includes('due to bail'))).toEqual([
    false,
    false,
    true,
    true,
    true,
  ]);
});

test('an unparsable file, a missing request and a group error are each a suite with an error', async () => {
  expect((await parseSuites(await runWithRunErrors())).map(({ name, errors }) => [name, errors])).toEqual([
    ['Passes [alice]', 0],
    ['Unparsable file: ok/broken.bru', 1],
    ['Missing request: ok/pas.bru [alice]', 1],
    ['Group error [bob]', 1],
  ]);
});

test('suite names include the iteration number', async () => {
  const suites = await parseSuites(
    await runFiles({ 'a.bru': formatRequestFile('A', '/', STATUS_OK) }, { iterations: 2 }),
  );
  expect(suites.map(({ name }) => name)).toEqual(['A [iteration #1]', 'A [iteration #2]']);
});

test('a cancelled run has a suite with an error', async () => {
  const controller = new AbortController();
  const onEvent = ({ type }) => type === 'request-end' && controller.abort();
  const suites = await parseSuites(await runFiles(MIXED_OUTCOME_FILES, { signal: controller.signal, onEvent }));
  expect(suites.at(-1)).toMatchObject({ name: 'Cancelled run', errors: 1 });
});

test('escapes markup and control characters from a response', async () => {
  const [{ testcase }] = await parseSuites(await runEchoRequest('a\0\x1b[31m\uffff"/><x>&amp;]]>\n\t🐕'));
  expect(testcase[0].name).toBe('a\\u0000\\u001b[31m\\uffff"/><x>&amp;]]>\n\t🐕');
});

test('any text gives well-formed XML', async () => {
  const result = await runEchoRequest('text');
  const [request] = result.groups[0].results;
  const unit = fc.oneof(fc.nat(0xa0), fc.nat(0xffff), fc.constantFrom(0xd800, 0xdc00, 0xfffe, 0xffff));
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: unit.map((code) => String.fromCharCode(code)) }), async (text) => {
      request.name = text;
      Object.assign(request.checks[0], { description: text, error: text, place: { file: text, line: 1 } });
      expect(await parseSuites(result)).toMatchObject([{ failures: 1 }]);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test('the text of a failure has the cause, expected and actual values, and that of an error has its message', async () => {
  const files = {
    ...MIXED_OUTCOME_FILES,
    'f.bru': formatRequestFile('F', '/', formatBlock('assert', 'res.status: gt 500')),
  };
  const suites = await parseSuites(await runFiles(files));
  const texts = suites
    .flatMap(({ testcase = [] }) => testcase.flatMap(({ failure, error }) => failure ?? error ?? []))
    .map(({ inner }) => inner.replace(/127\.0\.0\.1:\d+/g, 'HOST').split('\n'));
  expect(texts).toEqual([
    [
      "expected { name: 'Ada', role: 'reader' } to deeply equal { role: 'admin', name: 'Ada' }",
      'expected: {"role":"admin","name":"Ada"}',
      'actual: {"name":"Ada","role":"reader"}',
      'at b-fail.bru:16',
      'request: GET http://HOST/ → 200 OK',
    ],
    [expect.stringContaining('ECONNRESET'), expect.stringContaining('Check the'), 'request: GET http://HOST/hang-up'],
    ['expected 200 to be above 500', 'expected: gt 500', 'actual: 200', 'at f.bru:12:3', expect.any(String)],
  ]);
});

test('a failed case has a unique name, because GitLab ignores a duplicate', async () => {
  const tests = 'for (const value of [2, 3, 1]) test("is 1", () => expect(value).to.equal(1))';
  const [{ testcase }] = await parseSuites(
    await runFiles({ 'a.bru': formatRequestFile('A', '/', formatBlock('tests', tests)) }),
  );
  expect(testcase.map(({ name }) => name)).toEqual(['is 1', 'is 1 (2)', 'is 1']);
});
