import { createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient } from './support/kennel.ts';

const PASSWORD = 'correct-horse-battery';
const TOKEN = 'tk_5f1c9d0e7b2a4c68';

/** An in-memory REST API: a login, and nested resources that require its token. */
function startApi() {
  const records = new Map<string, object>();
  let lastId = 100;
  return startServer(({ method, url, headers, body }, response) => {
    const createResponse = (statusCode: number, json: object = {}) => Object.assign(response, { statusCode }) && json;
    const input = body.length > 0 ? JSON.parse(body.toString()) : {};
    const [path] = url.replace(/^\/v2/, '').split('?');
    if (path === '/login') return input.password === PASSWORD ? { token: TOKEN } : createResponse(401);
    if (headers.authorization !== `Bearer ${TOKEN}`) return createResponse(401);
    if (path === '/me') return { name: 'ada' };
    if (method === 'POST') {
      const id = ++lastId;
      return createResponse(201, records.getOrInsert(`${path}/${id}`, { id, state: 'open', ...input }));
    }
    if (!/\d$/.test(path))
      return [...records].filter(([key]) => key.replace(/\/\d+$/, '') === path).map(([, record]) => record);
    const record = records.get(path);
    if (!record) return createResponse(404);
    if (method === 'DELETE') records.delete(path);
    return method === 'DELETE' ? createResponse(204) : Object.assign(record, input);
  });
}

function defineRequest(name: string, endpoint: string, status: number, { json, capture, assert, ...fields } = {}) {
  const [method, path] = endpoint.split(' ');
  return {
    name,
    method,
    url: `{{baseUrl}}${path}`,
    body: json && { type: 'json', content: JSON.stringify(json) },
    vars: capture && { postResponse: capture },
    assert: { 'res.status': `eq ${status}`, ...assert },
    ...fields,
  };
}

const PROJECT = '/projects/{{projectId}}';
const ISSUE = `${PROJECT}/issues/{{issueId}}`;
const COMMENT = `${ISSUE}/comments/{{commentId}}`;
const REQUESTS = [
  defineRequest('Log in', 'POST /login', 200, {
    auth: { type: 'none' },
    json: { username: 'ada', password: '{{password}}' },
    capture: { token: 'res.body.token' },
    assert: { 'res.body.token': 'isString' },
  }),
  defineRequest('Reject anonymous user', 'GET /me', 401, { auth: { type: 'none' } }),
  defineRequest('Get current user', 'GET /me', 200, { assert: { 'res.body.name': 'eq ada' } }),
  defineRequest('Create project', 'POST /projects', 201, {
    json: { name: 'Engine', description: 'The analytical engine', private: true },
    capture: { projectId: 'res.body.id' },
    assert: { 'res.body.private': 'eq true' },
  }),
  defineRequest('Get project', `GET ${PROJECT}`, 200, { assert: { 'res.body.name': 'eq Engine' } }),
  defineRequest('Rename project', `PATCH ${PROJECT}`, 200, {
    json: { name: 'Mill' },
    assert: { 'res.body.name': 'eq Mill' },
  }),
  defineRequest('Create label', `POST ${PROJECT}/labels`, 201, {
    json: { name: 'bug', color: '#ee0701' },
    capture: { labelId: 'res.body.id' },
  }),
  defineRequest('Create issue', `POST ${PROJECT}/issues`, 201, {
    json: { title: 'Carry is lost', body: 'Adding 9 and 1 yields 0.', labels: ['{{labelId}}'] },
    capture: { issueId: 'res.body.id' },
    assert: { 'res.body.state': 'eq open' },
  }),
  defineRequest('List issues', `GET ${PROJECT}/issues`, 200, {
    query: { state: 'open', limit: 10 },
    scripts: {
      tests:
        "test('lists the issue', () => expect(res.body.map((issue) => issue.id)).to.include(bru.getVar('issueId')));",
    },
  }),
  defineRequest('Get issue', `GET ${ISSUE}`, 200, { assert: { 'res.body.labels': 'length 1' } }),
  defineRequest('Create comment', `POST ${ISSUE}/comments`, 201, {
    json: { body: 'Reproduced on the second column.' },
    capture: { commentId: 'res.body.id' },
  }),
  defineRequest('Edit comment', `PATCH ${COMMENT}`, 200, {
    json: { body: 'Fixed by a new cam.' },
    assert: { 'res.body.body': 'contains Fixed' },
  }),
  defineRequest('List comments', `GET ${ISSUE}/comments`, 200, { assert: { 'res.body': 'length 1' } }),
  defineRequest('Delete comment', `DELETE ${COMMENT}`, 204),
  defineRequest('Close issue', `PATCH ${ISSUE}`, 200, {
    json: { state: 'closed' },
    assert: { 'res.body.state': 'eq closed' },
  }),
  defineRequest('Delete label', `DELETE ${PROJECT}/labels/{{labelId}}`, 204),
  defineRequest('Delete project', `DELETE ${PROJECT}`, 204),
  defineRequest('Get deleted project', `GET ${PROJECT}`, 404),
];

