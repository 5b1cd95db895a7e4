import { expect, test } from 'vitest';
import { generateTemporarySuite, listFailures, runSuite, startApi } from './support.ts';

const listPassedPaths = ({ groups }) =>
  groups[0].results.filter(({ outcome }) => outcome === 'passed').map(({ path }) => path);

test('the shards of a suite run every request of the unsharded run, and delete what they create', async () => {
  const api = await startApi();
  const { root } = await generateTemporarySuite(api.document);
  const initialData = api.getSnapshot();
  const unsharded = await runSuite(root, api);
  const shards = await Array.fromAsync([1, 2, 3], (index) => runSuite(root, api, { shard: { index, count: 3 } }));
  expect(shards.flatMap(listFailures)).toEqual([]);
  expect(shards.flatMap(listPassedPaths).sort()).toEqual(listPassedPaths(unsharded).sort());
  expect(api.getSnapshot()).toEqual(initialData);
});

test('a list check is skipped if its resource was never created', async () => {
  const api = await startApi();
  const { root } = await generateTemporarySuite(api.document, { tags: ['users'] });
  const { groups } = await runSuite(root, api, { requests: ['6 Clean up'] });
  const listChecks = groups[0].results.filter(({ name }) => name.startsWith('List excludes'));
  expect(listChecks.map(({ outcome }) => outcome)).toEqual(['skipped']);
});
