// Generates the workloads' collections, and serializes them with Bruno's own writers.
import { globSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { generateArray, generateRecords } from './random-data.ts';
import type { WorkloadContext } from './workload.ts';

export type Format = 'bru' | 'yml';
export type FileContents = Record<string, string | Uint8Array>;

export interface RequestSpec {
  name: string;
  url: string;
  folder?: string;
  method?: string;
  headers?: Record<string, string>;
  body?: object;
  authMode?: 'none' | 'inherit';
  assertions?: Record<string, string>;
  preRequestScript?: string;
  tests?: string;
  docs?: string;
}

const { stringifyRequest } = createRequire(import.meta.url)('@usebruno/filestore');

const ROOT_FILES: Record<Format, FileContents> = {
  bru: { 'bruno.json': '{"version":"1","name":"bench","type":"collection"}' },
  yml: { 'opencollection.yml': 'opencollection: 1.0.0\ninfo:\n  name: bench\n' },
};

const NON_REQUEST_FILES = ['**/environments/**', '**/{folder,collection,opencollection}.*'];

function toEnabledEntries(pairs: Record<string, string> = {}): object[] {
  return Object.entries(pairs).map(([name, value]) => ({ name, value, enabled: true }));
}

function toBrunoModel(spec: RequestSpec, seq: number): object {
  const { name, url, method = 'GET', body = { mode: 'none' }, tests, docs } = spec;
  const request = {
    method,
    url,
    params: [],
    headers: toEnabledEntries(spec.headers),
    auth: { mode: spec.authMode ?? 'none' },
    body,
    script: { req: spec.preRequestScript },
    vars: {},
    assertions: toEnabledEntries(spec.assertions),
    tests,
    docs,
  };
  return { type: 'http-request', name, seq, settings: {}, tags: [], request };
}

/** Writes `requests` and `extraFiles` to a new collection under `parentDirectory`, and returns its root. */
export function writeCollection(
  parentDirectory: string,
  format: Format,
  requests: RequestSpec[],
  extraFiles: FileContents = {},
): string {
  const files = { ...ROOT_FILES[format], ...extraFiles };
  for (const [index, request] of requests.entries()) {
    const path = join(request.folder ?? '', `${request.name}.${format}`);
    files[path] = stringifyRequest(toBrunoModel(request, index + 1), { format });
  }
  return writeDirectory(parentDirectory, files);
}

/** Writes `files` to a new directory under `parentDirectory`, and returns its path. */
export function writeDirectory(parentDirectory: string, files: FileContents): string {
  const root = mkdtempSync(join(parentDirectory, 'input-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

/** Returns the number of request files below `directory` whose text matches `pattern`. */
export function countRequestFiles(directory: string, pattern = /^/): number {
  const paths = globSync('**/*.{bru,yml}', { cwd: directory, exclude: NON_REQUEST_FILES });
  return paths.filter((path) => pattern.test(readFileSync(join(directory, path), 'utf8'))).length;
}

/** `bru` fails the assertions that it reaches before its sandbox has loaded. Running any script first awaits that load. */
export function addWarmUpScript(requests: RequestSpec[]): RequestSpec[] {
  return requests.map((request, index) => (index === 0 ? { ...request, preRequestScript: ';' } : request));
}

/** Each request uses a variable that the previous one set, and has three checks: two assertions and a test. */
export function generateChainedRequests(count: number, { httpUrl, nextWord }: WorkloadContext): RequestSpec[] {
  const requests = generateArray(count, (index) => ({
    name: `${nextWord()} ${index}`,
    url: `${httpUrl}/items/${index ? '{{next}}' : 0}?q=${nextWord()}`,
    headers: { 'x-step': nextWord() },
    assertions: { 'res.status': 'eq 200', 'res.body.name': 'isString' },
    tests: `test("is ${nextWord()} ${index}", () => {\n  expect(res.body.id).to.equal(${index});\n  expect(res.body.tags).to.include("a");\n});\nbru.setVar("next", res.body.next);`,
  }));
  return addWarmUpScript(requests);
}

/** Independent requests with a body, checks and docs, in folders of 50, as in a team's large collection. */
export function generateTypicalRequests(count: number, { httpUrl, nextWord }: WorkloadContext): RequestSpec[] {
  return generateArray(count, (index) => ({
    name: `${nextWord()} ${nextWord()} ${index}`,
    folder: `area ${Math.floor(index / 50)}`,
    method: 'POST',
    url: `${httpUrl}/items/${index}?q=${nextWord()}`,
    headers: { accept: 'application/json', 'x-team': nextWord() },
    body: { mode: 'json', json: JSON.stringify(generateRecords(1, nextWord)[0], null, 2) },
    assertions: { 'res.status': 'eq 200' },
    tests: `test("has a name", () => {\n  expect(res.body.name).to.be.a("string");\n});`,
    docs: `Sends the ${nextWord()} of a ${nextWord()}.`,
  }));
}

/** Requests without a script. Each has two assertions. */
export function generateAssertedRequests(
  count: number,
  getUrl: (index: number) => string,
  { nextWord }: WorkloadContext,
): RequestSpec[] {
  return generateArray(count, (index) => ({
    name: `${nextWord()} ${index}`,
    url: getUrl(index),
    assertions: { 'res.status': 'eq 200', 'res.body.id': `eq ${index}` },
  }));
}
