import type { Endpoint } from '../analysis/endpoint.ts';
import { splitWords } from '../analysis/names.ts';
import { ACCOUNT_WORDS, CREDENTIAL_WORDS, includesAnyWord } from '../analysis/vocabulary.ts';
import { type Binding, getKeyValues } from '../inputs/bindings.ts';
import { buildRequest, TYPICAL_SELECTION } from '../inputs/request-builder.ts';
import { generateUniqueValues } from '../inputs/unique-values.ts';
import { ResourcePool } from '../resources/pool.ts';
import type { PlanContext } from './context.ts';
import { createInputContext, createStep } from './execution.ts';

const SESSION_WORDS = ACCOUNT_WORDS.union(CREDENTIAL_WORDS);

/**
 * Adds a request for each of `endpoints` without sending it. Keys are user values or nonexistent ids, because the
 * user must select the existing data to modify. Requests that may revoke the credentials are ordered last.
 */
export function addUnsafeSteps(planContext: PlanContext, endpoints: Endpoint[]): void {
  const context: PlanContext = { ...planContext, pool: new ResourcePool() };
  const getRevocationRank = ({ operation }: Endpoint) =>
    Number(includesAnyWord(SESSION_WORDS, splitWords(operation.path))) + Number(operation.method === 'DELETE');
  for (const endpoint of endpoints.toSorted((left, right) => getRevocationRank(left) - getRevocationRank(right))) {
    const scope = endpoint.operation.key;
    const binding: Binding = endpoint.keyGroups.map((group) => ({
      group,
      source: 'literal',
      values: group.keys.map(
        ({ name, shape }) =>
          context.userValues.get(endpoint, name) ?? generateUniqueValues(name, shape, scope).next().value ?? name,
      ),
    }));
    const { values } = buildRequest(
      createInputContext(context, { endpoint, scope }, binding),
      getKeyValues(binding),
      TYPICAL_SELECTION,
    );
    context.steps.push(createStep(context, scope, endpoint, values));
  }
}
