import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { build } from 'rolldown';
import { expect, test } from 'vitest';
import { startRawServer } from './support.ts';

test('the example runs, and its idle connection lets the process exit', async () => {
  const rawResponse = 'HTTP/1.1 200 OK\r\nKeep-Alive: timeout=600\r\nContent-Length: 2\r\n\r\nok';
  const { port } = await startRawServer((socket) => socket.write(rawResponse));
  const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
  const directory = createTemporaryDirectory({
    'example.js': /```js\n(.*?)```/s.exec(readme)?.[1]?.replace('3000', `${port}`) ?? '',
  });
  await build({
    input: join(directory, 'example.js'),
    platform: 'node',
    resolve: { alias: { '@kennel/bruno-transports': fileURLToPath(new URL('../src/index.ts', import.meta.url)) } },
    output: { file: join(directory, 'example.mjs'), codeSplitting: false },
  });
  const { stdout } = await promisify(execFile)(process.execPath, [join(directory, 'example.mjs')], { env: {} });
  expect(stdout).toBe('200 ok\n');
});
