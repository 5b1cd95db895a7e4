import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { runForResults } from './support.ts';

test('a file body is read when a pre-request script accesses it, whatever the source of the script', async () => {
  const server = await startServer();
  const defineUpload = (file, script) => ({
    url: server.url,
    method: 'post',
    'body:file': { file: `@file(${file})` },
    'script:pre-request': script,
  });
  const root = createBruCollection({
    'data.bin': 'payload',
    'size.js': 'module.exports = (request) => request.getBody().length;',
    measured: defineUpload('data.bin', 'req.setHeader("X-Size", String(require("./size.js")(req)));'),
    replaced: defineUpload('missing.bin', 'req.setBody("the new body");'),
  });
  expect(await runForResults(root)).toMatchObject([{ outcome: 'passed' }, { outcome: 'passed' }]);
  expect(server.received.map(({ headers, body }) => [headers['x-size'], String(body)])).toEqual([
    ['7', 'payload'],
    [undefined, 'the new body'],
  ]);
});
