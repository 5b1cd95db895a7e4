import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createBruCollection, createTemporaryDirectory, renderBruRequest, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { BIN, connectClient, runKennel, startKennel } from './support/kennel.ts';

const GZIP_BOMB = gzipSync(Buffer.alloc(20 * 2 ** 20));
/** With SIGXFSZ ignored, a file size limit simulates a full disk. */
const IGNORE_SIGXFSZ = 'data:text/javascript,process.on("SIGXFSZ", () => {})';
const SERVERS = {
  noResponse: [() => {}, 'TIMEOUT'],
  slowBody: [
    (response) => {
      const timer = setInterval(() => response.write('.'), 20);
      response.on('close', () => clearInterval(timer));
    },
    'TIMEOUT',
  ],
  connectionReset: [(response) => response.write('half', () => response.socket.resetAndDestroy()), 'CONNECTION_CLOSED'],
  malformedResponse: [(response) => response.socket.end('not HTTP at all\r\n\r\n'), 'MALFORMED_RESPONSE'],
  gzipBomb: [
    (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(GZIP_BOMB),
    'RESPONSE_TOO_LARGE',
  ],
};
const SCRIPTS = {
  infiniteLoop: ['for (;;);', /stopped after 5000 ms/],
  // Copies one string, because building each with `repeat` can reach the time limit first under load.
  memoryExhaustion: ["const all = ['x'.repeat(1e6)]; for (;;) all.push([all[0], all.length].join());", /memory/],
  infiniteRecursion: ['(function again() { again(); })();', /stack/],
  unboundedOutput: [
    "for (;;) { bru.setVar('a', 'x'.repeat(1000)); test('t', () => {}); console.log('x'); }",
    /stopped|tests/,
  ],
};

test('each fault of a server or a script gets its own error, without affecting a concurrent run or the next call', async () => {
  const { url } = await startServer(({ url }, response) => {
    if (url === '/redirectLoop') return void response.writeHead(302, { location: url }).end();
    return SERVERS[url.slice(1)] ? void SERVERS[url.slice(1)][0](response) : {};
  });
  const root = createBruCollection({
    valid: { url, tests: "await bru.sleep(300); test('ok', () => expect(res.status).to.equal(200));" },
    redirectLoop: { url: `${url}/redirectLoop` },
    unhandledRejection: { url, tests: "Promise.reject(new Error('nobody waits'));" },
    ...Object.fromEntries(
      Object.keys(SERVERS).map((name) => [name, { url: `${url}/${name}`, settings: { timeout: 2000 } }]),
    ),
    ...Object.fromEntries(Object.entries(SCRIPTS).map(([name, [tests]]) => [name, { url, tests }])),
  });
  const { callTool } = await connectClient([root, '--allow-host', 'localhost', '--max-response-mb', '10']);
  const runRequest = (request) => callTool('run_request', { request });
  const runConcurrently = async (request) => {
    const [result, other] = await Promise.all([runRequest(request), runRequest('valid')]);
    expect([other.outcome, (await runRequest('valid')).outcome], request).toEqual(['passed', 'passed']);
    return result;
  };

  await Promise.all(
    Object.entries(SERVERS).map(async ([name, [, errorCode]]) =>
      expect(await runConcurrently(name), name).toMatchObject({ outcome: 'error', errorCode }),
    ),
  );
  await Promise.all(
    Object.entries(SCRIPTS).map(async ([name, [, message]]) => {
      const { outcome, tests } = await runConcurrently(name);
      expect([outcome, tests.at(-1).error], name).toEqual(['failed', expect.stringMatching(message)]);
    }),
  );
  expect(await runConcurrently('redirectLoop')).toMatchObject({ outcome: 'error', errorCode: 'TOO_MANY_REDIRECTS' });
  expect((await runConcurrently('unhandledRejection')).logs).toEqual([expect.stringContaining('nobody waits')]);
});

test('files that are huge, too deep, alias bombs or link loops fail the run by name, and the others run', async () => {
  const { url } = await startServer();
  const head = `info: {type: http}\nhttp: {method: GET, url: "${url}"}\n`;
  const aliases = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]\n`).join('');
  const root = createTemporaryDirectory({
    'opencollection.yml': 'info: {name: api}',
    'valid.yml': head,
    'huge.yml': head,
    'deep.yml': `${head}x: ${'['.repeat(50_000)}${']'.repeat(50_000)}`,
    'bomb.yml': `${head}a0: &a0 [x]\n${aliases}`,
  });
  truncateSync(join(root, 'huge.yml'), 40 * 2 ** 20);
  symlinkSync('loop.yml', join(root, 'loop.yml'));
  symlinkSync('.', join(root, 'self'));

  const { summary, parseFailures } = await (await connectClient([root, '--allow-host', 'localhost'])).callTool(
    'run_collection',
  );
  expect(summary).toMatchObject({ ok: false, passed: 1 });
  expect(JSON.stringify(parseFailures)).toMatch(/bomb.*aliases.*deep.*nested.*huge.*32 MB.*loop.*ELOOP/);
});

test('a collection of more than 100,000 files is rejected', async () => {
  const root = createBruCollection({});
  mkdirSync(join(root, 'many'));
  for (let name = 0; name < 100_000; name++) writeFileSync(join(root, `many/${name}`), '');
  expect((await (await connectClient([root])).callToolExpectingError('list_requests')).message).toContain(
    '100,000 files',
  );
});

test('a run uses a snapshot of the files, and the next run reads the changes', async () => {
  const { url, received } = await startServer(() => {
    writeFileSync(join(root, 'second.bru'), renderBruRequest({ url: `${url}/new` }, 2));
    rmSync(join(root, 'third.bru'), { force: true });
    return {};
  });
  const root = createBruCollection({ first: { url }, second: { url: `${url}/old` }, third: { url: `${url}/third` } });
  const { callTool } = await connectClient([root, '--allow-host', 'localhost']);
  for (const _ of [1, 2]) expect((await callTool('run_collection')).summary.ok).toBe(true);
  expect(received.map((request) => request.url)).toEqual(['/', '/old', '/third', '/', '/new']);
});

test.runIf(existsSync('/dev/full'))(
  'a report written to a full disk fails the command, and the others are written',
  async () => {
    const root = createBruCollection({ ping: { url: (await startServer()).url } });
    const flags = ['--reporter-json', '/dev/full', '--reporter-junit', 'r.xml'];
    expect(await runKennel(['run', ...flags], { cwd: root })).toMatchObject({
      code: 255,
      stdout: expect.stringContaining('PASS'),
      stderr: expect.stringContaining('Cannot write the json report to /dev/full (ENOSPC)'),
    });
    expect(readFileSync(join(root, 'r.xml'), 'utf8')).toContain('<testsuites');
  },
);

test.runIf(process.platform !== 'win32')('an edit on a full disk leaves the file unchanged', async () => {
  const root = createBruCollection({ ping: { url: 'localhost' } });
  const before = readFileSync(join(root, 'ping.bru'), 'utf8');
  const params = { name: 'modify_request', arguments: { filePath: 'ping', docs: 'x'.repeat(5000) } };
  const { stdout } = spawnSync(
    'sh',
    ['-c', 'ulimit -f 1; exec "$@"', '-', process.execPath, '--import', IGNORE_SIGXFSZ, BIN, root],
    {
      input: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }),
    },
  );
  expect([String(stdout), readFileSync(join(root, 'ping.bru'), 'utf8')]).toEqual([
    expect.stringContaining('WRITE_FAILED'),
    before,
  ]);
  expect(readdirSync(root)).toEqual(['bruno.json', 'ping.bru']);
});

test('Ctrl-C stops an infinite loop at once, and the report is written', async () => {
  const root = createBruCollection({ busy: { url: (await startServer()).url, tests: 'for (;;);' } });
  const { url, received } = await startServer();
  writeFileSync(join(root, 'first.bru'), renderBruRequest({ url }, 0.5));
  const { child, finished } = startKennel(['run', '--reporter-json', 'r.json'], { cwd: root });
  await expect.poll(() => received, { timeout: 20_000 }).toHaveLength(1);
  setTimeout(() => child.kill('SIGINT'), 500);
  expect((await finished).code).toBe(130);
  expect(JSON.parse(readFileSync(join(root, 'r.json'), 'utf8'))[0].summary).toMatchObject({
    passedRequests: 1,
    skippedRequests: 1,
  });
}, 30_000);
