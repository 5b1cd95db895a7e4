import { escapeArgumentVariables } from '../arguments/variables.ts';
import { runRequest } from '../pipeline/run-request.ts';
import type { RequestResult } from '../results.ts';
import { maskResult } from '../secrets/mask-result.ts';
import { Session } from '../session/session.ts';
import type { RequestSource } from '../shared/request.ts';
import { GroupVariables } from '../variables/group-variables.ts';
import type { RunContext } from './context.ts';
import { loadRunEnvironment } from './environment.ts';
import { runPreflight } from './preflight.ts';

/** There is no `RunResult`, so the result also has the warnings of the collection and the environment. */
export async function runSingleRequest(run: RunContext, source: RequestSource): Promise<RequestResult> {
  const { call, collection } = run;
  const environment = await loadRunEnvironment(run, call);
  const session = (call.dryRun ? call.session?.copy() : call.session) ?? new Session();
  const overrides = { ...call.variables, ...escapeArgumentVariables(call.arguments) };
  const variables = new GroupVariables(run.variableSettings, { session, environment, variables: overrides });
  await runPreflight(run, [{ variables, requests: [source] }]);
  const result = await runRequest(run, variables, source);
  result.warningDetails.push(...collection.warnings, ...environment.warnings);
  return maskResult(run.masker, result);
}