test('writing an 18-request suite takes at most 6 calls and 15,000 characters, and changing it 3 and 5,000', async () => {
  const [api, outputPath] = [await startApi(), createTemporaryDirectory()];
  const { callTool } = await connectClient([outputPath, '--allow-host', `127.0.0.1:${api.port}`]);
  const callLengths: number[] = [];
  async function callMeasuredTool(name: string, input: object) {
    const result = await callTool(name, input);
    callLengths.push(name.length + JSON.stringify(input).length + JSON.stringify(result).length);
    return result;
  }

  const { collectionPath } = await callMeasuredTool('create_collection', { name: 'Tracker', outputPath });
  const variables = [
    { name: 'baseUrl', value: api.url },
    { name: 'password', secret: true },
  ];
  await callMeasuredTool('create_environment', { collectionPath, name: 'local', variables });
  const suite = await callMeasuredTool('create_test_suite', {
    collectionPath,
    suiteName: 'Issues',
    requests: REQUESTS,
  });
  await callMeasuredTool('modify_folder', { collectionPath, auth: { type: 'bearer', config: { token: '{{token}}' } } });
  const { summary } = await callMeasuredTool('run_collection', {
    collectionPath,
    environment: 'local',
    variables: { password: PASSWORD },
  });

  expect(suite.findings).toBeUndefined();
  expect(summary).toMatchObject({ ok: true, passed: 18 });
  expect(api.received).toHaveLength(18);
  expect(callLengths.length).toBeLessThanOrEqual(6);
  expect(callLengths.reduce((sum, length) => sum + length)).toBeLessThanOrEqual(15_000);

  callLengths.length = 0;
  const { requests } = await callMeasuredTool('list_requests', { collectionPath });
  const [folder] = requests[0].path.split('/');
  const [, prefix, variable] = requests.map(({ url }) => /\}\}(\/\w+)\/\{\{(\w+)/.exec(url)).find(Boolean);
  const refactoring = await callMeasuredTool('refactor_collection', {
    collectionPath,
    operations: [
      { type: 'renameVariable', from: variable, to: 'repositoryId' },
      { type: 'replaceText', from: prefix, to: `/v2${prefix}`, fields: ['url'] },
      { type: 'modifyRequests', select: { folder }, changes: { headers: { 'X-Team': 'qa' } } },
      { type: 'moveFolder', folder, to: `Tracker/${folder}` },
    ],
  });
  const rerun = await callMeasuredTool('run_collection', {
    collectionPath,
    environment: 'local',
    variables: { password: PASSWORD },
  });

  expect(refactoring.findings).toBeUndefined();
  expect(refactoring.moved).toContain('Tracker/Issues/Log in.yml');
  expect(rerun.summary).toMatchObject({ ok: true, passed: 18 });
  expect(api.received.slice(18).map(({ headers }) => headers['x-team'])).toEqual(Array(18).fill('qa'));
  expect(api.received.filter(({ url }) => url.startsWith('/v2/projects'))).toHaveLength(15);
  expect(callLengths.length).toBeLessThanOrEqual(3);
  expect(callLengths.reduce((sum, length) => sum + length)).toBeLessThanOrEqual(5_000);
});
