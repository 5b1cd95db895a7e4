import type { RequestFields } from './request.ts';

/** Returns the first candidate that is a positive number of milliseconds. */
export function selectTimeout(...candidates: unknown[]): number | undefined {
  return candidates.map(Number).find((milliseconds) => milliseconds > 0);
}

/** The `timeout` setting takes precedence over `req.setTimeout`. */
export function getRequestTimeout({
  settings,
  timeout,
}: Pick<RequestFields, 'settings' | 'timeout'>): number | undefined {
  return selectTimeout(settings.timeout, timeout);
}
