import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createFileReporter, createReporterMultiplexer, renderReport } from '../src/index.ts';
import { MIXED_OUTCOME_FILES, runFiles } from './support.ts';

const EVENT_TYPES = ['run-start', ...Array(5).fill('request-end'), 'run-end'];

function throwError({ type }) {
  throw new Error(type);
}

test('reporters that throw or reject affect neither the run nor the other reporters', async () => {
  const receivedTypes = [];
  let junit: string;
  const { onEvent, failures } = createReporterMultiplexer({
    throwing: {
      onEvent(event) {
        receivedTypes.push(event.type);
        throwError(event);
      },
    },
    rejecting: { onEvent: async (event) => throwError(event) },
    thenable: { onEvent: ({ type }) => Object.fromEntries([['then', (_, reject) => reject(new Error(type))]]) },
    json: createFileReporter({ format: 'json', write: () => Promise.reject(new Error('disk full')) }),
    junit: createFileReporter({
      format: 'junit',
      async write(chunks) {
        junit = (await Array.fromAsync(chunks)).join('');
      },
    }),
  });
  const run = await runFiles(MIXED_OUTCOME_FILES, { onEvent });

  expect(run).toMatchObject({ summary: { total: 5, passed: 2 }, warnings: [] });
  expect(junit).toBe(await renderReport('junit', run));
  expect(receivedTypes).toEqual(EVENT_TYPES);
  expect(Object.fromEntries(failures)).toEqual({
    throwing: new Error('run-start'),
    rejecting: new Error('run-start'),
    thenable: new Error('run-start'),
    json: new Error('disk full'),
  });
});

test('an async reporter receives events one at a time, and delays no other reporter', async () => {
  const runEnd = Promise.withResolvers();
  const calls = [];
  const { onEvent } = createReporterMultiplexer({
    blocked: {
      async onEvent({ type }) {
        calls.push(type);
        await runEnd.promise;
        await setImmediate();
        calls.push('returned');
      },
    },
    synchronous: { onEvent: ({ type }) => type === 'run-end' && runEnd.resolve() },
  });
  await runFiles(MIXED_OUTCOME_FILES, { onEvent });
  expect(calls).toEqual(EVENT_TYPES.flatMap((type) => [type, 'returned']));
});

test('a listener that throws without a multiplexer becomes a warning in the reports', async () => {
  const run = await runFiles(MIXED_OUTCOME_FILES, { onEvent: throwError });
  expect(run.summary).toMatchObject({ total: 5, passed: 2 });
  expect(await renderReport('html', run)).toContain('listener failed on run-start');
});
