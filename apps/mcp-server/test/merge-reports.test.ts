import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient, runKennel } from './support/kennel.ts';

const TOKEN = 'tok-5d41402abc4b2a76';
const STATUS_OK = { assert: { 'res.status': 'eq 200' } };
const listReportFlags = (name) =>
  ['json', 'junit', 'html'].flatMap((format) => [`--reporter-${format}`, `${name}.${format}`]);

/** Runs `count` shards concurrently, and returns their report files and exit codes. */
async function runShards(cwd, count, flags = []) {
  const files = Array.from({ length: count }, (_, index) => `shard-${index + 1}.json`);
  const outputs = await Promise.all(
    files.map((file, index) =>
      runKennel(['run', ...flags, '--shard', `${index + 1}/${count}`, '--reporter-json', file], { cwd }),
    ),
  );
  return { files, codes: outputs.map(({ code }) => code) };
}

/** Returns the three reports of `name` without their times and random identifiers. */
function readReports(cwd, name) {
  const readText = (format) => readFileSync(join(cwd, `${name}.${format}`), 'utf8');
  const isVolatile = (key) => /^(uid|date|startedAt|responseTime|duration|runDuration|\w+Ms)$/.test(key);
  return {
    json: JSON.parse(readText('json'), (key, value) => (isVolatile(key) ? undefined : value)),
    junit: readText('junit').replace(/ (time|timestamp)="[^"]*"/g, ''),
    html: readText('html')
      .replace(/<svg.*?<\/svg>| data-ms="[^"]*"|[\d.]+ m?s\b|[\w, :-]+ (UTC|GMT)/gs, '')
      .split(/(?=<noscript|<section)/),
  };
}

test('four shards with a login, a polled job and a cleanup merge into the reports of the unsharded run', async () => {
  let pollCount = 0;
  const { url } = await startServer(({ url, headers }, response) => {
    if (url === '/login') return { token: TOKEN };
    if (headers.authorization !== `Bearer ${TOKEN}`) response.statusCode = 401;
    return url === '/job' ? { state: ++pollCount < 2 ? 'running' : 'done' } : { id: 1 };
  });
  const createRequest = (path) => ({ url: url + path, headers: { Authorization: 'Bearer {{token}}' }, ...STATUS_OK });
  const paths = ['/login', '/job', '/orders', '/pets', '/users', '/cleanup', '/unused'].map((path) => [
    path,
    { get: { tags: [path.length > 5 ? 'long' : 'short'], responses: { 200: { description: 'OK' } } } },
  ]);
  const cwd = createBruCollection({
    'auth/login': { url: `${url}/login`, 'vars:post-response': { token: 'res.body.token' }, ...STATUS_OK },
    'cleanup/delete': createRequest('/cleanup'),
    'jobs/wait': createRequest('/job'),
    'orders/first': createRequest('/orders'),
    'orders/second': createRequest('/orders'),
    'pets/list': createRequest('/pets'),
    'users/list': createRequest('/users'),
    root: createRequest('/users'),
    'openapi.json': JSON.stringify({ openapi: '3.0.0', info: { title: 'Shop' }, paths: Object.fromEntries(paths) }),
  });
  const { callTool } = await connectClient([cwd]);
  await callTool('modify_request', { request: 'jobs/wait', poll: { until: 'res.body.state: eq done', intervalMs: 1 } });
  const flags = ['--setup', 'auth', '--teardown', 'cleanup', '--spec', 'openapi.json'];
  const whole = await runKennel(['run', ...flags, ...listReportFlags('whole')], { cwd });
  pollCount = 0;
  const { files, codes } = await runShards(cwd, 4, flags);
  const merged = await runKennel(['merge-reports', ...files.toReversed(), ...listReportFlags('merged')], { cwd });

  expect([whole.code, ...codes, merged.code, merged.stderr], whole.stdout).toEqual([0, 0, 0, 0, 0, 0, '']);
  expect(merged.stdout).toMatch(/85\.7%: 6 of 7 operations.*PASS {2}requests: 8 passed/s);
  const reports = readReports(cwd, 'merged');
  expect(reports).toEqual(readReports(cwd, 'whole'));
  expect(reports.html.join('')).toMatch(/<b>long<\/b>.*?>4\/5<.*<b>short<\/b>.*?>2\/2<.*polled \d times/s);
  expect(JSON.stringify(reports)).not.toContain(TOKEN);
  const belowMinimum = await runKennel(['merge-reports', ...files, '--min-coverage', '90'], { cwd });
  expect(belowMinimum).toMatchObject({ code: 1, stdout: expect.stringContaining('below the minimum of 90%') });
});

