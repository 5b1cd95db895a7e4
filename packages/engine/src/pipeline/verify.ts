import { joinMessageAndRemedy, parseJsonOrText } from '@kennel/bruno-core';
import type { InheritedScript } from '@kennel/bruno-format';
import { hasScriptOutput, isLongBody, registerResponseBody } from '../secrets/register.ts';
import type { RequestContext } from './context.ts';
import { type DecodedResponse, replaceBody, toScriptInput } from './response.ts';
import { hasViolation } from './validate.ts';

const SCRIPT_ERRORS = { 'post-response': 'Post-Response Script Error', tests: 'Test Script Error' };

/** Runs post-response variables and scripts, assertions, and tests. A failure in one does not prevent the next. */
export async function verifyResponse(
  initial: DecodedResponse,
  context: Pick<RequestContext, 'run' | 'isNested' | 'scripts' | 'result' | 'validations'>,
): Promise<void> {
  const { run, scripts, result } = context;
  const { text, status } = initial.response;
  // The body of a nested request is always scanned, because the calling script receives it.
  const isScanDeferred = isLongBody(text) && !context.isNested;
  if (!isScanDeferred) registerResponseBody(run.masker, text, status);

  const phases = initial.request.scripts;
  await scripts.assignVariables(toScriptInput(initial));
  let decoded = await runResponseScripts(initial, 'post-response', phases['post-response'], context);
  if (await scripts.checkAssertions(toScriptInput(decoded))) decoded = { ...decoded, fault: undefined };
  decoded = await runResponseScripts(decoded, 'tests', phases.tests, context);

  const { fault } = decoded;
  if (fault) result.checks.push({ stage: 'tests', description: fault.description, status: 'fail', error: fault.error });
  const uncheckedError = result.checks.length === 0 && describeErrorResponse(decoded);
  if (uncheckedError) result.uncheckedError = uncheckedError;
  if (isScanDeferred && (hasScriptOutput(result, Object.values(phases).flat()) || hasViolation(context.validations)))
    registerResponseBody(run.masker, text, status);
}

/** Returns `decoded` with the changes that `phaseScripts` made. An exception in a script becomes a failed check. */
export async function runResponseScripts(
  decoded: DecodedResponse,
  phase: keyof typeof SCRIPT_ERRORS,
  phaseScripts: InheritedScript[],
  { scripts, result }: Pick<RequestContext, 'scripts' | 'result'>,
): Promise<DecodedResponse> {
  if (phaseScripts.length === 0) return decoded;
  const outcome = await scripts.runScripts(phase, phaseScripts, toScriptInput(decoded));
  if (outcome.failure) {
    result.checks.push({
      stage: phase,
      description: SCRIPT_ERRORS[phase],
      status: 'fail',
      error: joinMessageAndRemedy(outcome.failure),
      place: outcome.failure.place,
      scriptError: true,
    });
  }
  const { request, response, received, fault } = outcome.responseBody
    ? replaceBody(decoded, outcome.responseBody.value)
    : decoded;
  result.response = received;
  return {
    request: outcome.request ? { ...request, ...outcome.request } : request,
    response,
    received,
    fault: outcome.assertsTrackedValue ? undefined : fault,
  };
}

/** The returned text does not quote the response, so it needs no masking. */
function describeErrorResponse({ request, response }: DecodedResponse): string | undefined {
  if (response.status >= 400) return `The status is ${response.status}, and nothing checks it.`;
  if (request.bodyMode !== 'graphql') return undefined;
  const { errors } = Object(parseJsonOrText(response.text));
  const hasErrors = Array.isArray(errors) ? errors.length > 0 : Boolean(errors);
  return hasErrors ? 'The response has GraphQL errors, and nothing checks them.' : undefined;
}
