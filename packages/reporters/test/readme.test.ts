import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { formatRequestFile, STATUS_OK } from './support.ts';

const README = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
const EXAMPLES = [...README.matchAll(/```js\n(.*?)```/gs)].map(([, source]) => source);

test.each(EXAMPLES)('example %$ runs, and prints its summary once', async (example) => {
  const { url } = await startServer();
  const resolveEntryPoint = (name) =>
    JSON.stringify(fileURLToPath(new URL(`../../${name}/src/index.ts`, import.meta.url)));
  const directory = createTemporaryDirectory({
    'example.mjs': example.replace(/'@kennel\/bruno-(\w+)'/g, (_, name) => resolveEntryPoint(name)),
    'api/bruno.json': '{"version":"1","name":"Shop","type":"collection"}',
    'api/health.bru': formatRequestFile('Health', '/', STATUS_OK).replace('{{base}}', url),
  });
  const originalDirectory = process.cwd();
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => {
    write.mockRestore();
    process.chdir(originalDirectory);
  });
  process.chdir(directory);
  await import(join(directory, 'example.mjs'));

  expect(write.mock.calls.join('')).toMatch(/^✓ health .*\nPASS /s);
  expect(write.mock.calls.join('').match(/PASS/g)).toHaveLength(1);
  expect(readFileSync('junit.xml', 'utf8')).toContain('<testcase name="res.status eq 200" status="pass"');
  expect(readFileSync('report.html', 'utf8')).toContain('<title>PASS · Shop</title>');
});
