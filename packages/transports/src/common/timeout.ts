import { TransportError } from './errors.ts';
import type { HttpRequest } from './types.ts';
import { formatPeer } from './url.ts';

type RequestLimits = Pick<HttpRequest, 'url' | 'timeoutMs' | 'signal'>;

const MAX_TIMER_DELAY_MS = 2 ** 31 - 1;

/** Starts no timer if `delayMs` is undefined or 0. Clamps a delay above the maximum, which Node would treat as 1 ms. */
export function startTimer(delayMs: number | undefined, onTimeout: () => void): NodeJS.Timeout | undefined {
  return delayMs ? setTimeout(onTimeout, Math.min(delayMs, MAX_TIMER_DELAY_MS)) : undefined;
}

export function createAbortError({ url, signal }: RequestLimits): TransportError {
  return new TransportError('ABORTED', `The request to ${formatPeer(url)} was cancelled`, { cause: signal?.reason });
}

export function createTimeoutError({ url, timeoutMs }: RequestLimits, reason: string): TransportError {
  return new TransportError('TIMEOUT', `${formatPeer(url)} ${reason}: timeout of ${timeoutMs}ms exceeded`, {
    remedy: 'Check the server, or raise the timeout.',
  });
}

export function createInactivityError(url: URL, timeoutMs: number): TransportError {
  return new TransportError('TIMEOUT', `${formatPeer(url)} sent no data for ${timeoutMs / 1000} s`, {
    remedy: 'Check the server. To wait longer, set a timeout on the request or the run.',
  });
}

/** Opens a long-lived connection within `timeoutMs`. Aborts `closeController` on failure; otherwise the connection owns it. */
export async function openWithTimeout<Connection>(
  request: RequestLimits,
  open: (closeController: AbortController) => Promise<Connection>,
): Promise<Connection> {
  const { signal, timeoutMs } = request;
  if (signal?.aborted) throw createAbortError(request);
  const [closeController, listenerController] = [new AbortController(), new AbortController()];
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Connection>((resolve, reject) => {
      timer = startTimer(timeoutMs, () => reject(createTimeoutError(request, 'did not respond')));
      signal?.addEventListener('abort', () => reject(createAbortError(request)), { signal: listenerController.signal });
      open(closeController).then(resolve, reject);
    });
  } catch (error) {
    closeController.abort();
    throw error;
  } finally {
    clearTimeout(timer);
    listenerController.abort();
  }
}
