import { toErrorData } from '@kennel/bruno-core';
import type { HttpRequest, HttpResponse, SendRequest } from '@kennel/bruno-transports';

const SAFE_METHODS = ['GET', 'HEAD', 'OPTIONS'];
/** The errors that occur only before a request is written. `HOST_UNREACHABLE` also occurs on an open connection. */
const UNSENT_ERRORS = ['CONNECTION_REFUSED', 'DNS_FAILED', 'SSRF_BLOCKED', 'TLS_UNTRUSTED'];

/** Records whether the traffic of one attempt, including that of its scripts, may have changed a server's state. */
export class SendLog {
  #unsafeCount = 0;

  get isRepeatable(): boolean {
    return this.#unsafeCount === 0;
  }

  /** Sends `request` with `send`. `isSafe` overrides the default, which depends on `request.method`. */
  async sendAndRecord(
    send: SendRequest,
    request: HttpRequest,
    isSafe = SAFE_METHODS.includes(request.method.toUpperCase()),
  ): Promise<HttpResponse> {
    if (isSafe) return send(request);
    // Counted in advance, because a script may end while its request is pending.
    this.#unsafeCount++;
    const handleResend = (): void => {
      this.#unsafeCount++;
      request.onResend?.();
    };
    try {
      const response = await send({ ...request, onResend: handleResend });
      if (response.status === 429) this.#unsafeCount--;
      return response;
    } catch (error) {
      if (UNSENT_ERRORS.includes(toErrorData(error).code)) this.#unsafeCount--;
      throw error;
    }
  }
}
