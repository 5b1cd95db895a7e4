import { readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient, runKennel } from './support/kennel.ts';

const BODY_LENGTH = 500_000;
const REPORT_FLAGS = ['--reporter-json', 'r.json', '--reporter-junit', 'r.xml', '--reporter-html', 'r.html'];

test('writes all reports of a run whose bodies exceed the heap limit', async () => {
  const [requestCount, heapMegabytes] = [200, 64];
  const body = JSON.stringify({ text: 'lorem ipsum '.repeat(BODY_LENGTH / 10).slice(0, BODY_LENGTH) });
  const { url } = await startServer((_, response) => response.setHeader('content-type', 'application/json').end(body));
  const root = createBruCollection({ large: { url } });
  const { code, stderr } = await runKennel(['run', '--iteration-count', `${requestCount}`, ...REPORT_FLAGS], {
    cwd: root,
    env: { NODE_OPTIONS: `--max-old-space-size=${heapMegabytes}` },
  });

  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(statSync(join(root, 'r.json')).size).toBeGreaterThan(requestCount * BODY_LENGTH);
  expect(readFileSync(join(root, 'r.xml'), 'utf8').match(/<testsuite /g)).toHaveLength(requestCount);
  expect(readFileSync(join(root, 'r.html'), 'utf8').match(/<details id=/g)).toHaveLength(requestCount);
}, 60_000);

test('run_collection writes the other reports when one fails, and replaces a report too large for a string', async () => {
  const root = createBruCollection({ ping: { url: (await startServer()).url } });
  const jsonPath = join(root, 'r.json');
  writeFileSync(jsonPath, '[{"iterationIndex"');
  truncateSync(jsonPath, 700_000_000);
  const { callTool } = await connectClient([root, '--allow-host', 'localhost']);
  const result = await callTool('run_collection', { report: { json: 'r.json', junit: 'ping.bru', html: 'r.html' } });

  expect(result).toMatchObject({
    summary: { passed: 1 },
    reports: [{ format: 'json' }, { format: 'html' }],
    warnings: [expect.stringContaining('The junit report was not written to ping.bru')],
  });
  expect(JSON.parse(readFileSync(jsonPath, 'utf8'))).toMatchObject([{ summary: { totalRequests: 1 } }]);
});
