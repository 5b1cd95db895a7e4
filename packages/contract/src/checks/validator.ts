import { join } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import type { ContractReport, RequestResult, ResponseValidator, RunResult } from '@kennel/bruno-engine';
import { type Collection, maskUrlCredentials } from '@kennel/bruno-format';
import type { OpenApiDocument } from '@kennel/bruno-openapi';
import { measureCoverage, meetsMinimum } from '../coverage/measure-coverage.ts';
import { BASELINE_FILE, getEntryKey, readBaseline, writeBaseline } from './baseline.ts';
import { compareBaseline, groupViolations } from './report.ts';
import { validateExchange } from './validate-exchange.ts';

export interface ContractOptions {
  /** The collection that contains the baseline file. If undefined, no baseline is used. */
  collection?: Collection;
  /** The run fails if the percentage of operations with a 2xx response is below this value. */
  minCoverage?: number;
  /** Treats every violation as known. `saveBaseline` then records them. */
  updateBaseline?: boolean;
}

export interface ContractValidator extends Required<ResponseValidator> {
  /** Adds the known violations of `run` to the collection's baseline, and removes its stale entries. */
  saveBaseline(run: RunResult): Promise<void>;
}

/**
 * Creates the validator that checks the responses of a run against `document`.
 *
 * @example
 * const validator = await createContractValidator(document, { collection, minCoverage: 80 });
 * const { contract } = await runCollection(collection, { validators: [validator] });
 */
export async function createContractValidator(
  document: OpenApiDocument,
  { collection, minCoverage, updateBaseline = false }: ContractOptions = {},
): Promise<ContractValidator> {
  if (minCoverage !== undefined && !(minCoverage >= 0 && minCoverage <= 100)) {
    throw new KennelError('INVALID_OPTIONS', `minCoverage must be a percentage from 0 to 100, not ${minCoverage}.`);
  }
  const baseline = collection ? await readBaseline(collection.root) : [];
  const knownKeys = new Set(baseline.map(getEntryKey));

  return {
    validate: (exchange) =>
      validateExchange(document, exchange, (entry) => updateBaseline || knownKeys.has(getEntryKey(entry))),

    createReport(results): ContractReport {
      const isComplete = collection !== undefined && baseline.length > 0 && isCompleteRun(collection, results);
      const { observed, added, stale } = compareBaseline(baseline, results, isComplete);
      const update = collection &&
        updateBaseline && { file: join(collection.root, BASELINE_FILE), added: added.length, removed: stale.length };
      const violations = groupViolations(results);
      const coverage = measureCoverage(document, results, minCoverage);
      const { title, version } = document.info;
      return {
        ok: violations.length === 0 && meetsMinimum(coverage),
        document: { title, version, location: maskUrlCredentials(document.location) },
        violations,
        baseline: { knownCount: observed.length, ...(update ? { stale: [], update } : { stale }) },
        coverage,
      };
    },

    async saveBaseline({ groups }) {
      if (!collection) throw new KennelError('INVALID_OPTIONS', 'saveBaseline requires the option collection.');
      const results = groups.flatMap((group) => group.results);
      // Reread the baseline file, because another shard may have updated it during the run.
      const current = await readBaseline(collection.root);
      const { updated } = compareBaseline(current, results, isCompleteRun(collection, results));
      await writeBaseline(collection.root, updated);
    },
  };
}

function isCompleteRun(collection: Collection, results: RequestResult[]): boolean {
  const completedPaths = new Set(results.filter(({ response }) => response).map(({ path }) => path));
  const { requests, broken } = collection.list();
  return broken.length === 0 && requests.every(({ path }) => completedPaths.has(path));
}
