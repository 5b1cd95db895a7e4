import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempDisposableSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { resolveBruBin, writeFiles } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { PRE_REQUEST_IDIOMS, TEST_IDIOMS } from './postman-idioms.ts';
import { createEvent, REQUEST_ITEMS } from './postman-requests.ts';

const KENNEL = join(import.meta.dirname, '../../../apps/mcp-server/dist/bin.js');
const NEWMAN = createRequire(import.meta.url).resolve('newman/bin/newman.js');

type Verdict = [request: string, test: string, hasPassed: boolean];

function runNode(args: string[], cwd: string): Promise<string> {
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd, env: { HOME: cwd } }, (_, stdout, stderr) => resolve(stdout + stderr));
  });
}

function createSource(origin: string) {
  const createItem = (status: number) => ({
    name: `status ${status}`,
    event: [
      createEvent('prerequest', ...PRE_REQUEST_IDIOMS),
      createEvent('test', ...TEST_IDIOMS, "pm.variables.set('order', pm.variables.get('order') + '-request');"),
      { ...createEvent('test', "pm.test('disabled', () => {});"), disabled: true },
    ],
    request: {
      method: 'POST',
      url: `{{origin}}/${status}?name={{local name}}&id={{id}}&text=a%20b`,
      header: [
        { key: 'X-Replaced', value: 'old' },
        { key: 'X-Removed', value: 'old' },
        { key: 'X-Disabled', value: 'old', disabled: true },
      ],
      body: { mode: 'raw', raw: 'code {{expected code}}' },
    },
  });
  const createFlowItem = (name: string, ...event: object[]) => ({
    name,
    event,
    variable: [{ key: 'own', value: 'ignored' }],
    request: { method: 'GET', url: `{{origin}}/200/${name}?order={{order}}&global={{global}}&own={{own}}` },
  });
  return {
    info: { name: 'idioms', schema: 'https://schema.getpostman.com/json/collection/v2.1.0/collection.json' },
    auth: { type: 'bearer', bearer: [{ key: 'token', value: '{{expected code}}' }] },
    variable: [
      { key: 'own', value: 'collection' },
      { key: 'origin', value: origin },
      { key: 'expected code', value: '200' },
      { key: 'имя', value: 'name' },
      { key: 'код', value: 'code' },
    ],
    event: [
      createEvent('prerequest', 'utils = { isOk: (code) => code === 200 };'),
      createEvent('test', "pm.variables.set('order', 'collection');"),
    ],
    item: [
      createItem(200),
      { name: 'errors', item: [createItem(404)] },
      { name: 'requests', item: REQUEST_ITEMS },
      createFlowItem(
        'skipped',
        createEvent('prerequest', 'pm.execution.skipRequest();', "pm.globals.set('global', 'changed');"),
      ),
      createFlowItem('between', createEvent('test', "pm.test.skip('skipped test', () => pm.expect.fail());")),
      {
        name: 'another',
        event: [createEvent('test', "pm.variables.set('order', 'folder');")],
        item: [createFlowItem('nested')],
      },
      createFlowItem('jump', createEvent('test', "postman.setNextRequest('last');")),
      createFlowItem('bypassed'),
      createFlowItem(
        'last',
        createEvent('test', "pm.test('untranslated', () => pm.vault.get('key'));", "postman.setNextRequest('null');"),
      ),
      createFlowItem('unreached'),
    ],
  };
}

test('an imported collection sends the requests and gives the verdicts of newman', { timeout: 120_000 }, async () => {
  const requests: object[] = [];
  await using server = createServer(async (request, response) => {
    const { method, url = '', headers } = request;
    const comparedHeaders = Object.entries(headers).filter(([name]) => /^(x-|authorization|cookie)/.test(name));
    const body = await text(request);
    // A bodiless POST has a default content type in Bruno.
    const [type, boundary] = (body || method !== 'POST' ? headers['content-type'] : '')?.split('; boundary=') ?? [];
    const comparedBody = boundary ? body.replaceAll(boundary, '') : body;
    requests.push({ method, url, headers: Object.fromEntries(comparedHeaders), type, body: comparedBody });
    if (url.startsWith('/404'))
      response.writeHead(404, { 'x-error': '1', 'set-cookie': 'status=404; Path=/' }).end('missing');
    else {
      response.writeHead(200, { 'content-type': 'application/json', 'x-id': '7', 'set-cookie': 'status=200; Path=/' });
      response.end('{ "id": 7, "title": "Atlas" }');
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  using directory = mkdtempDisposableSync(join(tmpdir(), 'kennel-postman-'));
  const root = directory.path;
  const source = createSource(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  writeFiles(root, { 'source.json': JSON.stringify(source), 'rows.json': '[{"code":200}]' });
  const readReport = (name: string) => JSON.parse(readFileSync(join(root, name), 'utf8'));
  const selectVerdicts = (verdicts: Verdict[]) =>
    verdicts
      .filter(([, name]) => name !== 'untranslated' && name !== 'skipped test')
      .map(String)
      .sort();

  await runNode(
    [NEWMAN, 'run', 'source.json', '-d', 'rows.json', '-r', 'json', '--reporter-json-export', 'newman.json'],
    root,
  );
  const expectedRequests = requests.splice(0);
  // newman repeats an execution for each request that its scripts send.
  const executions = new Map<string, { assertion: string; error?: object }[]>();
  for (const { item, assertions = [] } of readReport('newman.json').run.executions)
    executions.set(item.name, assertions);
  const expectedVerdicts = selectVerdicts(
    [...executions].flatMap(([name, assertions]) =>
      assertions.map(({ assertion, error }): Verdict => [name, assertion, !error]),
    ),
  );
  expect(TEST_IDIOMS.length).toBeGreaterThanOrEqual(60);
  expect(expectedVerdicts.filter((verdict) => /^status (200.*false|404.*true)$/.test(verdict))).toEqual([]);
  expect(expectedVerdicts).toHaveLength(TEST_IDIOMS.length * 2);

  const output = await runNode([KENNEL, 'import', 'source.json', '--output', '.'], root);
  expect(output).toMatch(/pm.vault was not translated.*\n {2}last.yml:\d+/);
  for (const [runner, bin] of Object.entries({ kennel: KENNEL, bru: resolveBruBin() })) {
    cpSync(join(root, 'idioms'), join(root, runner), { recursive: true });
    const args = ['run', '-r', '--noproxy', '--json-file-path', '../rows.json', '--reporter-json', `../${runner}.json`];
    await runNode([bin, ...args], join(root, runner));
    const results: { name: string; postResponseTestResults?: { description: string; status: string }[] }[] = readReport(
      `${runner}.json`,
    )[0].results;
    const verdicts = results.flatMap(({ name, postResponseTestResults = [] }) =>
      postResponseTestResults.map(({ description, status }): Verdict => [name, description, status === 'pass']),
    );
    expect.soft(requests.splice(0), runner).toEqual(expectedRequests);
    expect.soft(selectVerdicts(verdicts), runner).toEqual(expectedVerdicts);
    expect.soft(verdicts, runner).toContainEqual(['last', 'untranslated', false]);
  }
});
