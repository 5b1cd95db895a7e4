import { startTimer } from '@kennel/bruno-transports';
import type { StreamBounds } from '../options.ts';
import type { StopReason, StopState } from '../results.ts';

const TRUNCATING_REASONS: StopReason[] = ['count', 'timeout', 'bytes'];

/** Enforces the duration, message-count and byte limits of a stream, and the interval between sends. */
export class StreamLimiter {
  readonly stopped: Promise<void>;
  readonly #bounds: Required<StreamBounds>;
  readonly #signal: AbortSignal | undefined;
  readonly #startTime = performance.now();
  readonly #timers: Partial<Record<'duration' | 'idle' | 'send', NodeJS.Timeout>> = {};
  #resolve = (): void => {};
  #reason: StopReason | undefined;
  #messageCount = 0;
  #byteCount = 0;
  #unsentCount = 0;

  constructor(bounds: Required<StreamBounds>, signal: AbortSignal | undefined) {
    this.#bounds = bounds;
    this.#signal = signal;
    this.stopped = new Promise((resolve) => {
      this.#resolve = resolve;
    });
    this.#timers.duration = startTimer(bounds.maxDurationMs, () => this.stopStream('timeout'));
    signal?.addEventListener('abort', this.#onAbort);
    if (signal?.aborted) this.#onAbort();
  }

  get isOpen(): boolean {
    return this.#reason === undefined;
  }

  get offsetMs(): number {
    return Math.round(performance.now() - this.#startTime);
  }

  /** The number of messages at the end of the list that have not been sent. */
  get unsentCount(): number {
    return this.#unsentCount;
  }

  get stopState(): StopState {
    const stopReason = this.#reason ?? 'closed';
    return { stopReason, truncated: TRUNCATING_REASONS.includes(stopReason) };
  }

  /** Only the `reason` of the first call is kept. */
  stopStream(reason: StopReason): void {
    this.#reason ??= reason;
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    this.#signal?.removeEventListener('abort', this.#onAbort);
    this.#resolve();
  }

  sendMessages<Message>(messages: Message[], send: (message: Message) => void, onAllSent?: () => void): void {
    this.#unsentCount = messages.length;
    const sendNextMessage = (): void => {
      while (this.isOpen && this.#unsentCount > 0) {
        send(messages.at(-this.#unsentCount--) as Message);
        this.#timers.send = this.#unsentCount ? startTimer(this.#bounds.sendIntervalMs, sendNextMessage) : undefined;
        if (this.#timers.send) return;
      }
      if (!this.isOpen) return;
      if (messages.length) this.#restartIdleTimer();
      onAllSent?.();
    };
    sendNextMessage();
  }

  /** Adds to the received totals, and restarts the idle timer. */
  recordReceivedData(bytes: number, messages: number): void {
    this.#messageCount += messages;
    if (this.#messageCount >= this.#bounds.maxMessages) this.stopStream('count');
    this.recordBytes(bytes);
    this.#restartIdleTimer();
  }

  recordBytes(bytes: number): void {
    this.#byteCount += bytes;
    if (this.#byteCount > this.#bounds.maxTranscriptBytes) this.stopStream('bytes');
  }

  /** The idle timer runs only after all messages are sent, so that `sendIntervalMs` cannot trigger it. */
  #restartIdleTimer(): void {
    clearTimeout(this.#timers.idle);
    if (this.isOpen && !this.#unsentCount)
      this.#timers.idle = startTimer(this.#bounds.idleTimeoutMs, () => this.stopStream('idle'));
  }

  readonly #onAbort = (): void => this.stopStream('error');
}
