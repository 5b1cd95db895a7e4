import { type Endpoint, isPlainRead } from '../analysis/endpoint.ts';
import { normalizeName } from '../analysis/names.ts';
import { PAGE_SIZE_NAMES, PAGING_NAMES } from '../analysis/vocabulary.ts';
import { type Binding, getKeyValues, listBoundResources } from '../inputs/bindings.ts';
import { buildRequest } from '../inputs/request-builder.ts';
import type { Resource } from '../resources/resource.ts';
import { setPathValue } from '../steps/json-path.ts';
import { isExpectedStatus, isSuccessStatus, type RequestValues, type Step } from '../steps/step.ts';
import { createListAssertion, listStateAssertions } from './assertions.ts';
import { addFinding, type PlanContext } from './context.ts';
import {
  acceptStep,
  acceptSuccess,
  createInputContext,
  createStep,
  executeStep,
  generateSafeBindings,
  hasRequestBudget,
} from './execution.ts';
import { findItemRequests } from './item-requests.ts';

const GONE_STATUSES = [404, 410];
const DEFAULT_PAGE_SIZE = 10;
const MAX_PAGE_SIZE = 100;

/** Checks that `resource` has the state that `cause` stored in it. */
export async function checkState(context: PlanContext, resource: Resource, cause: Step): Promise<void> {
  for (const { endpoint, binding } of findItemRequests(context, resource, 'read').take(3)) {
    const step = createCheck(context, cause, `Read back ${resource.name}`, endpoint, binding);
    if (await runCheck(context, { ...step, assertions: listStateAssertions(resource, endpoint) }, binding, cause))
      return;
  }
}

/** Checks that `resource` is in its collection after its creation, or absent from it after its deletion. */
export async function verifyListMembership(context: PlanContext, resource: Resource, cause: Step): Promise<void> {
  const isPresent = cause.endpoint.role === 'create';
  const endpoint = context.catalog
    .listCollectionEndpoints(resource.producer.collectionPath, 'read')
    .find((each) => !each.isItem && isPlainRead(each));
  if (!endpoint) return;
  const binding = generateSafeBindings(context, { endpoint, scope: cause.id, preferred: resource.parents }).find(
    (each) => listBoundResources(each).every((parent) => resource.parents.includes(parent)),
  );
  if (!binding) return;
  const step = createCheck(
    context,
    cause,
    `List ${isPresent ? 'includes' : 'excludes'} ${resource.name}`,
    endpoint,
    binding,
  );
  const paging = resource.parents.some(({ isOwned }) => isOwned) ? undefined : getPagination(endpoint);
  if (paging?.parameter)
    step.values = setPathValue(step.values, ['query', paging.parameter], paging.size) as RequestValues;
  const assertion = createListAssertion(resource, endpoint, isPresent, paging?.size);
  if (assertion) await runCheck(context, { ...step, assertions: [assertion] }, binding, cause);
}

/** Checks that `resource` cannot be read after `cause` has deleted it. */
export async function checkAbsence(context: PlanContext, resource: Resource, cause: Step): Promise<void> {
  const read = findItemRequests(context, resource, 'read').find(({ endpoint }) => context.successes.has(endpoint));
  if (!read) return;
  const step = createCheck(context, cause, `Read deleted ${resource.name}`, read.endpoint, read.binding);
  const outcome = await executeStep(context, Object.assign(step, { expectedStatus: GONE_STATUSES }));
  if (isExpectedStatus(step, outcome.status)) return acceptStep(context, step, outcome);
  addFinding(context, 'behavior', cause, `${step.endpoint.operation.key} returns ${outcome.status} afterwards.`);
  if (isSuccessStatus(outcome.status)) context.survivors.add(resource);
}

function createCheck(context: PlanContext, cause: Step, title: string, endpoint: Endpoint, binding: Binding): Step {
  const id = `${cause.id} > ${title.split(' ', 2).join(' ')}`;
  const inputContext = createInputContext(context, { endpoint, scope: id }, binding);
  const { values } = buildRequest(inputContext, getKeyValues(binding), { profile: 'minimal', choices: new Map() });
  return { ...createStep(context, id, endpoint, values), title };
}

/** Adds `step` to the suite if the response status is 2xx, and reports failed assertions. */
async function runCheck(context: PlanContext, step: Step, binding: Binding, cause: Step): Promise<boolean> {
  if (!hasRequestBudget(context)) return false;
  const outcome = await executeStep(context, step);
  if (!isSuccessStatus(outcome.status)) return false;
  const failed = outcome.failedAssertions.map(({ expression, expectation }) => `${expression} ${expectation}`);
  if (failed.length > 0)
    addFinding(context, 'behavior', cause, `${step.endpoint.operation.key} fails afterwards: ${failed.join('; ')}`);
  acceptSuccess(context, step, binding, outcome);
  return true;
}

/** Returns the size of a full page of a paginated list, and the parameter that requests that size. */
function getPagination({ parameters }: Endpoint): { parameter?: string; size: number } | undefined {
  const limit = parameters.find(
    ({ name, location, shape }) => location === 'query' && shape.isNumeric && PAGE_SIZE_NAMES.has(normalizeName(name)),
  );
  if (!limit)
    return parameters.some(({ name }) => PAGING_NAMES.has(normalizeName(name)))
      ? { size: DEFAULT_PAGE_SIZE }
      : undefined;
  const { maximum, default: defaultSize } = limit.shape.keywords;
  return {
    parameter: limit.name,
    size: Math.min(maximum ?? (Number(defaultSize) || DEFAULT_PAGE_SIZE), MAX_PAGE_SIZE),
  };
}
