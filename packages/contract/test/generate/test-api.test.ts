import { execFile } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createRunner, Session } from '@kennel/bruno-engine';
import { openCollection } from '@kennel/bruno-format';
import { FAULTS, SAFE_OPERATION_IDS, startTestApi, UNSAFE_OPERATION_IDS } from '@kennel/test-api';
import { createTemporaryDirectory, resolveBruBin } from '@kennel/test-kit';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { generateSuite } from '../../src/generate/index.ts';
import { createContractValidator, lintWithDocument } from '../../src/index.ts';
import {
  generateSuiteInDirectory,
  generateTemporarySuite,
  listFailures,
  listReachedOperations,
  parseDocument,
  readTree,
} from './support.ts';

const api = await startTestApi();
const initialData = api.getSnapshot();
const directory = mkdtempDisposableSync(join(tmpdir(), 'kennel-'));
const runner = createRunner({ scriptThread: 'inline' });
const result = await generateSuiteInDirectory(directory.path, api.document, { variables: { accessToken: api.token } });
const requestCountAfterGeneration = api.responses.length;
const validator = await createContractValidator(await parseDocument(api.document));

function runSuite({ variables, ...options } = {}) {
  return runner.runCollection(result.root, {
    validators: [validator],
    variables: { accessToken: api.token, ...variables },
    ...options,
  });
}

beforeEach(() => api.reset());
afterAll(async () => {
  await Promise.all([runner.close(), api[Symbol.asyncDispose]()]);
  directory.remove();
});

test('a suite generated offline passes, reaches exactly the safe operations, and restores the data', async () => {
  expect(requestCountAfterGeneration).toBe(0);
  const run = await runSuite();
  expect(listFailures(run)).toEqual([]);
  expect(run.summary.skipped).toBe(UNSAFE_OPERATION_IDS.length);
  expect(listReachedOperations(api)).toEqual(new Set(SAFE_OPERATION_IDS));
  expect(api.getSnapshot()).toEqual(initialData);
  expect(result).toMatchObject({
    reachedCount: SAFE_OPERATION_IDS.length,
    credentialVariables: ['accessToken'],
    leftovers: [],
  });
  expect(result.unreached.map(({ cause, operations }) => [cause, operations.length])).toEqual([
    ['unsafe', UNSAFE_OPERATION_IDS.length],
  ]);
});

const FAULT_CASES = Object.entries(FAULTS).flatMap(([kind, faults]) => faults.map((fault) => [kind, fault]));

test.each(FAULT_CASES)('the suite finds the %s fault %s', async (kind, fault) => {
  api.faults.add(fault);
  const needsNegativeCases = kind === 'validation' || kind === 'authentication';
  const run = await runSuite({ bail: true, excludeTags: needsNegativeCases ? [] : ['negative'] });
  expect(listFailures(run)).toHaveLength(1);
});

test('with every fault at once, the initial data is unchanged', async () => {
  for (const [, fault] of FAULT_CASES) api.faults.add(fault);
  await runSuite();
  const { settings, auditLog, isTokenRevoked, ...tables } = initialData;
  const data = api.getSnapshot();
  expect(data).toMatchObject({ settings, auditLog, isTokenRevoked });
  for (const [name, rows] of Object.entries(tables)) expect(data[name]).toEqual(expect.arrayContaining(rows));
});

test('a second run in a session has new names, and no id from the first', async () => {
  const session = new Session();
  const getFirstUsername = () => api.responses.find(({ operationId }) => operationId === 'createUser').body.username;
  await runSuite({ session, requests: ['1 Create'] });
  const firstUsername = getFirstUsername();
  api.reset();
  await runSuite({ session, requests: ['1 Create'] });
  expect(getFirstUsername()).not.toBe(firstUsername);

  api.reset();
  await runSuite({ session, variables: { accessToken: 'wrong' }, excludeTags: ['negative'] });
  expect(api.responses.filter(({ operationId }) => /^(delete|update|replace|remove)/.test(operationId))).toEqual([]);
});

test('runUnsafe sends the unsafe requests', async () => {
  await runSuite({ requests: ['7 Unsafe'], variables: { runUnsafe: 'true' } });
  expect(listReachedOperations(api)).toEqual(new Set(UNSAFE_OPERATION_IDS));
});

test('lint finds nothing, and no file has the credential', async () => {
  expect(await lintWithDocument(await openCollection(result.root))).toEqual([]);
  expect(JSON.stringify(readTree(result.root))).not.toContain(api.token);
});

test('equal input yields equal files, and another seed yields others', async () => {
  const [first, second, reseeded] = await Promise.all(
    [0, 0, 1].map(async (seed) =>
      readTree((await generateTemporarySuite(api.document, { tags: ['users'], seed })).root),
    ),
  );
  expect(second).toEqual(first);
  expect(reseeded).not.toEqual(first);
});

test('tags select operations and their prerequisites, and bru runs the result', async () => {
  const destination = { parent: createTemporaryDirectory(), dialect: 'bru' };
  const { root } = await generateSuite(await parseDocument(api.document), destination, { tags: ['tasks', 'settings'] });
  await promisify(execFile)(
    process.execPath,
    [resolveBruBin(), 'run', '--exclude-tags', 'negative', '--env-var', `accessToken=${api.token}`],
    { cwd: root },
  );
  const reached = listReachedOperations(api);
  expect([...reached]).toEqual(
    expect.arrayContaining(['createComment', 'listComments', 'createTask', 'deleteProject']),
  );
  expect([...reached].filter((id) => [...UNSAFE_OPERATION_IDS, 'subscribe'].includes(id))).toEqual([]);
  expect(api.getSnapshot()).toEqual(initialData);
});
