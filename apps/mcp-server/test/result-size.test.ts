import { createBruCollection, renderBruBlocks, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient } from './support/kennel.ts';

const MAX_CHARS = 25_000;
const LONG = 'long text '.repeat(6_000).trim();
const createRange = (length: number) => Array.from({ length }, (_, index) => index);

/** Connects a client that asserts the size of every result, except those of `callUnchecked`. */
async function connectWithLimit(root: string) {
  const { callTool, callToolExpectingError } = await connectClient([root, '--allow-host', 'localhost']);
  const withSizeCheck =
    (send) =>
    async (name: string, input = {}) => {
      const result = await send(name, input);
      expect(JSON.stringify(result).length, name).toBeLessThanOrEqual(MAX_CHARS);
      return result;
    };
  return {
    callTool: withSizeCheck(callTool),
    callToolExpectingError: withSizeCheck(callToolExpectingError),
    callUnchecked: callTool,
  };
}

test('large bodies, headers, logs and failures fit, and paging returns the whole body', async () => {
  const bodies = {
    '/json': JSON.stringify(createRange(3_000).map((id) => ({ id, name: 'é"' }))),
    '/escaped': '\u001b"'.repeat(10_000),
  };
  const { url } = await startServer((request, response) => {
    for (const index of createRange(100)) response.setHeader(`x-${index}`, '"'.repeat(100));
    response.setHeader('content-type', 'text/plain').end(bodies[request.url]);
  });
  const root = createBruCollection({
    json: { url: `${url}/json` },
    escaped: { url: `${url}/escaped`, method: 'post', 'body:text': LONG },
    noisy: {
      url: `${url}/json`,
      tests: `const text = 'a b '.repeat(1000);
bru.setVar('big', text.repeat(20));
for (let i = 0; i < 200; i++) { console.log(text); test(text + i, () => expect([text]).to.eql([i])); }`,
    },
    passing: { url: `${url}/json`, tests: "for (let i = 0; i < 2000; i++) test('test ' + i, () => {});" },
  });
  const { callTool, callUnchecked } = await connectWithLimit(root);

  for (const request of ['json', 'escaped']) {
    const { runId, ...first } = await callTool('run_request', { request });
    expect(Object.keys(first).indexOf('next_offset')).toBeLessThan(Object.keys(first).indexOf('response_body'));
    let body = first.response_body;
    for (let page = first; page.next_offset; body += page.response_body)
      page = await callTool('read_response', { runId, offset: page.next_offset });
    expect(body).toBe(bodies[`/${request}`]);
  }
  await callTool('send_request', { url: `${url}/escaped`, method: 'POST', body: { type: 'text', content: LONG } });
  expect(await callTool('run_request', { request: 'passing' })).toMatchObject({
    outcome: 'passed',
    tests_omitted: 2000,
  });

  const noisy = await callTool('run_request', { request: 'noisy' });
  expect(noisy).toMatchObject({ outcome: 'failed', omitted: expect.stringContaining('maxBodyBytes') });
  expect(noisy.tests.length + noisy.tests_omitted).toBe(200);
  const { runId, summary, groups } = await callTool('run_collection', { captureVariables: ['big'] });
  expect([summary.tests.failed, groups[0].results[0].name]).toEqual([200, 'noisy']);
  await callTool('read_response', { runId, request: 'noisy' });
  await callTool('read_response', { runId, request: 'json', query: '..name' });
  const complete = await callUnchecked('read_response', { runId, request: 'noisy', maxBodyBytes: 100_000 });
  expect([complete.tests.length, complete.logs.length, complete.response_body]).toEqual([200, 200, bodies['/json']]);
});

test('a large collection fits, and its lists page to the end', async () => {
  const { url } = await startServer(() => ({}));
  const paths = createRange(150).map((index) => `${'folder '.repeat(30)}${index}/request`);
  const root = createBruCollection({
    ...Object.fromEntries(paths.map((path) => [path, { url: `${url}/{{missing}}?q=${'a'.repeat(600)}` }])),
    ...Object.fromEntries(createRange(50).map((index) => [`broken${index}.bru`, 'not a request {'])),
  });
  const { callTool } = await connectWithLimit(root);

  const listed = [];
  for (let cursor = '0'; cursor;) {
    const page = await callTool('list_requests', { cursor });
    listed.push(...page.requests.map(({ path }) => path));
    cursor = page.nextCursor;
  }
  expect(listed.sort()).toEqual(paths.map((path) => `${path}.bru`).sort());
  expect(await callTool('get_collection_stats')).toMatchObject({ totalRequests: 150, truncatedFields: ['folders'] });
  await callTool('lint_collection');

  const { runId } = await callTool('run_collection');
  const ids = [];
  for (let offset = 0; offset !== undefined;) {
    const page = await callTool('read_response', { runId, offset });
    ids.push(...page.results.map(({ id }) => id));
    offset = page.next_offset;
  }
  expect(ids).toEqual(createRange(150).map((index) => `#${index}`));
});

test('a field that could be written back is complete or omitted', async () => {
  const root = createBruCollection({
    big: { url: 'http://localhost/', method: 'post', headers: { a: 'b' }, 'body:text': LONG },
    'environments/dev.bru': renderBruBlocks({ vars: { note: LONG, host: 'localhost' } }),
  });
  const { callTool, callUnchecked } = await connectWithLimit(root);
  const getSuggestedLimit = ({ omitted }) => ({ maxResultChars: Number(/\d{4,}/.exec(omitted)[0]) });

  const request = await callTool('read_request', { filePath: 'big' });
  expect([request.body, request.url, request.omitted]).toEqual([
    undefined,
    'http://localhost/',
    expect.stringMatching(/^body\./),
  ]);
  const wholeRequest = await callUnchecked('read_request', { filePath: 'big', ...getSuggestedLimit(request) });
  expect(wholeRequest.body.content).toBe(LONG);

  expect((await callTool('read_environment')).environments).toEqual([{ name: 'dev' }]);
  const environment = await callTool('read_environment', { name: 'dev' });
  expect(environment.variables).toMatchObject([{ name: 'host' }]);
  const wholeEnvironment = await callUnchecked('read_environment', { name: 'dev', ...getSuggestedLimit(environment) });
  expect(wholeEnvironment.variables[0].value).toBe(LONG);
});

test('the results of edits and errors fit', async () => {
  const { callTool, callToolExpectingError } = await connectWithLimit(
    createBruCollection({ big: { url: 'http://localhost/' } }),
  );
  await callTool('modify_request', { filePath: 'big', method: 'POST', body: { type: 'text', content: LONG } });
  await callTool('create_environment', { name: 'dev', variables: { note: LONG } });
  const requests = createRange(100).map((index) => ({
    name: `${index}${' request'.repeat(25)}`,
    method: 'GET',
    url: '{{missing}}/a',
  }));
  await callTool('create_test_suite', { suiteName: 'suite', requests });
  expect((await callToolExpectingError('read_request', { filePath: 'big', [LONG]: 1 })).code).toBe('INVALID_ARGUMENTS');
});
