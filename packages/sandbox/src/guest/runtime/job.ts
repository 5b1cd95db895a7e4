/** A guest executes exactly one job, so the job's state is module-level state. */
import type { CallSite } from '../../contract.ts';
import type { CallKind } from '../../protocol/calls.ts';
import type { GuestContext, GuestReport, RequestHead } from '../../protocol/messages.ts';
import { callHost, isSafeMode } from './bridge.ts';

export const job = {} as GuestContext & {
  /** The source text of the assertion or post-response expression that is being evaluated. */
  expression?: string;
};

export function getOriginalRequest(): RequestHead {
  job.request ??= callHost('getRequestHead');
  return job.request;
}

export const report: GuestReport = {};

let suppressionDepth = 0;

/** Records the use of `name`, an API that Bruno lacks in safe mode. */
export function recordExtensionUse(name: string): void {
  if (isSafeMode && suppressionDepth === 0) recordUnsupportedUse(name);
}

/** Records the use of `name`, an API that Bruno lacks in both modes. */
export function recordUnsupportedUse(name: string): void {
  report.extensionsUsed ??= [];
  if (!report.extensionsUsed.includes(name)) report.extensionsUsed.push(name);
}

/** Suppresses `recordExtensionUse` during `operation`, because libraries feature-detect globals when they load. */
export function runWithoutRecording<T>(operation: () => T): T {
  suppressionDepth++;
  try {
    return operation();
  } finally {
    suppressionDepth--;
  }
}

export function wrapExtension<Args extends unknown[], Result>(
  name: string,
  member: (...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => {
    recordExtensionUse(name);
    return member(...args);
  };
}

export function findCallSite(value: unknown, kind: CallKind = 'write'): CallSite {
  if (!containsTemplate(value)) return '';
  return job.expression ?? callHost('findCallSite', String(new Error().stack), kind);
}

function containsTemplate(value: unknown): boolean {
  if (typeof value === 'string') return value.includes('{{');
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  return JSON.stringify(value).includes('{{');
}
