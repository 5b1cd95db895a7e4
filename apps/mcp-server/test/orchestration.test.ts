import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createBruCollection, startServer } from '@kennel/test-kit';
import { describe, expect, test, vi } from 'vitest';
import { BIN, connectClient, runKennel, STATE_ENV, startKennel } from './support/kennel.ts';

const TOKEN = 'token-7f3a9c1e5b2d4086';
const FIXTURE_FLAGS = ['--setup', 'auth', '--teardown', 'cleanup'];

/**
 * Serves a login and a job that completes on its third poll. Paths in `failing` return 500; paths in `hanging` never
 * respond.
 */
async function createSuiteFixture(requestPaths: string[]) {
  const [failing, hanging] = [new Set(), new Set()];
  let jobReadCount = 0;
  const server = await startServer(({ url, headers }, response) => {
    const path = url.slice(1);
    if (hanging.has(path)) return undefined;
    if (failing.has(path)) response.statusCode = 500;
    else if (path === 'auth/login') return { token: TOKEN };
    else if (headers.authorization !== `Bearer ${TOKEN}`) response.statusCode = 401;
    else if (path === 'job' && ++jobReadCount < 3) response.statusCode = 202;
    return { path, state: response.statusCode === 200 ? 'done' : 'queued' };
  });
  const defineRequest = (path) => ({ url: `${server.url}/${path}`, assert: { 'res.status': 'eq 200' } });
  const root = createBruCollection({
    'collection.bru': 'auth {\n  mode: bearer\n}\n\nauth:bearer {\n  token: {{token}}\n}\n',
    'auth/login': { ...defineRequest('auth/login'), method: 'post', 'vars:post-response': { token: 'res.body.token' } },
    'cleanup/purge': { ...defineRequest('cleanup/purge'), method: 'delete', tests: 'test("runs", () => {});' },
    ...Object.fromEntries(requestPaths.map((path) => [path, defineRequest(path)])),
  });
  return {
    server,
    root,
    failing,
    hanging,
    runCommand: (...args) => runKennel(['run', ...args], { cwd: root }),
    connectMcp: () => connectClient([root, '--allow-host', 'localhost']),
    takeSentPaths: () => server.received.splice(0).map(({ url }) => url.slice(1)),
    waitForRequests: (count) => vi.waitFor(() => expect(server.received).toHaveLength(count), 30_000),
    readResults: (file) => JSON.parse(readFileSync(join(root, file), 'utf8')).flatMap(({ results }) => results),
  };
}

describe('teardown', () => {
  test.each([
    ['a failure', 'one', [], ['one', 'two']],
    ['--bail', 'one', ['--bail'], ['one']],
    ['a failed setup, which skips the rest', 'auth/login', [], []],
  ])('runs after %s', async (_, failingPath, flags, expectedPaths) => {
    const { runCommand, failing, takeSentPaths } = await createSuiteFixture(['one', 'two']);
    failing.add(failingPath);
    expect((await runCommand(...FIXTURE_FLAGS, ...flags)).code).toBe(1);
    expect(takeSentPaths()).toEqual(['auth/login', ...expectedPaths, 'cleanup/purge']);
  });

  test('runs after Ctrl-C, with its scripts', async () => {
    const { root, hanging, waitForRequests, readResults } = await createSuiteFixture(['one', 'two']);
    hanging.add('one');
    const { child, finished } = startKennel(['run', ...FIXTURE_FLAGS, '--reporter-json', 'r.json'], { cwd: root });
    await waitForRequests(2);
    child.kill('SIGINT');
    expect((await finished).code).toBe(130);
    expect(readResults('r.json')).toMatchObject([
      { status: 'pass' },
      { status: 'skipped' },
      { status: 'skipped' },
      { status: 'pass', assertionResults: [{ status: 'pass' }], testResults: [{ status: 'pass' }] },
    ]);
  });

  test('is not awaited after a second Ctrl-C', async () => {
    const { root, hanging, waitForRequests } = await createSuiteFixture(['one']);
    hanging.add('one').add('cleanup/purge');
    const { child, finished } = startKennel(['run', ...FIXTURE_FLAGS], { cwd: root });
    for (const requestCount of [2, 3]) {
      await waitForRequests(requestCount);
      child.kill('SIGINT');
    }
    expect((await finished).code).toBe(130);
  });

  test('runs after an MCP client cancels the call', async () => {
    const { connectMcp, hanging, waitForRequests, takeSentPaths } = await createSuiteFixture(['one', 'two']);
    hanging.add('one');
    const controller = new AbortController();
    const call = (await connectMcp()).client.callTool(
      { name: 'run_collection', arguments: { setup: ['auth'], teardown: ['cleanup'] } },
      { signal: controller.signal },
    );
    await waitForRequests(2);
    controller.abort();
    await expect(call).rejects.toThrow();
    await waitForRequests(3);
    expect(takeSentPaths()).toEqual(['auth/login', 'one', 'cleanup/purge']);
  });
});

