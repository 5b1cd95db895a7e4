/** Detects a passing assertion on one of `job.tracked.values`. */
import type { GuestSource } from '../../protocol/messages.ts';
import { job, report } from './job.ts';

/** The stack trace labels of the tracked scripts. Undefined for expressions, which are all tracked. */
let trackedLabels: string[] | undefined;
let hasReadField = false;

export function selectTrackedScripts(scripts: GuestSource[]): void {
  trackedLabels = scripts.filter(({ file }) => file === job.tracked?.file).map(({ label }) => label);
}

export function resetTracking(): void {
  hasReadField = false;
  report.assertsTrackedValue = undefined;
}

function isCalledFromTrackedScript(): boolean {
  const stack = String(new Error().stack);
  return trackedLabels?.some((label) => stack.includes(`${label}:`)) ?? true;
}

/** The name of the method that returns `field`: `getStatus` for `status`. */
export function getAccessorName(field: string): string {
  return `get${field.charAt(0).toUpperCase()}${field.slice(1)}`;
}

/** Records each read of a tracked field of `response`, or of the method that returns it. */
export function trackReads<Response extends object>(response: Response): Response {
  for (const name of job.tracked?.fields?.flatMap((field) => [field, getAccessorName(field)]) ?? []) {
    if (!Object.hasOwn(response, name)) continue;
    const value = Reflect.get(response, name);
    Object.defineProperty(response, name, {
      get() {
        hasReadField ||= isCalledFromTrackedScript();
        return value;
      },
      set: (replacement) => Object.defineProperty(response, name, { value: replacement, writable: true }),
    });
  }
  return response;
}

/** `operands` are the subject, the expected value and the actual value of an assertion that passed. */
export function trackAssertion(operands: unknown[]): void {
  const { tracked } = job;
  if (!tracked || report.assertsTrackedValue || (tracked.fields && !hasReadField)) return;
  if (operands.flat().some((operand) => tracked.values.includes(operand)) && isCalledFromTrackedScript())
    report.assertsTrackedValue = true;
}
