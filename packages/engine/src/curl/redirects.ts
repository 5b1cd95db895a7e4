import type { CurlRequest } from '@kennel/bruno-core';

/** The headers that curl omits after a redirect to another origin. */
const ORIGIN_BOUND_HEADER = /^(authorization|cookie)$/i;

/** Enables redirects only if curl would follow them with the same method and credentials as a run. */
export function convertRedirects(
  limit: number,
  { method, headers }: CurlRequest,
): { maxRedirects?: number; note?: string } {
  if (limit === 0) return {};
  const createNote = (reason: string) => ({
    note: `The command does not follow redirects, because curl would ${reason}.`,
  });
  const [secretHeader] =
    headers.find(([name, value]) => typeof value !== 'string' && !ORIGIN_BOUND_HEADER.test(name)) ?? [];
  if (secretHeader) return createNote(`send the ${secretHeader} header to another origin`);
  if (method === 'POST' || method === 'GET' || method === 'HEAD') return { maxRedirects: Math.ceil(limit) };
  return createNote(`repeat the ${method} request after a 301, 302 or 303`);
}
