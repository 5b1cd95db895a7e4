import type { TransportError } from '../common/errors.ts';
import { toTransportError } from '../common/network-errors.ts';
import { createAbortError, createInactivityError, createTimeoutError, startTimer } from '../common/timeout.ts';
import type { BodyWatcher, HttpRequest, HttpResponse } from '../common/types.ts';
import { formatPeer } from '../common/url.ts';
import type { ConnectionPlan, Dialer } from '../connect/dialer.ts';
import type { HttpClient, ResponseHead } from './client.ts';
import { buildRequestMessage, getServername, validateProtocol } from './message.ts';
import { getMaxResponseBytes } from './size-limit.ts';
import { type RawResponse, startTransfer, type Transfer } from './transfer.ts';

const DEFAULT_INACTIVITY_TIMEOUT_MS = 5 * 60_000;
const PARTIAL_CONTENT = 206;

export interface ExchangeClients {
  client: HttpClient;
  /** Retries the request if a reused connection closes before the response headers. If undefined, there is no retry. */
  resendClient?: HttpClient;
}

/** One request and its response, from the guard to the decompressed body. */
export class Exchange {
  readonly #request: HttpRequest;
  readonly #startedAt = performance.now();
  #firstByteAt: number | undefined;
  #timer: NodeJS.Timeout | undefined;
  #stopError: TransportError | undefined;
  #rejectRun?: (error: TransportError) => void;
  #transfer: Transfer | undefined;

  constructor(request: HttpRequest) {
    this.#request = request;
  }

  async run(dialer: Dialer, clients: ExchangeClients): Promise<HttpResponse> {
    const { url, timeoutMs, inactivityTimeoutMs = DEFAULT_INACTIVITY_TIMEOUT_MS, signal } = this.#request;
    this.#timer = timeoutMs
      ? startTimer(timeoutMs, () => this.#onTimeout())
      : startTimer(inactivityTimeoutMs, () => this.#stop(createInactivityError(url, inactivityTimeoutMs)));
    signal?.addEventListener('abort', this.cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#rejectRun = reject;
        if (signal?.aborted) this.cancel();
        else this.#sendAndDecompress(dialer, clients).then(resolve, reject);
      });
    } finally {
      this.#clearTimer();
      signal?.removeEventListener('abort', this.cancel);
    }
  }

  readonly cancel = (): void => {
    this.#stop(createAbortError(this.#request));
  };

  readonly #onProgress = (): void => {
    if (!this.#request.timeoutMs) this.#timer?.refresh();
  };

  readonly #onHead = ({ headers }: ResponseHead): BodyWatcher | undefined => {
    this.#firstByteAt = performance.now();
    const watcher = this.#request.createBodyWatcher?.(headers);
    if (!watcher) return undefined;
    this.#clearTimer();
    return { ...watcher, onError: (cause) => watcher.onError(toTransportError(cause, formatPeer(this.#request.url))) };
  };

  #clearTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #onTimeout(): void {
    const reason = this.#firstByteAt === undefined ? 'did not respond' : 'did not finish its response';
    this.#stop(createTimeoutError(this.#request, reason));
  }

  #stop(error: TransportError): void {
    this.#stopError = error;
    this.#transfer?.fail(error);
    this.#rejectRun?.(error);
  }

  async #sendAndDecompress(dialer: Dialer, clients: ExchangeClients): Promise<HttpResponse> {
    const { url, tls, proxy, redirectedFrom } = this.#request;
    validateProtocol(url);
    const plan = await dialer(url, { tls, proxy, redirectedFrom, servername: getServername(this.#request) });
    const { head, body: rawBody, complete } = await this.#sendWithResend(plan, clients);
    const { status, statusText, headers } = head;
    const encoding = headers['content-encoding'];
    let body = rawBody;
    if (typeof encoding === 'string' && rawBody.length > 0) {
      const { decompressBody: decompress } = await import('./decompress.ts');
      const isPartial = !complete || status === PARTIAL_CONTENT;
      body = await decompress(rawBody, { encoding, maxBytes: getMaxResponseBytes(this.#request), isPartial });
    }
    const now = performance.now();
    const timings = { firstByteMs: (this.#firstByteAt ?? now) - this.#startedAt, totalMs: now - this.#startedAt };
    return { status, statusText, headers, body, addressClass: plan.addressClass, timings };
  }

  async #sendWithResend(plan: ConnectionPlan, { client, resendClient }: ExchangeClients): Promise<RawResponse> {
    if (this.#stopError) throw this.#stopError;
    const onProgress = this.#onProgress;
    const message = buildRequestMessage(this.#request, plan, onProgress);
    const maxBytes = getMaxResponseBytes(this.#request);
    let transfer: Transfer | undefined;
    try {
      transfer = startTransfer(client, message, { plan, maxBytes, onHead: this.#onHead, onProgress });
      this.#transfer = transfer;
      const response = await transfer.response;
      if (!response.complete) transfer.request.abort();
      return response;
    } catch (cause) {
      transfer?.request.abort();
      const error = toTransportError(cause, formatPeer(this.#request.url));
      const isStaleConnection =
        error.code === 'CONNECTION_CLOSED' && transfer?.request.isConnectionReused() && this.#firstByteAt === undefined;
      if (!isStaleConnection || !resendClient || this.#stopError) throw error;
      this.#request.onResend?.();
      return this.#sendWithResend(plan, { client: resendClient });
    } finally {
      if (message.body && 'pipe' in message.body.content) message.body.content.destroy();
    }
  }
}
