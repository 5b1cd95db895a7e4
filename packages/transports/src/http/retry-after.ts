import type { HttpResponse } from '../common/types.ts';

/** Returns the delay in milliseconds of `Retry-After`, a number of seconds or a date. Undefined if absent or invalid. */
export function parseRetryAfter(headers: HttpResponse['headers']): number | undefined {
  const value = String(headers['retry-after'] ?? '');
  const delayMs = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number.parseFloat(value) * 1000;
  return Number.isNaN(delayMs) ? undefined : Math.max(delayMs, 0);
}
