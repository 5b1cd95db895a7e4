import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createTemporaryDirectory, resolveBruBin } from '@kennel/test-kit';
import { runCollection } from '../../src/index.ts';

type Fields = Record<string, string | number | boolean>;

export interface RequestSpec {
  url: string;
  method?: string;
  mode: string;
  auth: Fields;
  /** A body mode, whose block is among `blocks`. */
  body?: string;
  blocks?: Record<string, Fields | string>;
}

function renderBlock(name: string, content: Fields | string) {
  const lines = typeof content === 'string' ? [content] : Object.entries(content).map((pair) => pair.join(': '));
  return `${name} {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}

export function createAuthCollection(requests: RequestSpec[], files: Record<string, string | Uint8Array> = {}) {
  const texts = requests.map(({ url, method = 'get', mode, auth, body = 'none', blocks = {} }, index) => [
    `${index}.bru`,
    [
      renderBlock('meta', { name: index, type: 'http', seq: index + 1 }),
      renderBlock(method, { url, body, auth: mode }),
      renderBlock(`auth:${mode}`, auth),
      ...Object.entries(blocks).map(([name, content]) => renderBlock(name, content)),
    ].join('\n'),
  ]);
  const config = JSON.stringify({ version: '1', name: 'auth', type: 'collection' });
  return createTemporaryDirectory({ 'bruno.json': config, ...Object.fromEntries(texts), ...files });
}

export async function runAuthCollection(root: string, options: Parameters<typeof runCollection>[1] = {}) {
  const { groups, parseFailures } = await runCollection(root, { scriptThread: 'inline', ...options });
  if (parseFailures[0]) throw new Error(parseFailures[0].error.message);
  return groups.flatMap(({ results }) => results);
}

/** Returns the status of each request, or its error code. */
export async function runForStatuses(...args: Parameters<typeof runAuthCollection>) {
  return (await runAuthCollection(...args)).map(({ response, error }) => response?.status ?? error?.code);
}

export async function runWithBru(cwd: string) {
  await promisify(execFile)(process.execPath, [resolveBruBin(), 'run', '--noproxy', '--sandbox', 'developer'], { cwd });
}

/** The `name=value` and `name="value"` fields of a credential header. */
export function parseCredentialFields(header: unknown = ''): Record<string, string> {
  const fields = [...String(header).matchAll(/([\w*]+)=(?:"((?:[^"\\]|\\.)*)"|([^\s,]*))/g)];
  return Object.fromEntries(fields.map(([, name, quoted, bare]) => [name, quoted?.replace(/\\(.)/g, '$1') ?? bare]));
}
