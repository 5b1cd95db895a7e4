import { join } from 'node:path';
import { createBruCollection, createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { readRows } from '../src/index.ts';
import { runForResults, runInline } from './support.ts';

const ID = '1234567890123456789';
const VALUES = { id: ID, user: `{"id":${ID},"rate":0.12345678901234567891,"age":30}` };

test.each([
  [{ dataFile: 'values.json' }, `[{"id":${VALUES.id},"user":${VALUES.user}}]`, "bru.runner.iterationData.get('id')"],
  [
    { environmentFile: 'values.json' },
    `{"variables":[{"name":"id","value":${VALUES.id}},{"name":"user","value":${VALUES.user}}]}`,
    "bru.getEnvVar('id')",
  ],
])('a long number from %j keeps its digits', async (options, content, getter) => {
  const { url, received } = await startServer();
  const root = createBruCollection({
    json: {
      url: `${url}/{{id}}/{{user.id}}`,
      method: 'post',
      'body:json': '{"id":{{id}},"user":{{user}}}',
      'script:pre-request': `req.setHeader('x-id', ${getter});`,
    },
    graphql: { url, method: 'post', 'body:graphql': '{ a }', 'body:graphql:vars': '{"id": {{id}}}' },
    'values.json': content,
  });
  await runForResults(root, options);
  const [json, graphql] = received;
  expect([json.url, json.headers['x-id']]).toEqual([`/${ID}/${ID}`, ID]);
  expect(String(json.body)).toBe(`{"id":${ID},"user":${VALUES.user}}`);
  expect(String(graphql.body)).toContain(`"variables":{"id":${ID}}`);
});

test('a long number under a credential name is masked', async () => {
  const { url } = await startServer();
  const root = createBruCollection({ login: { url: `${url}/{{password}}` }, 'rows.json': `[{"password":${ID}}]` });
  expect(JSON.stringify(await runInline(root, { dataFile: 'rows.json' }))).not.toContain(ID);
});

test.each([
  ['[\n  {"a": 1},\n  {"a": hunter2}\n]', 3, 9],
  ['\uFEFF[\r\n  {"a": "hunter2"},\r\n]', 3, 1],
  ['[\n  {"a": "hunter2"}\n  {"a": 2}]', 3, 3],
  ['[\n  {"hunter2":', 2, 14],
])('the syntax error in %j has its line and column, and no quotation', async (content, line, column) => {
  const directory = createTemporaryDirectory({ 'rows.json': content });
  const error = await readRows(join(directory, 'rows.json')).catch((thrown) => thrown);
  expect(error.place).toMatchObject({ line, column });
  expect(error.message + JSON.stringify(error)).not.toContain('hunter2');
});

test('a syntax error in a JSON environment has its line and column', async () => {
  const root = createBruCollection({ 'dev.json': '{\n  "variables": [\n    x\n  ]\n}' });
  await expect(runInline(root, { environmentFile: 'dev.json' })).rejects.toMatchObject({
    place: { line: 3, column: 5 },
  });
});
