import { readFileSync } from 'node:fs';
import type { ScriptOutcome } from '@kennel/bruno-sandbox';
import type { FindFile } from '../policy/readable-files.ts';
import type { InheritedRequest } from '../shared/request.ts';
import type { RequestVariables } from '../variables/request-variables.ts';
import type { RequestContext } from './context.ts';

/** A larger file is streamed, and scripts cannot read it. */
const MAX_BUFFERED_UPLOAD_BYTES = 20 * 1024 * 1024;

/** Scripts receive unexpanded templates. Returns the modified request, and the script outcome if any script ran. */
export async function runPreRequestScripts(
  inherited: InheritedRequest,
  { run, scripts, variables }: Pick<RequestContext, 'run' | 'scripts' | 'variables'>,
): Promise<{ request: InheritedRequest; outcome?: ScriptOutcome }> {
  if (inherited.scripts['pre-request'].length === 0) return { request: inherited };
  const { upload } = inherited;
  let buffered: Buffer | undefined;
  // The file is read only on access, because a script may replace the body or skip the request.
  const readRequestBody = upload ? () => (buffered ??= readUpload(upload, run.findFile)) : undefined;
  const outcome = await scripts.runScripts('pre-request', inherited.scripts['pre-request'], {
    request: inherited,
    readRequestBody,
  });
  // The request sends the bytes that the script read, which it may have signed.
  const request = buffered ? { ...inherited, body: buffered } : inherited;
  return { request: outcome.request ? applyChanges(request, outcome, variables) : request, outcome };
}

function readUpload(upload: string, findFile: FindFile): Buffer | undefined {
  const { path, size } = findFile(upload);
  return size <= MAX_BUFFERED_UPLOAD_BYTES ? readFileSync(path) : undefined;
}

function applyChanges(
  original: InheritedRequest,
  { request: changes = {}, callSites = {} }: ScriptOutcome,
  variables: RequestVariables,
): InheritedRequest {
  const request = { ...original, ...changes };
  // Templates in `previous` or in the script source originate in the collection, so they are not escaped.
  const escapeField = <Value>(field: string, value: Value, previous: unknown): Value =>
    variables.escapeResponseTemplates(
      value,
      () => (callSites[field] ?? '') + (typeof previous === 'string' ? previous : JSON.stringify(previous)),
    );

  if ('url' in changes) request.url = escapeField('url', String(request.url), original.url);
  if ('body' in changes) {
    request.body = escapeField('body', request.body, original.body);
    request.upload = undefined;
  }
  if ('headers' in changes) {
    const earlierValues = new Map(original.earlierValues);
    const headers = Object.entries(request.headers ?? {}).map(([name, value]) => {
      const previous = Object.hasOwn(original.headers, name) ? [name, original.headers[name]] : [];
      if (value !== previous[1]) earlierValues.delete(name);
      return escapeField(`header:${name.toLowerCase()}`, [name, value], previous);
    });
    request.headers = Object.fromEntries(headers);
    request.earlierValues = earlierValues;
  }
  return request;
}
