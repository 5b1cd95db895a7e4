import { expect, test } from 'vitest';
import { createFileReporter, createTerminalReporter, REPORT_FORMATS, renderReport } from '../src/index.ts';
import { formatBlock, formatRequestFile, MIXED_OUTCOME_FILES, runFiles, runWithRunErrors } from './support.ts';

/** Returns a run with 3 response bodies, and a counter of the reads of those bodies. */
async function runWithReadCounter() {
  const run = await runFiles({ 'a.bru': formatRequestFile('A', '/') }, { iterations: 3 });
  const counter = { readCount: 0 };
  for (const [result] of run.groups.map(({ results }) => results)) {
    const { body, ...response } = result.response;
    result.response = Object.defineProperty(response, 'body', {
      enumerable: true,
      get() {
        counter.readCount++;
        return body;
      },
    });
  }
  return { run, counter };
}

test.each(['json', 'html'])('the %s reporter reads each body once, when its chunk is requested', async (format) => {
  const { run, counter } = await runWithReadCounter();
  const readCounts = [];
  const write = async (chunks) => {
    for await (const chunk of chunks) if (chunk.includes('reader')) readCounts.push(counter.readCount);
  };
  await createFileReporter({ format, write }).onEvent({ type: 'run-end', run });
  expect([readCounts, counter.readCount]).toEqual([[1, 2, 3], 3]);
});

test('the terminal, JUnit and reports that omit bodies read none', async () => {
  const { run, counter } = await runWithReadCounter();
  const terminal = createTerminalReporter({ write() {}, color: false, progress: true, verbose: true, root: '.' });
  for (const group of run.groups) terminal.onEvent({ type: 'request-end', group, result: group.results[0] });
  terminal.onEvent({ type: 'run-end', run });
  await renderReport('junit', run);
  for (const format of REPORT_FORMATS) await renderReport(format, run, { responseBody: true });
  expect(counter.readCount).toBe(0);
});

test('the JSON chunks concatenate to the output of JSON.stringify', async () => {
  const emptyRun = await runFiles({});
  const runs = [await runFiles(MIXED_OUTCOME_FILES, { iterations: 2 }), await runWithRunErrors(), emptyRun];
  for (const run of [...runs, { ...emptyRun, groups: [] }]) {
    const text = await renderReport('json', run);
    expect(text).toBe(JSON.stringify(JSON.parse(text), null, 2));
  }
});

test('the JUnit report of an empty run has an empty root element', async () => {
  expect(await renderReport('junit', await runFiles({}))).toBe('<?xml version="1.0"?>\n<testsuites/>');
});

test.each(['json', 'html'])('the %s reporter masks a secret in a body that precedes its first use', async (format) => {
  const secret = 'f3a9c1d27be84e06';
  const files = {
    'a.bru': formatRequestFile('A', '/echo'),
    'b.bru': formatRequestFile(
      'B',
      '/',
      formatBlock('script:pre-request', `req.setHeader('Authorization', 'Bearer ${secret}')`),
    ),
  };
  let report: string;
  const write = async (chunks) => {
    report = (await Array.fromAsync(chunks)).join('');
  };
  const { onEvent } = createFileReporter({ format, write });
  await runFiles(files, { responseBodies: { '/echo': `before ${secret} after` }, onEvent });
  expect(report).toContain('before [secret] after');
  expect(report).not.toContain(secret);
});
