import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { runCollection } from '../src/index.ts';

test('a credential that a passing test copies from a long body into its name is masked', async () => {
  const token = 'k9Qz7Lm2Xw4Rt8Yp';
  const server = await startServer(() => ({ token, padding: '.'.repeat(20_000) }));
  const tests = `test('has a token', () => {}); test('is ' + res.body.token, () => {});`;
  const run = await runCollection(createBruCollection({ login: { url: server.url, tests } }));
  const descriptions = run.groups[0].results[0].checks.map(({ description }) => description);
  expect(descriptions).toEqual(['has a token', 'is [secret]']);
});
