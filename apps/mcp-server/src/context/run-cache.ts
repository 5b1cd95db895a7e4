import { KennelError } from '@kennel/bruno-core';
import type { GroupResult, PreviousRun } from '@kennel/bruno-engine';

const MAX_RUNS = 50;
const MAX_BYTES = 128 * 1024 * 1024;
const RESULT_OVERHEAD_BYTES = 4096;

export interface CachedRun extends PreviousRun {
  root: string;
  groups: Pick<GroupResult, 'name' | 'index' | 'planIndex' | 'iterationIndex' | 'results' | 'error'>[];
  /** The arguments of `run_collection`, for `rerunFailed`. Absent for a single request. */
  input?: object;
}

/** Stores the latest runs for `read_response`. The newest run is stored even if it exceeds `MAX_BYTES`. */
export class RunCache {
  readonly #runs = new Map<string, { run: CachedRun; bytes: number }>();
  #bytes = 0;

  addRun(run: CachedRun): string {
    const id = crypto.randomUUID().slice(0, 8);
    const bytes = run.groups
      .flatMap(({ results }) => results)
      .reduce((sum, { response }) => sum + RESULT_OVERHEAD_BYTES + (response?.size ?? 0), 0);
    this.#bytes += bytes;
    for (const [oldestId, oldest] of this.#runs) {
      if (this.#runs.size < MAX_RUNS && this.#bytes <= MAX_BYTES) break;
      this.#runs.delete(oldestId);
      this.#bytes -= oldest.bytes;
    }
    this.#runs.set(id, { run, bytes });
    return id;
  }

  getRun(id: string): CachedRun {
    const entry = this.#runs.get(id);
    if (entry) return entry.run;
    throw new KennelError('RUN_NOT_FOUND', `No run "${id}" is stored`, {
      remedy: 'Only the latest runs are stored: run it again.',
      candidates: [...this.#runs.keys()].slice(-5).reverse(),
    });
  }
}
