import { expect, test } from 'vitest';
import { connectClient } from './support/kennel.ts';
import { renderToolReference } from './support/tool-reference.ts';

// After a change to a tool, `npx vitest run surface -u` rewrites the snapshots and docs/tools.md.
const listTools = async (...flags: string[]) => (await (await connectClient(flags)).client.listTools()).tools;

test('every tool matches its snapshot', async () => {
  const tools = await listTools();
  await expect(tools.map(({ name }) => `${name}\n`).join('')).toMatchFileSnapshot('snapshots/tools.txt');
  for (const tool of tools)
    await expect(`${JSON.stringify(tool, null, 1)}\n`).toMatchFileSnapshot(`snapshots/${tool.name}.snap`);
});

test('the tool list is small, and in the part of JSON Schema that common clients accept', async () => {
  const tools = await listTools();
  const sumJsonLengths = (selectFields) =>
    tools.reduce((sum, tool) => sum + JSON.stringify(selectFields(tool)).length, 0);
  expect(tools.length).toBeLessThanOrEqual(32);
  expect(sumJsonLengths(({ name, description, inputSchema }) => ({ name, description, inputSchema }))).toBeLessThan(
    32_000,
  );
  expect(sumJsonLengths(({ outputSchema }) => outputSchema)).toBeLessThan(10_000);
  for (const { inputSchema } of tools)
    expect(inputSchema).toMatchObject({ type: 'object', additionalProperties: false });
  expect(JSON.stringify(tools)).not.toContain('$ref');
});

test('the tool reference is up to date', async () => {
  const sets = await Promise.all(
    ['read', 'run', 'author'].map(async (set) => [set, await listTools('--toolsets', set)]),
  );
  await expect(renderToolReference(Object.fromEntries(sets))).toMatchFileSnapshot('../../../docs/tools.md');
});

test('--read-only serves exactly the read set, and each of its tools is annotated as read-only', async () => {
  const tools = await listTools('--read-only');
  expect(tools).toEqual(await listTools('--toolsets', 'read'));
  expect(tools.filter(({ annotations }) => !annotations.readOnlyHint || annotations.openWorldHint)).toEqual([]);
});
