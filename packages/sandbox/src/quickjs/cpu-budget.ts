/**
 * Limits the CPU time of the current thread between `resumeClock` and `pauseClock`, summed over all such intervals.
 * Unlike wall time, CPU time does not depend on the load of the machine.
 */
export class CpuBudget {
  #remainingMs: number;
  #cpuDeadline = 0;
  /** The earliest wall time at which the thread can reach `#cpuDeadline`. */
  #wallDeadline = 0;

  constructor(limitMs: number) {
    this.#remainingMs = limitMs;
  }

  resumeClock(): void {
    this.#cpuDeadline = readThreadCpuMs() + this.#remainingMs;
    this.#wallDeadline = performance.now() + this.#remainingMs;
  }

  pauseClock(): void {
    this.#remainingMs = Math.max(this.#cpuDeadline - readThreadCpuMs(), 0);
  }

  /** Reads the CPU clock, which needs a system call, only after `#wallDeadline` plus `graceMs`. */
  isLimitExceeded(graceMs = 0): boolean {
    const now = performance.now();
    if (now <= this.#wallDeadline + graceMs) return false;
    this.#wallDeadline = now + this.#cpuDeadline - readThreadCpuMs();
    return now > this.#wallDeadline + graceMs;
  }
}

function readThreadCpuMs(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}
