import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { runInline } from './support.ts';

/** `a` and `d` each write `id` before they read it. `c` reads the `token` that `b` writes. */
async function runTwoShards(getOptions) {
  const { url } = await startServer();
  const createWriter = (name) => ({ url, 'vars:post-response': { [name]: 'res.status' } });
  const createReader = (name) => ({ url: `${url}/{{${name}}}` });
  const root = createBruCollection({
    'a/write': createWriter('id'),
    'a/read': createReader('id'),
    'b/login': createWriter('token'),
    'c/read': createReader('token'),
    'd/write': createWriter('id'),
    'd/read': createReader('id'),
  });
  return Array.fromAsync([1, 2], (index) => runInline(root, { shard: { index, count: 2 }, ...getOptions(index) }));
}

const listFolders = ({ groups }) => [...new Set(groups[0].results.map(({ path }) => path[0]))].join('');

test.each([
  ['share a shard if one sets an unset variable of the other', {}, ['ad', 'bc']],
  ['are split if the variable has a value', { variables: { token: 't' } }, ['ac', 'bd']],
  ['are split if the setup sets the variable', { setup: ['b'] }, ['bad', 'bc']],
  ['are split if each shard adds its prerequisites', { prerequisites: true }, ['abc', 'bd']],
])('two folders %s', async (_, options, expected) => {
  expect((await runTwoShards(() => options)).map(listFolders)).toEqual(expected);
});

test('shards that split the folders differently have different plan hashes', async () => {
  const [first, second] = await runTwoShards((index) => (index === 1 ? { variables: { token: 't' } } : {}));
  expect(first.shard.planHash).not.toBe(second.shard.planHash);
});
