import type { Job } from '../contract.ts';
import type { GuestContext, RequestHead, Task } from '../protocol/messages.ts';
import type { RealmOptions, SnapshotName } from '../protocol/realm.ts';

const MEMORY_BYTES = 128 * 2 ** 20;
const MAX_MEMORY_BYTES = 1792 * 2 ** 20;
/** Parsed JSON uses several times the memory of its text, and a script may retain several copies. */
const MEMORY_PER_BODY_BYTE = 32;
const SMALL_BODY_BYTES = 65_536;

function matchesAnyScript(task: Task, pattern: RegExp): boolean {
  return task.kind === 'scripts' && task.scripts.some(({ code }) => pattern.test(code));
}

function selectSnapshot(task: Task): SnapshotName {
  if (matchesAnyScript(task, /jsonSchema|ajv/i)) return 'schemas';
  return matchesAnyScript(task, /crypto-js|\bmoment\b/) ? 'signing' : 'base';
}

export function createRealmOptions(job: Job, task: Task): RealmOptions {
  const bodyBytes = job.response?.bytes.length ?? 0;
  return {
    computeMs: job.limits.computeMs,
    memoryBytes: Math.min(MEMORY_BYTES + MEMORY_PER_BODY_BYTE * bodyBytes, MAX_MEMORY_BYTES),
    snapshot: selectSnapshot(task),
    hasLoop: matchesAnyScript(task, /\b(for|while)\s*\(/),
    responseText:
      bodyBytes <= SMALL_BODY_BYTES && matchesAnyScript(task, /\bres\(|\.body|getBody/)
        ? job.response?.text
        : undefined,
    directory: job.collection.root,
  };
}

export function getRequestHead({ request: { body: _, ...head } }: Job): RequestHead {
  return head;
}

export function createGuestContext(job: Job, task: Task): GuestContext {
  const { collection, environmentName, iteration, request, response, tracked } = job;
  const context: GuestContext = { collection, environmentName, iteration, tracked };
  if (request.grpc || matchesAnyScript(task, /\breq\b|cookies/)) context.request = getRequestHead(job);
  if (response) {
    // A spread would invoke the getters that decode and parse the body.
    const { status, statusText, headers, url, responseTime, parseJson, extras } = response;
    context.response = {
      status,
      statusText,
      headers,
      url,
      responseTime,
      parseJson,
      extras,
      size: response.bytes.length,
    };
  }
  return context;
}
