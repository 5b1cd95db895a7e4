import { isJsonMediaType } from '@kennel/bruno-openapi';
import { type Endpoint, requiresCredentials } from '../analysis/endpoint.ts';
import { type Binding, getKeyValues } from '../inputs/bindings.ts';
import { isChangeable } from '../inputs/changes.ts';
import { buildRequest, TYPICAL_SELECTION } from '../inputs/request-builder.ts';
import { generateUniqueValues } from '../inputs/unique-values.ts';
import { getPathValue, setPathValue } from '../steps/json-path.ts';
import { isExpectedStatus, isSuccessStatus, type RequestValues, type Step } from '../steps/step.ts';
import { mapTemplates, renameRandomVariables } from '../steps/template.ts';
import { addFinding, type PlanContext } from './context.ts';
import { type Defect, listDefects } from './defects.ts';
import { undoCreation } from './deletion.ts';
import {
  acceptStep,
  createInputContext,
  createStep,
  executeStep,
  generateSafeBindings,
  hasRequestBudget,
} from './execution.ts';
import { addressesResource } from './item-requests.ts';

const MAX_CASES_PER_KIND = 4;

type NegativeCase = Pick<Step, 'values' | 'isAnonymous'> & { defect: string };

/** Adds requests to `endpoint` with one defect each. Actions and deletions have not run yet, so they are predicted. */
export async function addNegativeCases(context: PlanContext, endpoint: Endpoint): Promise<void> {
  const query = { endpoint, scope: endpoint.operation.key };
  const success = context.successes.get(endpoint);
  const isPending = endpoint.role === 'action' || endpoint.role === 'delete';
  const binding = success?.binding ?? (isPending ? generateSafeBindings(context, query).next().value : undefined);
  if (!binding) return;
  const request = buildRequest(createInputContext(context, query, binding), getKeyValues(binding), TYPICAL_SELECTION);
  const values = success?.step.values ?? request.values;
  const defects = selectDefects(endpoint, binding, values, request.inputs.flatMap(listDefects));
  const cases: NegativeCase[] = [
    ...defects.map(({ input, value, description }) => ({
      defect: description,
      values: setPathValue(values, input.path, value) as RequestValues,
    })),
    ...listUnknownKeyCases(endpoint, binding, values),
    ...(requiresCredentials(endpoint) ? [{ defect: 'no credentials', values, isAnonymous: true }] : []),
  ];
  for (const negativeCase of new Map(cases.map((each) => [each.defect, each])).values()) {
    if (hasRequestBudget(context)) await addNegativeCase(context, endpoint, binding, negativeCase);
  }
}

function selectDefects(
  { role, operation, body }: Endpoint,
  binding: Binding,
  values: RequestValues,
  defects: Defect[],
): Defect[] {
  const applicable = defects.filter(({ kind, input }) => {
    const isInBody = input.path[0] === 'body';
    if (isInBody && getPathValue(values, input.path.slice(0, -1)) === undefined) return false;
    // A server may ignore an invalid property that the successful request omitted.
    if (kind === 'type' && getPathValue(values, input.path) === undefined) return false;
    // Form bodies are untyped, and a PATCH often reuses the schema of the create operation.
    if (kind === 'type' && !isJsonMediaType(body?.mediaType ?? '')) return false;
    if (kind === 'required') return !(isInBody && operation.method === 'PATCH');
    // If the server accepts the invalid update, it must not overwrite the resource's name.
    return role !== 'update' || kind === 'type' || kind === 'enum' || isChangeable(input, binding.at(-1)?.resource);
  });
  const byKind = Map.groupBy(applicable, ({ kind, input }) => (kind === 'type' ? `${kind} ${input.shape.type}` : kind));
  return [...byKind.values()].flatMap((group) =>
    group
      .sort((left, right) => Number(right.input.isRequired) - Number(left.input.isRequired))
      .slice(0, group[0]?.kind === 'type' ? 1 : MAX_CASES_PER_KIND),
  );
}

/** Lists unknown-key cases for reads only: a PUT may create the resource, and a DELETE may be idempotent. */
function listUnknownKeyCases(endpoint: Endpoint, binding: Binding, values: RequestValues): NegativeCase[] {
  const key = endpoint.keyGroups.at(-1)?.keys.at(-1);
  const documentsNotFound = endpoint.operation.responses.some(({ status }) => status === '404');
  if (
    !key ||
    endpoint.role !== 'read' ||
    !(endpoint.isItem && (documentsNotFound || addressesResource(endpoint, binding)))
  )
    return [];
  const { value } = generateUniqueValues(key.name, key.shape, endpoint.operation.key).next();
  return value === undefined
    ? []
    : [
        {
          defect: `unknown ${key.name}`,
          values: setPathValue(values, [key.location, key.name], value) as RequestValues,
        },
      ];
}

async function addNegativeCase(
  context: PlanContext,
  endpoint: Endpoint,
  binding: Binding,
  negativeCase: NegativeCase,
): Promise<void> {
  const id = `${endpoint.operation.key} > ${negativeCase.defect}`;
  // Reusing a name or idempotency key of the successful request would introduce a second defect.
  const renamed = mapTemplates(negativeCase.values, (text) => renameRandomVariables(text, id));
  const values = endpoint.role === 'create' ? renamed : { ...negativeCase.values, header: renamed.header };
  const step: Step = { ...createStep(context, id, endpoint, values), ...negativeCase, values, expectedStatus: '4xx' };
  const outcome = await executeStep(context, step);
  if (isExpectedStatus(step, outcome.status)) return acceptStep(context, step, outcome);
  if (isSuccessStatus(outcome.status))
    addFinding(context, 'accepted-invalid-request', step, `${outcome.status} although: ${negativeCase.defect}`);
  await undoCreation(context, { step, binding, outcome });
}
