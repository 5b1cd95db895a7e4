import type { Endpoint } from '../analysis/endpoint.ts';
import { type Binding, type BindingQuery, getKeyValues } from '../inputs/bindings.ts';
import { findMissingType } from '../inputs/references.ts';
import { type BuiltRequest, buildRequest, TYPICAL_SELECTION } from '../inputs/request-builder.ts';
import type { Outcome } from '../steps/executor.ts';
import { isSuccessStatus, type RequestValues, type Step } from '../steps/step.ts';
import type { PlanContext } from './context.ts';
import {
  acceptSuccess,
  createInputContext,
  createStep,
  executeStep,
  generateSafeBindings,
  hasRequestBudget,
} from './execution.ts';
import { type Attempt, listVariations } from './variations.ts';

const MAX_ATTEMPT_COUNT = 20;
const MAX_BINDING_COUNT = 8;

export interface SearchQuery extends BindingQuery {
  /** Whether to defer the request if a required name, not only an id, may reference a resource not yet created. */
  waitsForNames?: boolean;
  onFailure?(result: SearchResult): Promise<void>;
}

export interface SearchResult {
  step: Step;
  binding: Binding;
  outcome: Outcome;
}

/**
 * Tries requests to an endpoint and adds the first successful request to the suite with the id `query.scope`. If an
 * attempt returns a new error message, its variations are tried first.
 */
export async function findSuccessfulRequest(
  context: PlanContext,
  query: SearchQuery,
): Promise<SearchResult | undefined> {
  const { endpoint, scope } = query;
  const bindings = generateSafeBindings(context, query)
    .take(context.isLive ? MAX_BINDING_COUNT : 1)
    .toArray();
  const queue: Attempt[] = bindings.slice(0, 1).map((binding) => ({ ...TYPICAL_SELECTION, binding }));
  const visited = new Set<string>();
  const errors = new Set<string>();

  for (let attempt = queue.shift(); attempt && visited.size < MAX_ATTEMPT_COUNT; attempt = queue.shift()) {
    const request = buildRequest(
      createInputContext(context, query, attempt.binding),
      getKeyValues(attempt.binding),
      attempt,
    );
    if (visited.size === 0) request.values = { ...request.values, ...findMatchingPostBody(context, endpoint) };
    if (visited.size === 0 && hasMissingDependency(context, query, attempt.binding, request)) return undefined;
    const signature = `${scope} ${JSON.stringify(request.values)}`;
    if (visited.has(signature) || (visited.size > 0 && request.unresolved.length > 0)) continue;
    visited.add(signature);
    if (!hasRequestBudget(context)) return undefined;

    const step = createStep(context, scope, endpoint, request.values);
    const previousOutcome = context.failedRequests.get(signature);
    const outcome = previousOutcome ?? (await executeStep(context, step));
    if (isSuccessStatus(outcome.status)) {
      acceptSuccess(context, step, attempt.binding, outcome);
      return { step, binding: attempt.binding, outcome };
    }
    context.failedRequests.set(signature, outcome);
    if (!previousOutcome) await query.onFailure?.({ step, binding: attempt.binding, outcome });
    if (!attempt.isGuess) context.failures.set(endpoint, outcome);
    const error = `${outcome.status} ${outcome.message.replaceAll(/kennel\w+|[\da-f-]*\d[\da-f-]*/g, '')}`;
    if (!errors.has(error)) queue.unshift(...listVariations(attempt, request, outcome, bindings));
    errors.add(error);
  }
  return undefined;
}

/** Returns the body of the POST to the same path, so that a DELETE with a body reverts that POST. */
function findMatchingPostBody(
  { successes }: PlanContext,
  { operation, body, isItem }: Endpoint,
): RequestValues | undefined {
  if (operation.method !== 'DELETE' || !body || isItem) return undefined;
  const post = successes
    .keys()
    .find((other) => other.operation.key === `POST ${operation.path}` && other.body?.shape === body.shape);
  return post && { body: successes.get(post)?.step.values.body };
}

/** Whether the request depends on a resource that has not been created yet. */
function hasMissingDependency(
  context: PlanContext,
  query: SearchQuery,
  binding: Binding,
  { inputs, unresolved }: BuiltRequest,
): boolean {
  const inputContext = createInputContext(context, query, binding);
  const missingType = inputs
    .values()
    .map((input) => findMissingType(input, inputContext, query.waitsForNames ?? false))
    .find(Boolean);
  const awaited = unresolved.find(({ name }) => context.userValues.get(query.endpoint, name) !== undefined);
  const nouns = missingType ?? (awaited && [awaited.name]);
  if (nouns) context.missingTypes.set(query.endpoint, nouns);
  else context.missingTypes.delete(query.endpoint);
  return nouns !== undefined;
}
