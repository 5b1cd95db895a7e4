import { setTimeout as sleep } from 'node:timers/promises';
import { createBruCollection, renderBruBlocks, startServer } from '@kennel/test-kit';
import { describe, expect, test } from 'vitest';
import { runForResults, runInline } from './support.ts';

const listReceivedPaths = (server) => server.received.map(({ url }) => url.slice(1));

async function setUpThreeRequests(extra = {}) {
  const server = await startServer();
  const createRequest = (name) => ({ url: `${server.url}/${name}`, ...extra[name] });
  return {
    server,
    root: createBruCollection({
      a: createRequest('a'),
      b: createRequest('b'),
      'sub/c': createRequest('c'),
      ...extra.files,
    }),
  };
}

describe('selection', () => {
  test('runs folders first by default, and otherwise the order given, repeats included', async () => {
    const { server, root } = await setUpThreeRequests();
    await runInline(root);
    await runInline(root, { requests: ['b.bru', 'sub', `${root}/a.bru`, 'b'] });
    expect(listReceivedPaths(server).join('')).toBe('cab' + 'bcab');
  });

  test('an empty list runs nothing, and is not ok', async () => {
    const { server, root } = await setUpThreeRequests();
    expect((await runInline(root, { requests: [] })).summary).toMatchObject({ ok: false, total: 0 });
    expect(server.received).toEqual([]);
  });

  test('a missing request is listed, and the others run', async () => {
    const { root } = await setUpThreeRequests();
    const { summary, groups } = await runInline(root, { requests: ['a', 'sub/cc'] });
    expect(summary).toMatchObject({ ok: false, passed: 1, failed: 0 });
    expect(groups[0].missingRequests[0]).toMatchObject({
      request: 'sub/cc',
      candidates: expect.arrayContaining(['sub/c.bru']),
    });
  });

  test('a discovered file that does not parse is listed; a named one fails its group', async () => {
    const { root } = await setUpThreeRequests({ files: { 'bad.bru': 'get {\n  url: x\n' } });
    const whole = await runInline(root);
    expect(whole.summary).toMatchObject({ ok: false, passed: 3, requestsWithoutTests: 3 });
    expect(whole.parseFailures).toMatchObject([{ path: 'bad.bru', error: { code: 'PARSE_ERROR' } }]);

    const { summary, groups } = await runInline(root, {
      groups: [{ requests: ['a', 'bad.bru'] }, { requests: ['b'] }],
    });
    expect(groups.map(({ error, results }) => [error?.code, results.length])).toEqual([
      ['PARSE_ERROR', 0],
      [undefined, 1],
    ]);
    expect(summary).toMatchObject({ ok: false, passed: 1, failed: 1 });
  });

  test('nothing outside the collection can be named', async () => {
    const [{ root }, other] = [await setUpThreeRequests(), await setUpThreeRequests()];
    const { groups } = await runInline(root, {
      groups: [{ requests: [other.root] }, { requests: [`${other.root}/a.bru`] }],
    });
    expect(groups.map(({ error }) => error.code)).toEqual(['OUTSIDE_COLLECTION', 'OUTSIDE_COLLECTION']);
  });

  test('shards split top-level folders, or else rows', async () => {
    const { root } = await setUpThreeRequests();
    const runShard = async (index, options) =>
      (await runInline(root, { shard: { index, count: 2 }, ...options })).groups;
    expect((await runShard(1)).flatMap((group) => group.results.map(({ name }) => name))).toEqual(['c']);
    expect((await runShard(2)).flatMap((group) => group.results.map(({ name }) => name))).toEqual(['a', 'b']);
    const rows = await runShard(1, { data: [{}, {}, {}] });
    expect(rows.map((group) => [group.iterationIndex, group.results.length])).toEqual([
      [0, 3],
      [2, 3],
    ]);
  });

  test.each([
    [{ requests: [], groups: [] }, 'Both requests and groups'],
    [{ data: [{}], dataFile: 'x.csv' }, 'Both data and dataFile'],
    [{ data: [{}, {}], policy: { maxRows: 1 } }, 'the limit is 1'],
    [{ environment: '../x' }, 'no environment'],
  ])('refuses %j before it sends', async (options, message) => {
    const { server, root } = await setUpThreeRequests();
    await expect(runInline(root, options)).rejects.toThrow(message);
    expect(server.received).toEqual([]);
  });
});

