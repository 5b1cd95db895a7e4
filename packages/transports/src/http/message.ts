import { isIP } from 'node:net';
import { TransportError } from '../common/errors.ts';
import type { HttpRequest } from '../common/types.ts';
import type { ConnectionPlan } from '../connect/dialer.ts';
import type { RequestMessage } from './client.ts';
import { encodeHeaders, encodeHeaderValue, findHeaderValue, validateToken } from './headers.ts';
import { openBody } from './upload.ts';

export function validateProtocol({ protocol }: URL): void {
  if (protocol === 'http:' || protocol === 'https:') return;
  throw new TransportError('UNSUPPORTED_PROTOCOL', `Unsupported protocol ${protocol}`, {
    remedy: 'Start the URL with http:// or https://.',
  });
}

/** As in Node, an explicit `Host` header also sets the TLS server name. */
export function getServername({ url, headers }: Pick<HttpRequest, 'url' | 'headers'>): string | undefined {
  if (url.protocol !== 'https:') return undefined;
  const host = findHeaderValue(headers, 'host');
  const name = host && /^[\w.-]+/.exec(host.trim())?.[0];
  return name && !isIP(name) ? name : undefined;
}

/** Opens a streamed body, so each attempt needs a new message. */
export function buildRequestMessage(
  request: HttpRequest,
  { forwardingHeaders }: ConnectionPlan,
  onUploadProgress: () => void,
): RequestMessage {
  const { url, body, omitConnection = false } = request;
  const headers = encodeHeaders(request.headers);
  for (const header of forwardingHeaders ?? []) {
    if (findHeaderValue(headers, header[0].toLowerCase()) === undefined) headers.push(header);
  }
  return {
    method: validateToken('method', request.method).toUpperCase(),
    target: (forwardingHeaders ? url.origin : '') + url.pathname + url.search,
    url,
    headers,
    hasUtf8Header: request.headers.some(([, value]) => encodeHeaderValue(value) !== value),
    omitConnection,
    body: openBody(body, onUploadProgress),
  };
}
