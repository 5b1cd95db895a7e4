import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient, runKennel } from './support/kennel.ts';

test('an empty selection exits with 1, unless it is allowed or only the shard is empty', async () => {
  const { url } = await startServer();
  const cwd = createBruCollection({ health: { url, tags: ['smoke'] }, 'rows.csv': 'a\n1\n' });
  const cases: [string, number][] = [
    ['--tags smoek', 1],
    ['--tests-only', 1],
    ['--tags smoek --shard 2/2 --csv-file-path rows.csv', 1],
    ['--tags smoek --pass-with-no-tests', 0],
    ['--tags smoke --shard 2/2', 0],
    ['--shard 2/2 --csv-file-path rows.csv', 0],
  ];
  const runs = await Promise.all(cases.map(([flags]) => runKennel(['run', ...flags.split(' ')], { cwd })));
  expect(runs.map(({ code }, index) => [cases[index][0], code])).toEqual(cases);
  expect(runs[0].stderr).toContain('--pass-with-no-tests');
});

test('a run fails if prompt variables let no selected request run, and passes if scripts skip them all', async () => {
  const { url } = await startServer();
  const cwd = createBruCollection({
    'prompt/ask': { url: `${url}/{{?Name}}` },
    'script/skip': { url, 'script:pre-request': 'bru.runner.skipRequest();' },
    'sent/health': { url },
  });
  const runForVerdict = async (command) => {
    const { code, stdout } = await runKennel(command.split(' '), { cwd });
    return [code, /^(PASS|FAIL|NOTHING RAN)/m.exec(stdout)?.[0]];
  };
  const expected = {
    'run prompt script --pass-with-no-tests --reporter-junit junit.xml': [1, 'FAIL'],
    'run prompt --setup sent --reporter-json setup.json': [1, 'FAIL'],
    'run script': [0, 'NOTHING RAN'],
    'run prompt sent --shard 1/2 --reporter-json 1.json': [1, 'FAIL'],
    'run prompt sent --shard 2/2 --reporter-json 2.json': [0, 'PASS'],
  };
  expect(await Promise.all(Object.keys(expected).map(runForVerdict))).toEqual(Object.values(expected));
  expect(readFileSync(join(cwd, 'junit.xml'), 'utf8')).toMatch(/<testsuite name="Nothing ran"[^>]* errors="1"/);
  expect(JSON.parse(readFileSync(join(cwd, 'setup.json'), 'utf8'))[0].kennel.summary).toMatchObject({
    ok: false,
    passed: 1,
    blockedByPrompts: true,
  });
  expect(await runForVerdict('merge-reports 1.json 2.json')).toEqual([0, 'PASS']);
  expect(await runForVerdict('merge-reports setup.json')).toEqual([1, 'FAIL']);
});

async function createCollectionWithErrors() {
  const { url } = await startServer((request, response) => {
    if (request.url === '/errors') return { data: null, errors: [{ message: 'No such field' }] };
    if (request.url === '/no-errors') return { data: {}, errors: [] };
    response.writeHead(Number(request.url.slice(1))).end();
  });
  const graphql = { method: 'post', 'body:graphql': '{ a }' };
  return createBruCollection({
    'unchecked/missing': { url: `${url}/404` },
    'unchecked/broken': { url: `${url}/500` },
    'unchecked/query': { url: `${url}/errors`, ...graphql },
    'fine/expected': { url: `${url}/404`, assert: { 'res.status': 'eq 404' } },
    'fine/query': { url: `${url}/no-errors`, ...graphql },
    'fine/rest': { url: `${url}/errors` },
  });
}

test('an error response that nothing checks makes summary.ok false, and is shown in a reduced result', async () => {
  const { callTool } = await connectClient([await createCollectionWithErrors(), '--allow-host', 'localhost']);
  const { summary, groups, omitted } = await callTool('run_collection', { maxResultChars: 2_100 });
  expect(omitted).toContain('passing');
  expect(summary).toMatchObject({ ok: false, passed: 6, failed: 0, uncheckedErrors: 3 });
  expect(groups[0].results.flatMap(({ uncheckedError }) => uncheckedError ?? [])).toEqual([
    expect.stringContaining('404'),
    expect.stringContaining('500'),
    expect.stringContaining('GraphQL errors'),
  ]);
  expect((await callTool('run_collection', { requests: ['fine'] })).summary.ok).toBe(true);
});

test("kennel run keeps bru's exit code for those requests, marks them and counts them in its last line", async () => {
  const { code, stdout } = await runKennel(['run'], { cwd: await createCollectionWithErrors() });
  expect(code).toBe(0);
  expect(stdout.match(/^! \S+/gm)).toEqual(['! unchecked/missing', '! unchecked/broken', '! unchecked/query']);
  expect(stdout).toMatch(/\nPASS .* 3 requests got an error response that nothing checks\n$/);
});