describe('isolation', () => {
  test("200 parallel rows never send another row's cookie, token or variable", async () => {
    const server = await startServer(async ({ url, body }, response) => {
      await sleep(Math.random() * 10);
      if (url === '/token') return { access_token: `oauth-${new URLSearchParams(String(body)).get('username')}` };
      if (url === '/login') response.setHeader('set-cookie', `sid=${body}`);
      return { user: String(body) };
    });
    const root = createBruCollection({
      login: {
        url: `${server.url}/login`,
        method: 'post',
        'body:text': '{{user}}',
        'script:post-response':
          'await bru.sleep(1); bru.setVar("v", res.body.user); bru.setEnvVar("e", res.body.user);',
      },
      me: {
        url: `${server.url}/me`,
        headers: { 'x-seen': '{{user}} {{v}} {{e}}' },
        'auth:oauth2': {
          grant_type: 'password',
          access_token_url: `${server.url}/token`,
          username: '{{user}}',
          password: 'p',
          client_id: 'c',
          token_header_prefix: 'Bearer',
        },
      },
    });
    const data = Array.from({ length: 200 }, (_, row) => ({ user: `u${row}` }));
    const { summary } = await runInline(root, { data, parallel: true, maxConcurrency: 0, scriptThread: 'worker' });

    expect(summary).toMatchObject({ ok: true, passed: 400 });
    const seen = server.received
      .filter(({ url }) => url === '/me')
      .map(({ headers }) => `${headers['x-seen']} ${headers.cookie} ${headers.authorization}`);
    expect(seen.sort()).toEqual(
      data.map(({ user }) => `${user} ${user} ${user} sid=${user} Bearer oauth-${user}`).sort(),
    );
  });

  test("a group's environment and rows replace the run's, and its variables merge", async () => {
    const server = await startServer();
    const root = createBruCollection({
      'environments/one.bru': renderBruBlocks({ vars: { e: 1 } }),
      'environments/two.bru': renderBruBlocks({ vars: { e: 2 } }),
      a: { url: `${server.url}/{{e}}{{x}}{{y}}{{row}}` },
    });
    const { groups } = await runInline(root, {
      environment: 'one',
      variables: { x: 'x', y: 'y' },
      data: [{ row: 'a' }, { row: 'b' }],
      groups: [
        { name: 'g' },
        { name: 'h', environment: 'two', variables: { y: 'Y' }, data: [{ row: 'c' }] },
        { environment: 'none', data: [{}] },
      ],
    });
    expect(listReceivedPaths(server)).toEqual(['1xya', '1xyb', '2xYc']);
    expect(groups.map(({ name, index, iterationIndex }) => [name, index, iterationIndex])).toEqual([
      ['g', 0, 0],
      ['g', 1, 1],
      ['h', 2, 0],
      [undefined, 3, 0],
    ]);
    expect(groups[3].error.code).toBe('ENVIRONMENT_NOT_FOUND');
  });

  test('rows share state only with shareRowState', async () => {
    const { server, root } = await setUpThreeRequests({
      a: {
        'script:pre-request': 'bru.setVar("n", (bru.getVar("n") ?? 0) + 1); req.setUrl(req.getUrl() + bru.getVar("n"))',
      },
    });
    await runInline(root, { requests: ['a'], iterations: 2 });
    await runInline(root, { requests: ['a'], iterations: 2, shareRowState: true });
    expect(listReceivedPaths(server)).toEqual(['a1', 'a1', 'a1', 'a2']);
  });

  test('without the jar, only declared cookies are sent', async () => {
    const server = await startServer((_, response) => void response.setHeader('set-cookie', 'a=1').end());
    await runInline(createBruCollection({ a: { url: server.url }, b: { url: server.url } }), { cookieJar: false });
    expect(server.received[1].headers.cookie).toBeUndefined();
  });
});