test('merges rows, an empty shard and a failure, and preserves bodies', async () => {
  const bodies = { '/1': '{"id":12345678901234567890}', '/2': '"123"' };
  const { url } = await startServer(({ url }, response) => response.end(bodies[url]));
  const cwd = createBruCollection({
    get: { url: `${url}/{{id}}`, assert: { 'res.body': 'isJson' }, tests: 'console.log("row {{id}}")' },
    'broken.bru': 'meta {\n',
    'rows.csv': 'id\n1\n2\n',
  });
  const flags = ['--csv-file-path', 'rows.csv'];
  const [whole, { files }] = await Promise.all([
    runKennel(['run', ...flags, ...listReportFlags('whole')], { cwd }),
    runShards(cwd, 3, flags),
  ]);
  const merged = await runKennel(['merge-reports', ...files, ...listReportFlags('merged')], { cwd });
  expect([whole.code, merged.code]).toEqual([1, 1]);
  expect(readReports(cwd, 'merged')).toEqual(readReports(cwd, 'whole'));
});

test('a setup that fails in one shard fails the merged run', async () => {
  let loginCount = 0;
  const { url } = await startServer(({ url }, response) => {
    if (url === '/login' && ++loginCount === 2) response.statusCode = 401;
    return {};
  });
  const request = { url, ...STATUS_OK };
  const cwd = createBruCollection({ login: { ...request, url: `${url}/login` }, 'a/a': request, 'b/b': request });
  const { files } = await runShards(cwd, 2, ['--setup', 'login.bru']);
  const { code, stdout } = await runKennel(['merge-reports', ...files], { cwd });
  expect(code).toBe(1);
  expect(stdout).toMatch(/1 cause\n.*login.*blocks 1 request.*requests: 1 passed, 1 failed, 1 skipped/s);
});

test('shards from different checkout paths report one cause, at a path in the collection', async () => {
  const { url } = await startServer();
  const files = { get: { url, tests: 'test("fails", () => expect(1).to.equal(2))' } };
  const reports = await Promise.all(
    [1, 2].map(async (index) => {
      const cwd = createBruCollection(files);
      await runKennel(['run', '--iteration-count', '2', '--shard', `${index}/2`, '-o', 'r.json'], { cwd });
      return join(cwd, 'r.json');
    }),
  );
  const { stdout } = await runKennel(['merge-reports', ...reports]);
  expect(stdout).toMatch(/1 cause\n {2}✗ get: fails {2}2 failures · get\.bru:\d+\n/);
});

test('shards that select no request fail the merged run', async () => {
  const cwd = createBruCollection({});
  const { files } = await runShards(cwd, 1);
  const getCode = async (...flags) => (await runKennel(['merge-reports', ...files, ...flags], { cwd })).code;
  expect([await getCode(), await getCode('--pass-with-no-tests')]).toEqual([1, 0]);
});

test('names an invalid file and a missing or repeated shard, and accepts a BOM', async () => {
  const { url } = await startServer();
  const cwd = createBruCollection({ 'a/a': { url }, 'b/b': { url } });
  const [first, second] = (await runShards(cwd, 2)).files;
  const text = readFileSync(join(cwd, second), 'utf8');
  const [entry] = JSON.parse(text);
  const formatVariant = (fields) => JSON.stringify([{ ...entry, kennel: { ...entry.kennel, ...fields } }]);
  const variants = {
    'bom.json': [`\ufeff${text.replaceAll('\n', '\r\n')}`, /^$/],
    'utf16.json': [Buffer.from(`\ufeff${text}`, 'utf16le'), /utf16\.json is not UTF-8/],
    'truncated.json': [text.slice(0, -20), /truncated\.json is not a complete JSON report/],
    'bru.json': [JSON.stringify([{ ...entry, kennel: undefined }]), /bru\.json is not a JSON report of Kennel/],
    'filtered.json': [JSON.stringify([{ ...entry, results: [] }]), /does not contain all the results/],
    'newer.json': [formatVariant({ version: 2 }), /has format version 2/],
    'other.json': [formatVariant({ shard: { ...entry.kennel.shard, planHash: '0' } }), /different selections/],
    'copy.json': [readFileSync(join(cwd, first)), /Shard 1\/2 is given twice: shard-1\.json and copy\.json/],
  };
  for (const [file, [content, message]] of Object.entries(variants)) {
    writeFileSync(join(cwd, file), content);
    const { code, stderr } = await runKennel(['merge-reports', first, file, '-o', `${file}.out`], { cwd });
    const isValid = file === 'bom.json';
    expect(stderr).toMatch(message);
    expect([code, existsSync(join(cwd, `${file}.out`))]).toEqual([isValid ? 0 : 255, isValid]);
  }
  expect((await runKennel(['merge-reports', first], { cwd })).stderr).toContain('Shard 2/2 is missing');
});

test('merges a report whose bodies exceed the heap limit', async () => {
  const body = 'lorem ipsum '.repeat(50_000);
  const { url } = await startServer((_, response) => response.end(body));
  const cwd = createBruCollection({ large: { url } });
  const { files } = await runShards(cwd, 1, ['--iteration-count', '100']);
  const env = { NODE_OPTIONS: '--max-old-space-size=48' };
  const { code, stderr } = await runKennel(['merge-reports', ...files, ...listReportFlags('merged')], { cwd, env });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const entries = JSON.parse(readFileSync(join(cwd, 'merged.json'), 'utf8'));
  expect(entries.filter(({ results }) => results[0].response.data === body)).toHaveLength(100);
}, 60_000);
