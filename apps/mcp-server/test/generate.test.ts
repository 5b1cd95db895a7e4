import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { startTestApi } from '@kennel/test-api';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectSdkClient } from './support/clients.ts';
import { connectClient, runKennel, startKennel } from './support/kennel.ts';

function createWorkspace(api, files = {}) {
  return createTemporaryDirectory({ 'openapi.json': JSON.stringify(api.document), ...files });
}

test('an agent gets from a document to a passing suite with coverage in two calls', async () => {
  await using api = await startTestApi();
  const directory = createWorkspace(api);
  const { callTool } = await connectClient([directory, '--allow-host', '127.0.0.1']);
  const variables = { accessToken: api.token };
  const generated = await callTool('generate_suite', {
    spec: 'openapi.json',
    outputPath: directory,
    tags: ['projects'],
    probe: true,
    variables,
  });
  const run = await callTool('run_collection', { ...generated.runArguments, variables });

  expect(generated).toMatchObject({ operationCount: 17, reachedCount: 17 });
  expect(run.summary.ok).toBe(true);
  expect(JSON.stringify(run.contract)).toContain('coverage');
  expect(JSON.stringify([generated, run]).length).toBeLessThan(8000);
});

test('generate_suite sends nothing without the run toolset, and writes only in served directories', async () => {
  await using api = await startTestApi();
  const directory = createWorkspace(api);
  const { callToolExpectingError } = await connectClient([
    directory,
    '--toolsets',
    'author',
    '--allow-host',
    '127.0.0.1',
  ]);
  const getErrorCode = async (input) =>
    (await callToolExpectingError('generate_suite', { spec: 'openapi.json', outputPath: directory, ...input })).code;
  expect(await getErrorCode({ probe: true })).toBe('INVALID_ARGUMENTS');
  expect(await getErrorCode({ outputPath: createTemporaryDirectory() })).toBe('OUTSIDE_SERVED_FOLDERS');
  expect(api.responses).toEqual([]);
});

test("a probe does not send the operator's secret to a host that the model chose", async () => {
  await using api = await startTestApi();
  const directory = createWorkspace(api);
  // The user approves only the private address.
  const onElicit = ({ requestedSchema: { required } }) => ({
    action: 'accept',
    content: Object.fromEntries(required.map((field) => [field, field.startsWith('private')])),
  });
  const options = { onElicit, env: { BRUNO_SECRET_accessToken: api.token } };
  const { callToolForJson } = await connectSdkClient({ sdkVersion: '1.x', transport: 'stdio' }, [directory], options);
  const { error } = await callToolForJson('generate_suite', {
    spec: 'openapi.json',
    outputPath: directory,
    probe: true,
  });
  expect(error.message).toContain('secret');
  expect(api.responses).toEqual([]);
});

test('kennel generate writes a suite that kennel run passes', async () => {
  await using api = await startTestApi();
  const cwd = createWorkspace(api, { 'values.yml': 'createUser:\n  displayName: Grace\n' });
  const generation = await runKennel(
    ['generate', 'openapi.json', '--tags', 'users,settings', '--values', 'values.yml'],
    { cwd },
  );
  expect(generation.stdout).toMatchInlineSnapshot(`
    "Not reached: it would change data that the suite did not create (1)
      PUT /settings

    Generated 29 requests in Tracker, 18 of them negative.
    6 of 7 operations have a request. None was sent: --probe tries them on the server.
    Run: kennel run Tracker -r --contract --env-var accessToken=...
    "
  `);
  const run = await runKennel(['run', 'Tracker', '-r', '--contract', '--env-var', `accessToken=${api.token}`], { cwd });
  expect(run.code, run.stdout).toBe(0);
  expect(api.responses.map(({ body }) => body?.displayName)).toContain('Grace');
});

test.skipIf(process.platform === 'win32')('an interrupted probe cleans up', async () => {
  const events = new EventTarget();
  await using api = await startTestApi({ intercept: ({ method }) => void events.dispatchEvent(new Event(method)) });
  const initialData = api.getSnapshot();
  const cwd = createWorkspace(api);
  const { child, finished } = startKennel(
    ['generate', 'openapi.json', '--probe', '--env-var', `accessToken=${api.token}`],
    { cwd },
  );
  await once(events, 'PUT');
  child.kill('SIGINT');
  expect((await finished).stderr).toContain('cancelled');
  expect(api.getSnapshot()).toEqual(initialData);
  expect(readdirSync(cwd)).toEqual(['openapi.json']);
});