describe('concurrency', () => {
  test.each([
    [{}, 1],
    [{ parallel: true }, 4],
    [{ parallel: true, maxConcurrency: 2 }, 2],
    [{ groups: [{}, {}], parallel: true }, 2],
    [{ groups: [{ parallel: true }, { parallel: true }] }, 4],
  ])('%j has %i requests in flight', async (options, expected) => {
    let [activeCount, peakCount] = [0, 0];
    const server = await startServer(async () => {
      peakCount = Math.max(peakCount, ++activeCount);
      await sleep(100);
      activeCount--;
      return {};
    });
    const root = createBruCollection(Object.fromEntries([...'abcd'].map((name) => [name, { url: server.url }])));
    const { groups } = await runInline(root, options);
    expect([peakCount, groups[0].results.map(({ name }) => name).join('')]).toEqual([expected, 'abcd']);
  });

  test('startAfter blocks a group until another has completed enough requests', async () => {
    const { server, root } = await setUpThreeRequests({ a: { 'script:pre-request': 'await bru.sleep(100)' } });
    const groups = [
      { name: 'third', requests: ['sub'], startAfter: { group: 'second' } },
      { name: 'second', requests: ['b'], startAfter: { group: 'first', requestsCompleted: 2 } },
      { name: 'first', requests: ['a', 'a'] },
    ];
    await runInline(root, { groups, parallel: true, maxConcurrency: 1 });
    expect(listReceivedPaths(server).join('')).toBe('aabc');
  });

  test('a group whose startAfter condition can no longer be met reports an error', async () => {
    const { root } = await setUpThreeRequests({ a: { 'script:post-response': 'bru.setNextRequest(null)' } });
    const groups = [{ name: 'x', requests: ['a', 'b'] }, { startAfter: { group: 'x', requestsCompleted: 2 } }];
    const outcome = await runInline(root, { groups, parallel: true });
    expect(outcome.groups[1]).toMatchObject({ results: [], error: { message: expect.stringContaining('1 of the 2') } });
  });

  test.each([
    [false, [{ name: 'x' }, { startAfter: { group: 'x' } }], 'needs parallel'],
    [true, [{ name: 'x' }, { startAfter: { group: 'y' } }], 'names no group'],
    [true, [{ name: 'x', data: [{}, {}] }, { startAfter: { group: 'x' } }], 'several groups or rows'],
    [true, [{ name: 'x' }, { startAfter: { group: 'x', requestsCompleted: 4 } }], 'which has 3'],
    [
      true,
      [
        { name: 'x', startAfter: { group: 'y' } },
        { name: 'y', startAfter: { group: 'x' } },
      ],
      'x → y → x',
    ],
  ])('rejects a startAfter condition that cannot be met (%#)', async (parallel, groups, message) => {
    const { server, root } = await setUpThreeRequests();
    await expect(runInline(root, { groups, parallel })).rejects.toThrow(message);
    expect(server.received).toEqual([]);
  });
});

describe('stopping', () => {
  test('bail skips the rest, in later groups too', async () => {
    const { root } = await setUpThreeRequests({ a: { assert: { 'res.status': 'eq 201' } } });
    const { summary, bail, groups } = await runInline(root, { bail: true, groups: [{}, { requests: ['b'] }] });
    expect(summary).toMatchObject({ total: 4, passed: 1, failed: 1, skipped: 2 });
    expect(bail).toEqual({ reason: 'assertion failure', request: 'a.bru', group: 0, skipped: 2 });
    expect(groups[1].results[0]).toMatchObject({ outcome: 'skipped', skipReason: 'bail' });
  });

  test('under parallel, bail lets started requests finish, with a warning', async () => {
    const { root } = await setUpThreeRequests({ a: { assert: { 'res.status': 'eq 201' } } });
    const { summary, warnings } = await runInline(root, { bail: true, parallel: true });
    expect(summary).toMatchObject({ passed: 2, failed: 1, skipped: 0 });
    expect(warnings).toEqual([expect.stringContaining('had not started')]);
  });

  test('a jump is an error in a parallel group', async () => {
    const { root } = await setUpThreeRequests({ a: { 'script:post-response': 'bru.setNextRequest("b")' } });
    expect((await runForResults(root, { parallel: true }))[1].error.code).toBe('JUMP_IN_PARALLEL');
  });

  test('endless jumps fail the run', async () => {
    const { root } = await setUpThreeRequests({
      a: { 'script:pre-request': 'bru.setNextRequest("a"); bru.runner.skipRequest()' },
    });
    const { summary, groups } = await runInline(root);
    expect([summary.ok, groups[0].error.code]).toEqual([false, 'TOO_MANY_JUMPS']);
  });

  test('a request that runs itself ends', async () => {
    const { server, root } = await setUpThreeRequests({ a: { 'script:pre-request': 'await bru.runRequest("a")' } });
    await runInline(root, { requests: ['a'] });
    expect(server.received.length).toBeLessThanOrEqual(21);
  });

  test('a script that calls expect outside test, and an unchecked error status, are reported', async () => {
    const server = await startServer((_, response) => void response.writeHead(500).end());
    const [result] = await runForResults(
      createBruCollection({ a: { url: `${server.url}/{{nope}}`, tests: 'expect(1).to.equal(1)' } }),
    );
    expect(result.outcome).toBe('passed');
    expect(result.warnings.join('\n')).toMatch(/\{\{nope\}\} is not defined.*outside test\(\)/s);
    expect(result.uncheckedError).toContain('status is 500');
  });
});
