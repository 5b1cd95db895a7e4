import type { KennelWarning, WarningCode } from '@kennel/bruno-core';

/** Appends the warnings of one request to `warnings`, each message once. */
export class WarningCollector {
  readonly #warnings: KennelWarning[];

  constructor(warnings: KennelWarning[]) {
    this.#warnings = warnings;
  }

  addWarning(code: WarningCode, message: string): void {
    this.addUnique({ code, message });
  }

  /** For behavior that could make a request pass here and fail under `bru run`. */
  addBruDifference(description: string): void {
    this.addWarning('BRU_DIFFERENCE', `Differs from bru run: ${description}.`);
  }

  addUnique(warning: KennelWarning): void {
    if (!this.#warnings.some(({ message }) => message === warning.message)) this.#warnings.push(warning);
  }
}