test('a suite with a login, a polled job and a cleanup passes as four shards', async () => {
  const { server, connectMcp, runCommand, takeSentPaths } = await createSuiteFixture(['b/one', 'd/one', 'e/one']);
  const { callTool } = await connectMcp();
  await callTool('create_test_suite', {
    suiteName: 'jobs',
    requests: [
      {
        name: 'Wait',
        url: `${server.url}/job`,
        assert: [{ name: 'res.status', value: 'eq 200' }],
        poll: { until: 'res.body.state: eq done', intervalMs: 1 },
      },
    ],
  });
  const selectedPaths = [];
  for (const index of [1, 2, 3, 4]) {
    expect((await runCommand(...FIXTURE_FLAGS, '--shard', `${index}/4`)).code).toBe(0);
    const paths = takeSentPaths();
    expect([paths.shift(), paths.pop()]).toEqual(['auth/login', 'cleanup/purge']);
    selectedPaths.push(paths.join());
  }
  expect(selectedPaths.sort()).toEqual(['b/one', 'd/one', 'e/one', 'job,job,job,job']);
});

test('a poll is one result with its attempt count, and a timeout fails with the last response', async () => {
  const { server, connectMcp, failing } = await createSuiteFixture([]);
  const { callTool, callToolExpectingError } = await connectMcp();
  const poll = { until: 'res.body.state: eq done', intervalMs: 1 };
  expect(await callTool('create_request', { name: 'Wait', url: `${server.url}/job`, poll })).not.toHaveProperty(
    'findings',
  );
  const run = await callTool('run_collection', { setup: ['auth'], requests: ['Wait'] });
  expect(run.groups[0]).toMatchObject({ capturedVariableNames: ['token'] });
  expect(run.groups[0].results).toMatchObject([{ phase: 'setup' }, { outcome: 'passed', pollAttempts: 4 }]);

  failing.add('job');
  await callTool('modify_request', { request: 'Wait', poll: { ...poll, intervalMs: 5, timeoutMs: 5 } });
  expect(await callTool('run_request', { request: 'Wait' })).toMatchObject({
    outcome: 'failed',
    pollAttempts: 2,
    status: 500,
    response_body: '{"path":"job","state":"queued"}',
    tests: [{ expected: 'done', actual: 'queued' }],
  });
  const invalidPoll = { until: 'res.body.state: equals done' };
  expect((await callToolExpectingError('modify_request', { request: 'Wait', poll: invalidPoll })).code).toBe(
    'UNKNOWN_OPERATOR',
  );
});

test('a failed login with 30 dependent requests is one cause, and rerunFailed repeats only failures', async () => {
  const { connectMcp, failing, takeSentPaths } = await createSuiteFixture(
    Array.from({ length: 30 }, (_, index) => `r${index}`),
  );
  const { callTool, callToolExpectingError } = await connectMcp();
  failing.add('auth/login');
  const run = await callTool('run_collection', {
    requests: ['auth', ...Array.from({ length: 30 }, (_, index) => `r${index}`)],
  });
  expect(run.summary).toMatchObject({ ok: false, failed: 31 });
  expect(run.causes).toEqual([
    {
      path: 'auth/login.bru',
      error: 'res.status: eq 200: expected 500 to equal 200',
      failures: 1,
      blocked: 30,
      unsetVariables: ['token'],
    },
  ]);
  expect(run.groups[0].results).toMatchObject([{ path: 'auth/login.bru', status: 500 }]);
  expect((await callTool('read_response', { runId: run.runId, request: 'r7' })).blockedBy).toEqual({
    path: 'auth/login.bru',
    variable: 'token',
  });

  failing.clear();
  failing.add('r7');
  const { runId } = await callTool('run_collection', { teardown: ['cleanup'] });
  failing.clear();
  takeSentPaths();
  expect((await callTool('run_collection', { rerunFailed: runId })).summary).toMatchObject({ ok: true, passed: 3 });
  expect(takeSentPaths()).toEqual(['auth/login', 'r7', 'cleanup/purge']);
  expect((await callToolExpectingError('run_collection', { setup: ['auht'] })).code).toBe('REQUEST_NOT_FOUND');
});

