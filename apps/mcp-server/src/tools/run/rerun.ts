import { KennelError } from '@kennel/bruno-core';
import type { PreviousRun } from '@kennel/bruno-engine';
import type { RunCache } from '../../context/run-cache.ts';

/** The arguments of `run_collection` that a rerun does not inherit, because they describe the output of one call. */
const OUTPUT_ARGUMENTS = [
  'report',
  'updateBaseline',
  'minCoverage',
  'includeResponseBody',
  'includeResponseHeaders',
  'maxResultChars',
];

interface RerunArguments {
  rerunFailed?: string;
  requests?: string[];
  variables?: Record<string, unknown>;
}

/** Returns `input` merged over the arguments of the run that `input.rerunFailed` names, and that run. */
export function resolveRerun<Input extends RerunArguments>(
  runs: RunCache,
  input: Input,
): { input: Input; previous?: PreviousRun & { root: string } } {
  if (input.rerunFailed === undefined) return { input };
  if (input.requests) throw new KennelError('INVALID_ARGUMENTS', 'rerunFailed selects the requests, so omit requests');
  const previous = runs.getRun(input.rerunFailed);
  if (!previous.input) {
    throw new KennelError('INVALID_ARGUMENTS', `The run "${input.rerunFailed}" is not one of run_collection`, {
      remedy: 'Repeat the call that returned this runId.',
    });
  }
  const inherited: RerunArguments = Object.fromEntries(
    Object.entries(previous.input).filter(([name]) => !OUTPUT_ARGUMENTS.includes(name)),
  );
  return { input: { ...inherited, ...input, variables: { ...inherited.variables, ...input.variables } }, previous };
}
