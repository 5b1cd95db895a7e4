import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createBruCollection, createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isSpooled, Spool } from '../src/shared/spool.ts';

const ENTRY = new URL('../src/index.ts', import.meta.url).href;

function createFullSpool(directory) {
  vi.stubEnv('TMPDIR', directory);
  onTestFinished(() => vi.unstubAllEnvs());
  const spool = new Spool();
  spool.offload({ body: 'x'.repeat(8 * 1024 * 1024) }, 'body');
  return spool;
}

test('spooled values read back unchanged, from a file that has no name', () => {
  const directory = createTemporaryDirectory();
  const spool = createFullSpool(directory);
  const values = { text: '\uFEFFé😀'.repeat(500), surrogate: '\uD800a'.repeat(600), list: Array(600).fill({ id: 1 }) };
  const owner = { ...values };
  for (const key of Object.keys(values)) spool.offload(owner, key);
  for (const [key, value] of Object.entries(values)) expect([isSpooled(owner, key), owner[key]]).toEqual([true, value]);
  expect(readdirSync(directory)).toEqual([]);
});

test('a value stays in memory if the file cannot be created', () => {
  const spool = createFullSpool(join(createTemporaryDirectory(), 'missing'));
  const owner = { body: 'x'.repeat(2000) };
  spool.offload(owner, 'body');
  expect(owner).toEqual({ body: 'x'.repeat(2000) });
});

test('bodies that exceed the heap are kept, and are masked with secrets that the run found later', async () => {
  const iterations = 100;
  const createToken = (index) => `issued-value-number-${index}`;
  let count = 0;
  const server = await startServer((_request, response) => {
    const index = count++;
    response.setHeader('x-api-key', createToken(index)).end(
      JSON.stringify({
        access_token: `issued-value-in-body-${index}`,
        next: createToken(index + 1),
        template: `{{placeholder-${index}}}`,
        // One non-Latin-1 character forces a two-byte string representation, which doubles memory use.
        padding: '€'.padEnd(500_000, 'x'),
      }),
    );
  });
  const root = createBruCollection({
    a: { url: server.url },
  });
  const script = `
    import { runCollection } from ${JSON.stringify(ENTRY)};
    const run = await runCollection(${JSON.stringify(root)}, { iterations: ${iterations}, shareRowState: true, scriptThread: 'inline', onEvent() {} });
    const responses = run.groups.slice(0, -1).map(({ results }) => results[0].response);
    const isIntact = ({ body }) => JSON.parse(body).padding.length === 500000 && !body.includes('issued-value');
    console.log(run.summary.passed, responses.every((response) => isIntact({ ...response })));`;
  const flags = ['--max-old-space-size=80', '--input-type=module', '--eval', script];
  const { stdout } = await promisify(execFile)(process.execPath, flags, { env: { ...process.env, FORCE_COLOR: '0' } });
  expect(stdout.trim()).toBe(`${iterations} true`);
}, 120_000);
