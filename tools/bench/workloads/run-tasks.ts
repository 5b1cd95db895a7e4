// The tasks that run a collection with one feature, or that process the reports of a run.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRunner } from '@kennel/bruno-engine';
import { generateAssertedRequests, writeCollection, writeDirectory } from '../collections.ts';
import { runNode } from '../processes.ts';
import { createRunTask } from '../runners.ts';
import { repeatSequentially } from '../sampling.ts';
import type { Task } from '../tasks.ts';
import type { WorkloadContext } from '../workload.ts';

const SHARD_COUNT = 4;
const MERGED_FILE = 'merged.xml';

export function createHttp2Task(count: number, context: WorkloadContext): Task {
  const requests = generateAssertedRequests(count, (index) => `${context.http2Url}/items/${index}`, context);
  const root = writeCollection(context.directory, 'bru', requests);
  const options = { http2: true };
  return createRunTask({
    root,
    checkCount: count * 2,
    flags: ['--http2'],
    toolArguments: options,
    libraryOptions: options,
  });
}

function renderOAuth2Settings(origin: string): string {
  return `auth {
  mode: oauth2
}

auth:oauth2 {
  grant_type: authorization_code
  callback_url: http://127.0.0.1:0/callback
  authorization_url: ${origin}/authorize
  access_token_url: ${origin}/token
  client_id: bench
  token_header_prefix: Bearer
}
`;
}

/** Stores a token in a temporary state directory. The API returns 401 for each request without it. */
export async function createLoginTask(count: number, context: WorkloadContext): Promise<Task> {
  const { directory, httpUrl } = context;
  const requests = generateAssertedRequests(count, (index) => `${httpUrl}/private/${index}`, context).map(
    (request) => ({ ...request, authMode: 'inherit' as const }),
  );
  const root = writeCollection(directory, 'bru', requests, { 'collection.bru': renderOAuth2Settings(httpUrl) });
  const stateHome = writeDirectory(directory, {});
  const libraryOptions = { stateDirectory: join(stateHome, 'kennel') };
  const runner = createRunner(libraryOptions);
  for (const login of await runner.findLogins(root)) {
    const { url, completion } = await login.startBrowserFlow();
    await Promise.all([fetch(url), completion]);
  }
  await runner.close();
  return { ...createRunTask({ root, checkCount: count * 2, libraryOptions }), env: { XDG_STATE_HOME: stateHome } };
}

export async function createMergeTask(count: number, context: WorkloadContext): Promise<Task> {
  const requests = generateAssertedRequests(count, (index) => `${context.httpUrl}/items/${index}`, context);
  const root = writeCollection(
    context.directory,
    'bru',
    requests.map((request, index) => ({ ...request, folder: `part ${index % SHARD_COUNT}` })),
  );
  const files = await repeatSequentially(SHARD_COUNT, async (index) => {
    const file = `shard-${index}.json`;
    await runNode([context.build.bin, 'run', '--shard', `${index + 1}/${SHARD_COUNT}`, '--reporter-json', file], {
      cwd: root,
    });
    return file;
  });
  return {
    root,
    isWriting: true,
    expectedCount: count * 2,
    countOutput: (directory) => readFileSync(join(directory, MERGED_FILE), 'utf8').split('<testcase ').length - 1,
    command: { args: ['merge-reports', ...files, '--reporter-junit', MERGED_FILE] },
    library: ['mergeReports', { files, junitFile: MERGED_FILE }],
  };
}
