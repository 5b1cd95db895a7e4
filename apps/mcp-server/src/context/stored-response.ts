import { KennelError } from '@kennel/bruno-core';
import type { ReceivedResponse, RequestResult } from '@kennel/bruno-engine';
import type { ServerContext } from './server-context.ts';

/**
 * `reference` is a run id, optionally followed by a result id such as `#2`. A run id alone selects the run's only
 * result, or else its only result for `requestPath`.
 */
export function findStoredResponse(context: ServerContext, reference: string, requestPath: string): ReceivedResponse {
  const [runId = '', resultId] = reference.split(/(?=#)/);
  const results = context.runs.getRun(runId).groups.flatMap((group) => group.results);
  const matches = results
    .map((result, index) => ({ id: `#${index}`, result }))
    .filter(({ id, result }) => (resultId ? id === resultId : results.length === 1 || result.path === requestPath));
  const [match] = matches;
  if (match && matches.length === 1) return requireResponse(match.result);
  throw new KennelError(
    'INVALID_ARGUMENTS',
    `The run "${runId}" has ${matches.length} results for ${resultId ?? requestPath}`,
    {
      remedy: `Append an id that read_response lists, as in ${runId}#0.`,
      candidates: matches.slice(0, 5).map(({ id }) => runId + id),
    },
  );
}

export function requireResponse({ response, name, outcome }: RequestResult): ReceivedResponse {
  if (response) return response;
  throw new KennelError('INVALID_ARGUMENTS', `The result of "${name}" has no response: its outcome is ${outcome}`);
}