test('--rerun-failed runs the failures of a shard with their prerequisites', async () => {
  const { runCommand, failing, takeSentPaths } = await createSuiteFixture(['one', 'two']);
  const flags = ['--teardown', 'cleanup', '--prerequisites', '--shard', '2/2', '--reporter-json', 'r.json'];
  failing.add('two');
  expect((await runCommand(...flags)).code).toBe(1);
  failing.clear();
  takeSentPaths();
  expect((await runCommand(...flags, '--rerun-failed', 'r.json')).code).toBe(0);
  expect(takeSentPaths()).toEqual(['auth/login', 'two', 'cleanup/purge']);
});

test('--rerun-failed without a failure passes only if the run of the report passed', async () => {
  const { root, runCommand, takeSentPaths } = await createSuiteFixture([]);
  await runCommand('auth', '--reporter-json', 'r.json');
  takeSentPaths();
  const [entry] = JSON.parse(readFileSync(join(root, 'r.json'), 'utf8'));
  const rerunVariant = (runFields, entryFields = {}) => {
    const variant = { ...entry, ...entryFields, kennel: { ...entry.kennel, ...runFields } };
    writeFileSync(join(root, 'r.json'), JSON.stringify([variant]));
    return runCommand('--rerun-failed', 'r.json');
  };
  expect(await rerunVariant({})).toMatchObject({ code: 0, stdout: expect.stringContaining('no failure to run again') });
  for (const variant of [[{ cancelled: true }], [{ emptySelection: true }], [{}, { contract: { ok: false } }]])
    expect((await rerunVariant(...variant)).code).toBe(1);
  expect(takeSentPaths()).toEqual([]);
});

test('retries repeat a failed GET and not a failed POST, on the command line and through MCP', async () => {
  const server = await startServer(({ url }, response) => {
    const attemptCount = server.received.filter((request) => request.url === url).length;
    response.writeHead(attemptCount === 1 ? 503 : 200).end();
  });
  const defineRequest = (method) => ({ method, url: `${server.url}/${method}`, assert: { 'res.status': 'eq 200' } });
  const root = createBruCollection({ get: defineRequest('get'), post: defineRequest('post') });
  const takeSentUrls = () => server.received.splice(0).map(({ url }) => url);
  expect(await runKennel(['run', '--retries', '2'], { cwd: root })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('1 flaky'),
  });
  expect(takeSentUrls()).toEqual(['/get', '/get', '/post']);
  const { callTool } = await connectClient([root, '--allow-host', 'localhost']);
  expect(await callTool('run_collection', { retries: 2 })).toMatchObject({
    summary: { passed: 1, failed: 1, flaky: 1 },
    groups: [{ results: [{ flaky: true, attempts: 2 }, { outcome: 'failed' }] }],
  });
  expect(takeSentUrls()).toEqual(['/get', '/get', '/post']);
});

test('--print writes only the selected responses to stdout, masked', async () => {
  const { runCommand } = await createSuiteFixture(['one']);
  expect(await runCommand('one.bru', '--prerequisites', '--print', 'body')).toEqual({
    code: 0,
    stdout: '{"path":"one","state":"done"}',
    stderr: expect.stringContaining('login'),
  });
  expect((await runCommand('auth', '--print', 'response')).stdout).toMatch(
    /^200 OK\ncontent-type: application\/json\n.*\n\n\{"token":"\[secret]"}$/s,
  );

  const { url } = await startServer((_, response) => void response.end('::error::text\n'));
  const ciOptions = { cwd: createBruCollection({ a: { url } }), env: { GITHUB_ACTIONS: 'true' } };
  expect((await runKennel(['run', '--print', 'body'], ciOptions)).stdout).toBe('\\::error::text\n\n');
});

test('--print writes a binary body unchanged, unless it contains a secret or stdout is a CI log', async () => {
  const bytes = Buffer.from(Array.from({ length: 256 }, (_, index) => index));
  const { url } = await startServer(({ headers }, response) => {
    response.end(Buffer.concat([bytes, Buffer.from(headers.authorization ?? '')]));
  });
  const cwd = createBruCollection({ image: { url }, echo: { url, 'auth:bearer': { token: TOKEN } } });
  const args = [BIN, 'run', 'image.bru', '--print', 'body', '--reporter-json', 'r.json'];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd, env: STATE_ENV, encoding: 'buffer' });
  expect(stdout).toEqual(bytes);
  expect(readFileSync(join(cwd, 'r.json'), 'utf8')).not.toContain('"bytes"');
  for (const [file, env, reason] of [
    ['echo.bru', {}, 'contains a secret'],
    ['image.bru', { GITHUB_ACTIONS: 'true' }, 'a CI log'],
  ]) {
    const output = await runKennel(['run', file, '--print', 'body'], { cwd, env });
    expect(output).toEqual({ code: 255, stdout: '', stderr: expect.stringContaining(reason) });
  }
});
