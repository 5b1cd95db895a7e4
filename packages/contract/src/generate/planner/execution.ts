import type { Endpoint } from '../analysis/endpoint.ts';
import { type Binding, type BindingQuery, generateBindings, listBoundResources } from '../inputs/bindings.ts';
import type { InputContext } from '../inputs/input.ts';
import type { Field } from '../resources/resource.ts';
import type { Outcome } from '../steps/executor.ts';
import { isExpectedStatus, type RequestValues, type Step } from '../steps/step.ts';
import { listCapturedVariables } from '../steps/template.ts';
import { addFinding, type PlanContext } from './context.ts';
import { isSafeBinding } from './safety.ts';

export function generateSafeBindings(context: PlanContext, query: BindingQuery): IteratorObject<Binding, undefined> {
  return generateBindings(query, context).filter((binding) => isSafeBinding(query.endpoint, binding, context.catalog));
}

export function createInputContext(
  context: PlanContext,
  { endpoint, scope }: BindingQuery,
  binding: Binding,
): InputContext {
  return { ...context, endpoint, scope, resources: listBoundResources(binding) };
}

/** Returns a step that expects the documented success statuses. */
export function createStep({ stage }: PlanContext, id: string, endpoint: Endpoint, values: RequestValues): Step {
  const expectedStatus = endpoint.successStatuses.length > 0 ? endpoint.successStatuses : '2xx';
  return { id, endpoint, stage, values, expectedStatus, assertions: [], captures: [] };
}

export function hasRequestBudget({ remainingRequestCount, stage }: PlanContext): boolean {
  return remainingRequestCount > 0 || stage === 'cleanup';
}

export async function executeStep(context: PlanContext, step: Step): Promise<Outcome> {
  const fields = new Set(listUsedFields(context, [step.values, step.assertions]));
  // The key of an association is a template that references another field.
  for (const { value } of fields) for (const field of listUsedFields(context, value)) fields.add(field);
  const variables = Object.fromEntries(fields.values().map(({ variable, value }) => [variable, value]));
  context.remainingRequestCount--;
  const outcome = await context.executor.execute(step, variables);
  if (outcome.status >= 500) addFinding(context, 'server-error', step, `${outcome.status} ${outcome.message}`.trim());
  return outcome;
}

/** Adds `step` to the suite with only the assertions that passed in `outcome`, and captures the variables it uses. */
export function acceptStep(context: PlanContext, step: Step, outcome?: Outcome): void {
  if (outcome && !isExpectedStatus(step, outcome.status)) step.expectedStatus = [outcome.status];
  step.assertions = step.assertions.filter((assertion) => !outcome?.failedAssertions.includes(assertion));
  for (const field of listUsedFields(context, [step.values, step.assertions])) {
    if (!field.step.captures.includes(field)) field.step.captures.push(field);
  }
  context.steps.push(step);
}

/** Adds a `step` that returned 2xx to the suite, and records the keys in `binding` as verified. */
export function acceptSuccess(context: PlanContext, step: Step, binding: Binding, outcome: Outcome): void {
  acceptStep(context, step, outcome);
  context.successes.getOrInsert(step.endpoint, { step, binding });
  for (const bound of binding) {
    // A 2xx response for an uncertain key does not prove that the key identifies this resource.
    if (bound.source === 'resource' && bound.isCertain)
      bound.resource.provenKeys.getOrInsert(bound.group.collectionPath, bound.fields);
  }
}

function listUsedFields({ pool }: PlanContext, value: unknown): Field[] {
  return listCapturedVariables(value).flatMap((variable) => pool.getField(variable) ?? []);
}
