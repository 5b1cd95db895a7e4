import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createBruCollection, startServer } from '@kennel/test-kit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runForResults, runInline } from './support.ts';

const listPaths = (results) => results.map(({ path }) => path.replace('.bru', ''));

/** Each request has the URL path of its key, and asserts status 200. `statuses` has the first responses of a path. */
async function createFixture(requests, statuses = {}) {
  const server = await startServer(({ url }, response) => {
    const path = url.slice(1).split('?')[0];
    const [status, headers] = [
      statuses[path]?.shift() ?? (url.includes('%7B') || url.includes('{') ? 404 : 200),
    ].flat();
    for (const [name, value] of Object.entries(headers ?? {})) response.setHeader(name, value);
    response.statusCode = status;
    return status === 200 ? { id: path } : {};
  });
  const entries = Object.entries(requests).map(([path, { query = '', ...request }]) => [
    path,
    { url: `${server.url}/${path}?${query}`, assert: { 'res.status': 'eq 200' }, ...request },
  ]);
  const countSentRequests = (path) =>
    server.received.filter(({ url }) => url.startsWith(`/${path}?`) || url === `/${path}`).length;
  return { root: createBruCollection(Object.fromEntries(entries)), server, countSent: countSentRequests };
}

async function findClosedPort() {
  await using server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server.address().port;
}

const captureId = (name) => ({ 'vars:post-response': { [name]: 'res.body.id' } });
const CHAIN = {
  'a/login': captureId('token'),
  'b/create': { query: '{{token}}', ...captureId('id') },
  'b/get': { query: '{{id}}' },
  'c/create': { query: '{{token}}', tests: 'bru.setVar("id", res.body.id);' },
  'c/get': { query: '{{id}}' },
  'd/health': {},
};

describe('setup and teardown', () => {
  const REQUESTS = { login: {}, one: { tags: ['smoke'] }, two: {}, purge: {} };
  const FIXTURES = { setup: ['login'], teardown: ['purge'] };

  test('surround each row and a parallel group, whatever the tags', async () => {
    const { root } = await createFixture(REQUESTS);
    const { groups } = await runInline(root, {
      ...FIXTURES,
      tags: ['smoke'],
      data: [{ n: 1, password: 'open-sesame' }, { n: 2 }],
    });
    expect(groups.map(({ results }) => listPaths(results).join())).toEqual(['login,one,purge', 'login,one,purge']);
    expect(groups[0].row).toEqual({ n: 1, password: '[secret]' });

    const [login, one, two, purge] = await runForResults(root, { ...FIXTURES, parallel: true });
    for (const { startMs, durationMs } of [one, two]) {
      expect(startMs).toBeGreaterThanOrEqual(login.startMs + login.durationMs);
      expect(purge.startMs).toBeGreaterThanOrEqual(startMs + durationMs);
    }
  });

  test('do not make an empty selection pass, and do not run in a row that bail skipped', async () => {
    const { root, countSent } = await createFixture(REQUESTS, { login: [500] });
    expect(await runInline(root, { ...FIXTURES, tags: ['none'] })).toMatchObject({
      emptySelection: true,
      summary: { ok: false, total: 0 },
    });
    const { groups } = await runInline(root, { ...FIXTURES, iterations: 2, bail: true });
    expect(groups[0].results[1]).toMatchObject({ skipReason: 'setup', blockedBy: { path: 'login.bru' } });
    expect([countSent('login'), countSent('one'), countSent('purge')]).toEqual([1, 0, 1]);
  });

  test.each(['null', '"purge"'])(
    'setNextRequest(%s) skips neither the selection from setup, nor the teardown',
    async (target) => {
      const jump = { tests: `bru.setNextRequest(${target});` };
      const { root } = await createFixture({ ...REQUESTS, login: jump, one: jump });
      expect(listPaths(await runForResults(root, FIXTURES))).toEqual(['login', 'one', 'purge']);
    },
  );

  test('teardown runs its scripts after a script in a worker is cancelled', async () => {
    const controller = new AbortController();
    const { url } = await startServer(() => controller.abort());
    const { root } = await createFixture({
      one: { tests: `await bru.sendRequest({ url: '${url}' });` },
      purge: { tests: 'test("runs", () => {});' },
    });
    const results = await runForResults(root, {
      teardown: ['purge'],
      signal: controller.signal,
      scriptThread: 'worker',
    });
    expect(results).toMatchObject([
      { skipReason: 'cancelled' },
      { outcome: 'passed', checks: [{}, { description: 'runs' }] },
    ]);
  });

  test.each([[{ setup: ['nope'] }], [{ teardown: [''] }], [{ retries: 1.5 }]])(
    '%j is rejected before any request',
    async (options) => {
      const { root, server } = await createFixture(REQUESTS);
      await expect(runInline(root, options)).rejects.toThrow(Object.keys(options)[0]);
      expect(server.received).toEqual([]);
    },
  );
});

