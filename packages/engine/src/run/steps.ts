import { KennelError } from '@kennel/bruno-core';
import type { Collection, RequestFile } from '@kennel/bruno-format';
import type { RunOptions } from '../options.ts';
import type { RunPhase } from '../results.ts';
import { selectRequests } from './select.ts';

/** One planned execution of a request. `phase` and `planIndex` are copied to its result. */
export interface Step {
  request: RequestFile;
  phase?: RunPhase;
  planIndex: number;
}

export type Fixtures = Record<'setup' | 'teardown', RequestFile[]>;

/** Resolves `setup` and `teardown`, to which no filter applies. Throws if an entry has no request or does not parse. */
export function resolveFixtures(collection: Collection, options: RunOptions): Fixtures {
  const resolvePhase = (phase: keyof Fixtures): RequestFile[] =>
    (options[phase] ?? []).flatMap((entry) => {
      // An empty entry, as from an unset shell variable, would select the whole collection.
      if (!entry) throw new KennelError('INVALID_OPTIONS', `${phase} has an empty path`);
      const {
        requests,
        missing,
        parseFailures,
        error = parseFailures[0]?.error,
      } = selectRequests(collection, [entry], {});
      if (error)
        throw new KennelError(error.code, `${phase}: ${error.message}`, { place: error.place, remedy: error.remedy });
      if (requests.length > 0) return requests;
      throw new KennelError('REQUEST_NOT_FOUND', `${phase} names no request: "${entry}"`, {
        candidates: missing[0]?.candidates,
      });
    });
  return { setup: resolvePhase('setup'), teardown: resolvePhase('teardown') };
}

/** Returns the setup, the other requests of `selected`, and the teardown. An empty selection has no steps. */
export function createSteps(selected: RequestFile[], { setup, teardown }: Fixtures): Step[] {
  if (selected.length === 0) return [];
  const fixturePaths = new Set([...setup, ...teardown].map(({ path }) => path));
  const steps: Step[] = [];
  const appendSteps = (requests: RequestFile[], phase?: RunPhase): void => {
    for (const request of requests) steps.push({ request, phase, planIndex: steps.length });
  };
  appendSteps(setup, 'setup');
  appendSteps(selected.filter(({ path }) => !fixturePaths.has(path)));
  appendSteps(teardown, 'teardown');
  return steps;
}
