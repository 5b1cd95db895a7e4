import { type KennelWarning, toErrorData } from '@kennel/bruno-core';
import type { RunOptions } from '../options.ts';
import type { RunEvent, RunResult } from '../results.ts';
import { maskText } from '../secrets/credentials.ts';
import type { Masker } from '../secrets/masker.ts';

/** Delivers events to the `onEvent` listener, and converts its first failure to a warning of the run. */
export class EventDispatcher {
  readonly #listener: NonNullable<RunOptions['onEvent']>;
  readonly #masker: Masker;
  #failure: string | undefined;

  constructor(listener: NonNullable<RunOptions['onEvent']>, masker: Masker) {
    this.#listener = listener;
    this.#masker = masker;
  }

  /** Returns a promise only if the listener does. It never rejects. */
  emitEvent(event: RunEvent): Promise<unknown> | undefined {
    try {
      const returned = this.#listener(event);
      if (returned instanceof Promise) return returned.catch((error) => this.#recordFailure(event, error));
    } catch (error) {
      this.#recordFailure(event, error);
    }
    return undefined;
  }

  /** An earlier failure is added to `run` before the listener receives it, so that reports include the warning. */
  async emitRunEnd(run: RunResult): Promise<void> {
    const isReported = this.#reportFailure(run);
    await this.emitEvent({ type: 'run-end', run });
    if (!isReported) this.#reportFailure(run);
  }

  #recordFailure({ type }: RunEvent, error: unknown): void {
    this.#failure ??= `The onEvent listener failed on ${type}: ${toErrorData(error).message}`;
  }

  #reportFailure(run: RunResult): boolean {
    if (this.#failure === undefined) return false;
    const warning: KennelWarning = { code: 'LISTENER_FAILED', message: maskText(this.#masker, this.#failure) };
    run.warnings.push(warning.message);
    run.warningDetails.push(warning);
    return true;
  }
}
