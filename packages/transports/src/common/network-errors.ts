import type { ErrorCode } from '@kennel/bruno-core';
import { TransportError } from './errors.ts';

interface ErrorMapping {
  /** Matched against the error's `code`, or its `name` if it has none. */
  pattern: RegExp;
  code: ErrorCode;
  message(peer: string): string;
  remedy: string;
}

const ERROR_MAPPINGS: ErrorMapping[] = [
  {
    pattern: /^ECONNREFUSED$/,
    code: 'CONNECTION_REFUSED',
    message: (peer) => `Nothing is listening at ${peer}`,
    remedy: 'Start the server, or check the host and port.',
  },
  {
    pattern: /^(?:ETIMEDOUT|EHOSTUNREACH|EHOSTDOWN|ENETUNREACH|ENETDOWN|EADDRNOTAVAIL)$/,
    code: 'HOST_UNREACHABLE',
    message: (peer) => `Could not reach ${peer}`,
    remedy: 'Check the address, and your network, VPN or firewall.',
  },
  {
    pattern:
      /^(?:ECONNRESET|ECONNABORTED|EPIPE|UND_ERR_(?:SOCKET|INFO|RES_CONTENT_LENGTH_MISMATCH)|ERR_HTTP2_(?:STREAM|SESSION)_\w+)$/,
    code: 'CONNECTION_CLOSED',
    message: (peer) => `The connection to ${peer} closed before the response was complete`,
    remedy: "Check the server's log, and whether it expects https or a client certificate.",
  },
  {
    pattern: /^E[MN]FILE$/,
    code: 'NETWORK_ERROR',
    message: (peer) => `No file descriptor is free for a connection to ${peer}`,
    remedy: 'Raise the limit on open files (ulimit -n).',
  },
  {
    pattern: /^ERR_HTTP2_ERROR$/,
    code: 'MALFORMED_RESPONSE',
    message: (peer) => `The response from ${peer} is not valid HTTP/2`,
    remedy:
      'Without TLS, the server must accept HTTP/2 with prior knowledge (h2c). Otherwise turn the http2 option off.',
  },
  {
    pattern: /^HPE_HEADER_OVERFLOW$/,
    code: 'RESPONSE_TOO_LARGE',
    message: (peer) => `The response headers from ${peer} exceed Node's size limit`,
    remedy: 'Raise the limit with NODE_OPTIONS=--max-http-header-size=65536.',
  },
  {
    pattern: /^HPE_/,
    code: 'MALFORMED_RESPONSE',
    message: (peer) => `The response from ${peer} is not valid HTTP`,
    remedy: 'Check the port, and whether the URL should start with https.',
  },
  {
    pattern: /^ERR_TLS_CERT_ALTNAME_INVALID$/,
    code: 'TLS_UNTRUSTED',
    message: (peer) => `The certificate of ${peer} is for another host`,
    remedy: 'Use a host name that the certificate lists, or skip the check with --insecure.',
  },
  {
    pattern: /^CERT_(?:HAS_EXPIRED|NOT_YET_VALID)$/,
    code: 'TLS_UNTRUSTED',
    message: (peer) => `The certificate of ${peer} has expired or is not yet valid`,
    remedy: "Renew the certificate, check this machine's clock, or skip the check with --insecure.",
  },
  {
    pattern: /^(?:CERT_|UNABLE_TO_|INVALID_CA$|INVALID_PURPOSE$)|SELF_SIGNED_CERT/,
    code: 'TLS_UNTRUSTED',
    message: (peer) => `The certificate of ${peer} is not trusted`,
    remedy: 'Trust its CA with --cacert (kennel run) or NODE_EXTRA_CA_CERTS, or skip the check with --insecure.',
  },
  {
    pattern: /^(?:EPROTO$|ERR_SSL_|ERR_TLS_)/,
    code: 'TLS_FAILED',
    message: (peer) => `The TLS handshake with ${peer} failed`,
    remedy: 'Check whether the server accepts https on this port, and whether it needs a client certificate.',
  },
  {
    pattern: /^(?:ERR_INVALID_HTTP_TOKEN|ERR_HTTP_TRAILER_INVALID)$/,
    code: 'INVALID_REQUEST',
    message: (peer) => `The request to ${peer} is not valid HTTP`,
    remedy: 'Check its method, headers and body.',
  },
];

const DEFAULT_MAPPING: Omit<ErrorMapping, 'pattern'> = {
  code: 'NETWORK_ERROR',
  message: (peer) => `The request to ${peer} failed`,
  remedy: 'Check the URL and your network.',
};

/** Maps a network error to a `TransportError` that names `peer`. The message keeps Node's error code, so it is searchable. */
export function toTransportError(cause: unknown, peer: string): TransportError {
  if (cause instanceof TransportError) return cause;
  // An `AggregateError` contains one error for each address of the host.
  const error: NodeJS.ErrnoException & { reason?: string } = cause instanceof AggregateError ? cause.errors[0] : cause;
  const nodeCode = error.code ?? error.name;
  const { code, message, remedy } = ERROR_MAPPINGS.find(({ pattern }) => pattern.test(nodeCode)) ?? DEFAULT_MAPPING;
  const nodeMessage = error.reason ?? error.message;
  const detail = nodeMessage.includes(nodeCode) ? nodeMessage : `${nodeCode}: ${nodeMessage}`;
  return new TransportError(code, `${message(peer)} (${detail})`, { remedy, cause });
}