describe('prerequisites', () => {
  test.each([
    [{ tests: 'bru.setVar("token", null);' }, []],
    [{ tests: 'bru.setEnvVar("token", "");' }, []],
    [captureId('token'), ['a/logout']],
  ])('exclude the logout %j, with the teardown %j', async (logout, teardown) => {
    const { root } = await createFixture({ 'a/login': captureId('token'), 'a/logout': logout, ...CHAIN });
    const results = await runForResults(root, { requests: ['b/create'], prerequisites: true, teardown });
    expect(listPaths(results)).toEqual(['a/login', 'b/create', ...teardown]);
  });

  test('are transitive, come from the nearest writer, and exclude what is defined', async () => {
    const { root } = await createFixture(CHAIN);
    const listRunPaths = async (options) => listPaths(await runForResults(root, { prerequisites: true, ...options }));
    expect(await listRunPaths({ requests: ['c/get'] })).toEqual(['a/login', 'c/create', 'c/get']);
    expect(await listRunPaths({ requests: ['b/get', 'c/get'] })).toEqual(Object.keys(CHAIN).slice(0, 5));
    expect(await listRunPaths({ requests: ['b/get'], variables: { token: 't' } })).toEqual(['b/create', 'b/get']);
    expect(await listRunPaths({ requests: ['d/health'] })).toEqual(['d/health']);
  });

  test('include the writer of a variable that an inherited script or another variable reads', async () => {
    const { root } = await createFixture({ ...CHAIN, 'd/health': { query: '{{credential}}' } });
    const options = { requests: ['d/health'], prerequisites: true };
    const indirect = await runForResults(root, { ...options, variables: { credential: '{{token}}', token: '' } });
    expect(listPaths(indirect)).toEqual(['a/login', 'd/health']);
    writeFileSync(join(root, 'd/folder.bru'), 'script:pre-request {\n  req.setHeader("a", bru.getVar("token"));\n}\n');
    expect(listPaths(await runForResults(root, options))).toEqual(['a/login', 'd/health']);
  });

  test('make any shard of any selection pass, with the plan indexes of the unsharded run', async () => {
    const { root } = await createFixture(CHAIN);
    const selection = fc.subarray(Object.keys(CHAIN), { minLength: 1 });
    const listSteps = (results) =>
      new Set(results.map(({ planIndex, path, outcome }) => `${planIndex} ${path} ${outcome}`));
    await fc.assert(
      fc.asyncProperty(selection, fc.integer({ min: 2, max: 3 }), async (requests, count) => {
        const runShard = (shard) => runForResults(root, { requests, prerequisites: true, shard });
        const unsharded = await runShard(undefined);
        const shards = await Array.fromAsync({ length: count }, (_, index) => runShard({ index: index + 1, count }));
        expect(unsharded.filter(({ outcome }) => outcome !== 'passed')).toEqual([]);
        expect(listSteps(shards.flat())).toEqual(listSteps(unsharded));
      }),
      { seed: 21, numRuns: 10 },
    );
  });
});

test('blockedBy names the root failure, and not for a failure of its own', async () => {
  const { root } = await createFixture(CHAIN, { 'a/login': [500], 'd/health': [500] });
  expect((await runForResults(root)).map(({ blockedBy }) => blockedBy && Object.values(blockedBy).join())).toEqual([
    undefined,
    ...['token', 'id', 'token', 'id'].map((variable) => `a/login.bru,${variable}`),
    undefined,
  ]);
});

test('rerunFailed runs the failed row, with the requests that bail skipped', async () => {
  const { root } = await createFixture(CHAIN, { 'c/get': [200, 500] });
  const options = { data: [{ n: 0 }, { n: 1 }], bail: true };
  const rerunFailed = await runInline(root, options);
  const rerun = await runInline(root, { ...options, rerunFailed });
  expect(rerun.groups).toMatchObject([{ iterationIndex: 1, planIndex: 1 }]);
  expect(listPaths(rerun.groups[0].results)).toEqual(['a/login', 'c/create', 'c/get', 'd/health']);
  expect((await runInline(root, { ...options, rerunFailed: rerun })).summary).toMatchObject({ ok: false, total: 0 });
  await expect(runInline(root, { rerunFailed })).rejects.toMatchObject({ code: 'INVALID_OPTIONS' });
});

describe('retries', () => {
  test('repeat a request only if its traffic had no side effect', async () => {
    const other = await startServer();
    const post = { method: 'post' };
    const { root, countSent } = await createFixture(
      {
        get: {},
        post,
        limited: post,
        redirected: post,
        target: {},
        later: {},
        scripted: { 'script:pre-request': `await bru.sendRequest({ method: 'POST', url: '${other.url}' });` },
        nested: { 'script:pre-request': `await bru.runRequest('inner');` },
        inner: post,
        refused: { ...post, url: `http://127.0.0.1:${await findClosedPort()}` },
      },
      {
        get: [503],
        post: [503],
        limited: [429],
        redirected: [[303, { location: '/target' }]],
        target: [429],
        later: [[429, { 'retry-after': '3600' }]],
        scripted: [503],
        nested: [503],
      },
    );
    const requests = ['get', 'post', 'limited', 'redirected', 'later', 'scripted', 'nested', 'refused'];
    const { summary, groups } = await runInline(root, { requests, retries: 1, parallel: true });
    expect(
      groups[0].results.map(({ outcome, flaky, retryReasons }) => [flaky ? 'flaky' : outcome, retryReasons].join()),
    ).toEqual([
      'flaky,status 503',
      'failed,',
      'flaky,status 429',
      'failed,',
      'failed,',
      'failed,',
      'failed,',
      'error,CONNECTION_REFUSED',
    ]);
    expect(summary).toMatchObject({ total: 8, flaky: 2 });
    expect([...['post', 'redirected', 'inner'].map(countSent), other.received.length]).toEqual([1, 1, 1, 1]);
  });

  test('never turn a failure into a pass without a passing attempt', async () => {
    const { url, received } = await startServer((_, response) => {
      if (received.length === 1) return void response.destroy();
      response.statusCode = 503;
      return {};
    });
    const { root } = await createFixture({
      stateful: { tests: 'test("seen", () => expect(bru.getVar("seen")).to.equal(true)); bru.setVar("seen", true);' },
      unchecked: { url, assert: {} },
    });
    expect(await runForResults(root, { retries: 1, parallel: true })).toMatchObject([
      { outcome: 'failed', attempts: 2 },
      { outcome: 'error', attempts: 2 },
    ]);
  });
});
