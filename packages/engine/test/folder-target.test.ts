import { join } from 'node:path';
import { createBruCollection, renderBruBlocks, startServer } from '@kennel/test-kit';
import { expect, onTestFinished, test } from 'vitest';
import { createRunner, runCollection } from '../src/index.ts';

test('a folder inside a collection runs with the root, its environment and its shared settings', async () => {
  const { url, received } = await startServer();
  const root = createBruCollection({
    'orders/list': { url: '{{base}}/list' },
    'orders/old/archive': { url: '{{base}}/archive' },
    list: { url: '{{base}}/outside' },
    'collection.bru': renderBruBlocks({ headers: { 'x-shared': 1 } }),
    'environments/dev.bru': renderBruBlocks({ vars: { base: url } }),
  });
  const directory = join(root, 'orders');
  const options = { environment: 'dev' };
  const runner = createRunner();
  onTestFinished(() => runner.close());
  const takeUrls = () => received.splice(0).map((request) => request.url);

  const { summary, warnings } = await runCollection(directory, options);
  expect([summary.ok, warnings, received[0].headers['x-shared']]).toEqual([true, [], '1']);
  expect(takeUrls()).toEqual(['/archive', '/list']);

  await runner.runCollection(directory, { ...options, groups: [{ requests: ['list'] }, {}] });
  expect(takeUrls()).toEqual(['/list', '/archive', '/list']);
  await runner.runCollection(join(directory, 'list.bru'), options);
  await runner.runRequest(directory, 'list', options);
  expect(takeUrls()).toEqual(['/list', '/list']);
  expect((await runner.describe(directory, options)).signatures).toHaveLength(2);
  await expect(runCollection(join(root, 'ordres'))).rejects.toThrow('ordres');
});
