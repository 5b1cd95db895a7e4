import { createBruCollection, startServer } from '@kennel/test-kit';
import { describe, expect, test } from 'vitest';
import { runForResults } from './support.ts';

const FAIL = 'expect(1).to.equal(2)';

async function runTests(sandbox, bodies: string[]) {
  const { url } = await startServer();
  const requests = bodies.map((body, index) => [
    `r${index}`,
    { url, tests: `const url = '${url}';\ntest('a', async () => { ${body} });` },
  ]);
  return runForResults(createBruCollection(Object.fromEntries(requests)), { sandbox });
}

describe.each(['safe', 'developer'])('in %s mode', (sandbox) => {
  test('a failure in a callback that the test does not await fails its own request, with its line', async () => {
    const bodies = [
      `Promise.resolve().then(() => ${FAIL})`,
      `setTimeout(() => ${FAIL}, 20)`,
      `setTimeout(() => setTimeout(() => ${FAIL}, 5), 5)`,
      `const timer = setInterval(() => { clearInterval(timer); ${FAIL} }, 20)`,
      `bru.sleep(20).then(() => ${FAIL})`,
      `bru.sendRequest({ url }, () => ${FAIL})`,
      `[1].forEach(async () => { await null; ${FAIL} })`,
      `setTimeout(() => test('late', () => ${FAIL}), 20)`,
      ...(sandbox === 'developer'
        ? [
            `setImmediate(() => setImmediate(() => ${FAIL}))`,
            `fetch(url).then((response) => response.json()).then(() => ${FAIL})`,
            `fetch(url).then(() => ${FAIL})`,
            `require('fs').promises.readFile('bruno.json').then(() => ${FAIL})`,
            `require('timers/promises').setTimeout(20).then(() => ${FAIL})`,
          ]
        : []),
    ];
    const all = await runTests(sandbox, bodies);
    for (const [index, { outcome, checks }] of all.entries()) {
      expect([outcome, checks.at(-1)], bodies[index]).toMatchObject([
        'failed',
        { error: 'expected 1 to equal 2', place: { line: 15 } },
      ]);
    }
  });

  test('an error that keeps such a callback from reaching its check fails too', async () => {
    const [result] = await runTests(sandbox, ['setTimeout(() => expect(res.body.none.id).to.equal(1), 1)']);
    expect(result.outcome).toBe('failed');
  });

  test('passing callbacks, cleared timers and handled rejections pass', async () => {
    const all = await runTests(sandbox, [
      'setTimeout(() => expect(1).to.equal(1), 5)',
      `clearTimeout(setTimeout(() => ${FAIL}, 1e6))`,
      `Promise.resolve().then(() => ${FAIL}).catch(() => {})`,
    ]);
    expect(all.map(({ outcome, logs }) => [outcome, logs])).toEqual(Array(3).fill(['passed', []]));
  });
});

test('in safe mode a rejection can get its handler after a wait', async () => {
  const body = "const early = Promise.reject(new Error('no')); await bru.sleep(5); await early.catch(() => {})";
  expect(await runTests('safe', [body])).toMatchObject([{ outcome: 'passed', logs: [] }]);
});

test('in developer mode a timer that an earlier script left open neither delays nor hides a check', async () => {
  const { url } = await startServer();
  const root = createBruCollection({
    first: {
      url,
      'script:pre-request': "require('timers').setInterval(() => {}, 1e6);",
      tests: "test('a', () => {});",
    },
    second: { url, tests: `setTimeout(() => ${FAIL}, 20);` },
  });
  expect(await runForResults(root, { sandbox: 'developer' })).toMatchObject([
    { outcome: 'passed', logs: [] },
    { outcome: 'failed' },
  ]);
});

test('an interval that is never cleared does not block the run', async () => {
  const body = ['setInterval(() => {}, 100)'];
  const [[safe], [developer]] = await Promise.all([runTests('safe', body), runTests('developer', body)]);
  expect([safe.outcome, developer.outcome]).toEqual(['passed', 'passed']);
  expect(developer.logs).toEqual([{ level: 'warn', text: expect.stringContaining('left a timer') }]);
});
