import type { ScriptFailure } from '../contract.ts';
import type { SerializedError } from '../protocol/messages.ts';
import type { RealmOptions, Termination } from '../protocol/realm.ts';
import { MAX_NESTING_DEPTH } from './semaphore.ts';

export function createAbortFailure(): ScriptFailure {
  return { code: 'ABORTED', name: 'AbortError', message: 'The script was stopped because the run was cancelled.' };
}

export function createNestingFailure(): ScriptFailure {
  return {
    code: 'SCRIPT_ERROR',
    name: 'RangeError',
    message: `bru.runRequest is nested more than ${MAX_NESTING_DEPTH} deep.`,
    remedy: 'Look for a request that runs itself, perhaps through a collection or folder script.',
  };
}

export function createTestLimitFailure(limit: number): ScriptFailure {
  return { code: 'SCRIPT_ERROR', name: 'RangeError', message: `The script ran more than ${limit} tests.` };
}

export function createTimeoutFailure(totalMs: number | undefined): ScriptFailure {
  return {
    code: 'SCRIPT_TIMEOUT',
    name: 'TimeoutError',
    message: `The script did not finish within ${totalMs} ms.`,
    remedy: "Shorten its waits, or raise the request's timeout.",
  };
}

export function createTerminationFailure(
  { reason, detail, memoryBytes }: Termination,
  realmOptions: RealmOptions,
): ScriptFailure {
  switch (reason) {
    case 'compute':
      return {
        code: 'SCRIPT_TIMEOUT',
        name: 'TimeoutError',
        message: `The script was stopped after ${realmOptions.computeMs} ms of computing.`,
        remedy: "Look for an endless loop, or raise the request's timeout.",
      };
    case 'memory':
      return {
        code: 'SCRIPT_MEMORY',
        name: 'MemoryError',
        message: `The script needed more than ${Math.round((memoryBytes ?? realmOptions.memoryBytes) / 2 ** 20)} MB of memory.`,
        remedy: 'Look for an array or string that grows without end.',
      };
    case 'crash':
      return { code: 'SCRIPT_CRASH', name: 'Error', message: `The sandbox stopped unexpectedly: ${detail}` };
  }
}

export function createExceptionFailure({ name, message }: SerializedError): ScriptFailure {
  return { code: 'SCRIPT_ERROR', name: String(name), message: String(message) };
}
