import { constants } from 'node:buffer';
import { TransportError } from '../common/errors.ts';
import type { HttpRequest } from '../common/types.ts';

const MB = 1024 * 1024;

export function getMaxResponseBytes({ maxResponseBytes = 256 * MB }: Pick<HttpRequest, 'maxResponseBytes'>): number {
  return Math.min(maxResponseBytes, constants.MAX_LENGTH);
}

export function createSizeLimitError(maxBytes: number): TransportError {
  const limit = maxBytes % MB === 0 ? `${maxBytes / MB} MB` : `${maxBytes} bytes`;
  return new TransportError('RESPONSE_TOO_LARGE', `The response is larger than the limit of ${limit}`, {
    remedy: 'Request a smaller response, or raise the limit with --max-response-mb.',
  });
}
