import { createBruCollection } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient, runKennel } from './support/kennel.ts';

function findNonPortableNodes(schema, path) {
  const children = Object.entries({ ...schema.properties, '[]': schema.items, '*': schema.additionalProperties });
  const isPortable = typeof schema.type === 'string' && !schema.anyOf && !schema.oneOf && !schema.$ref;
  return [
    ...(isPortable && (schema.type !== 'array' || schema.items) ? [] : [path]),
    ...children.flatMap(([key, child]) =>
      typeof child === 'object' ? findNonPortableNodes(child, `${path}.${key}`) : [],
    ),
  ];
}

const listNonPortableNodes = (tools) =>
  tools.flatMap(({ name, inputSchema }) => findNonPortableNodes(inputSchema, name));

test('each node of an input schema has one type, and the unlisted forms are still accepted', async () => {
  const { client, callTool } = await connectClient([createBruCollection({ ping: { url: 'localhost', docs: 'text' } })]);
  expect(listNonPortableNodes((await client.listTools()).tools)).toEqual([]);

  await callTool('modify_request', { filePath: 'ping', headers: [{ name: 'a', value: '1' }], docs: null });
  await callTool('modify_request', { filePath: 'ping', headers: { b: 2 } });
  const request = await callTool('read_request', { filePath: 'ping' });
  expect(request.headers).toEqual([
    { name: 'a', value: '1' },
    { name: 'b', value: '2' },
  ]);
  expect(request.docs).toBeUndefined();
});

test('a tool for a request has a portable schema, and a name that fits in 64 characters with a client prefix', async () => {
  const root = createBruCollection({
    [`accounts/${'long name '.repeat(4)}endpoint`]: {
      method: 'post',
      url: 'localhost',
      'body:json': '{ "note": null, "count": {{count}}, "items": [] }',
    },
  });
  const { tools } = await (await connectClient(['--collection', root])).client.listTools();
  expect(Object.keys(tools[0].inputSchema.properties.body.properties)).toEqual(['note', 'count', 'items']);
  expect(listNonPortableNodes(tools)).toEqual([]);
  expect(`mcp__kennel__${tools[0].name}`).toMatch(/^\w{64}$/);
});

test('each resource that the instructions name can be read', async () => {
  const { client } = await connectClient([]);
  const uris = client.getInstructions().match(/kennel:\/\/[\w/-]+/g);
  const listedUris = (await client.listResources()).resources.map(({ uri }) => uri);
  expect(listedUris).toEqual(expect.arrayContaining(uris));
  for (const uri of uris) expect((await client.readResource({ uri })).contents[0].text).toMatch(/^# /);
});

test('the Codex configuration names the secret variables in env_vars, without their values', async () => {
  const root = createBruCollection({ 'environments/dev.bru': 'vars:secret [\n  apiKey\n]\n' });
  const env = { BRUNO_SECRET_password: 'open-sesame', MCP_VAR_REGION: 'eu', UNRELATED: '1' };
  const { stdout } = await runKennel(['setup', 'codex', root, '--pass-env', 'CI_TOKEN'], { env });
  expect(stdout).toContain(
    '\nenv_vars = ["BRUNO_SECRET_apiKey", "BRUNO_SECRET_password", "CI_TOKEN", "MCP_VAR_REGION"]\n',
  );
  expect(stdout).not.toContain('open-sesame');
});
