import { expect, onTestFinished, test, vi } from 'vitest';
import { parseRetryAfter } from '../src/index.ts';

test.each([
  ['120', 120_000],
  ['0', 0],
  ['1.5', 1_500],
  ['Fri, 01 Jan 2027 00:00:30 GMT', 30_000],
  ['Thu, 31 Dec 2026 00:00:00 GMT', 0],
  ['soon', undefined],
  ['', undefined],
  [undefined, undefined],
])('Retry-After: %s is a delay of %s ms', (value, expected) => {
  vi.setSystemTime('2027-01-01T00:00:00Z');
  onTestFinished(() => void vi.useRealTimers());
  expect(parseRetryAfter({ 'retry-after': value })).toBe(expected);
});
