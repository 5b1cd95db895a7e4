import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { runInline } from './support.ts';

async function createCollection() {
  const server = await startServer();
  return createBruCollection({ a: { url: `${server.url}/{{missing}}` }, b: { url: server.url } });
}

test('run-end is the last event, and carries the result', async () => {
  const events = [];
  const result = await runInline(await createCollection(), { onEvent: (event) => events.push(event) });
  expect(events.map(({ type }) => type)).toEqual(['run-start', 'request-end', 'request-end', 'run-end']);
  expect(events.at(-1).run).toBe(result);
  const { warnings, warningDetails } = result.groups[0].results[0];
  expect(warningDetails).toEqual([{ code: 'VARIABLE_UNDEFINED', message: warnings[0] }]);
});

test.for([
  [
    'throws',
    () => {
      throw new Error('no hunter2-secret');
    },
    'run-start',
  ],
  ['rejects', () => Promise.reject(new Error('no hunter2-secret')), 'run-start'],
  ['rejects on run-end', ({ type }) => type === 'run-end' && Promise.reject(new Error('no hunter2-secret')), 'run-end'],
])('a listener that %s causes one masked warning, and the run passes', async ([, onEvent, type]) => {
  const result = await runInline(await createCollection(), { onEvent, secrets: { token: 'hunter2-secret' } });
  expect(result.summary).toMatchObject({ ok: true, passed: 2 });
  expect(result.warningDetails).toEqual([{ code: 'LISTENER_FAILED', message: result.warnings[0] }]);
  expect(result.warnings[0]).toContain(`failed on ${type}`);
  expect(result.warnings[0]).not.toContain('hunter2');
});
