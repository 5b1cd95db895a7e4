import type { OutputUnit } from '@cfworker/json-schema';

/** Keywords whose error only wraps the errors of their subschemas. */
const APPLICATORS = new Set([
  ...['$ref', 'allOf', 'if', 'dependentSchemas', 'properties', 'patternProperties', 'additionalProperties'],
  ...['unevaluatedProperties', 'prefixItems', 'items', 'unevaluatedItems'],
]);
/** Keywords whose own error is more informative than the errors of their subschemas. */
const SUMMARIES = new Set(['contains', 'minContains', 'propertyNames']);

/** Reduces the validator's pre-order list of `errors` to root causes, selecting the closest branch of each union. */
export function selectErrors(errors: OutputUnit[]): OutputUnit[] {
  const selected: OutputUnit[] = [];
  for (let index = 0; index < errors.length;) {
    const error = errors[index++] as OutputUnit;
    const hasBranches = error.keyword === 'oneOf' || error.keyword === 'anyOf';
    if (hasBranches || SUMMARIES.has(error.keyword)) {
      const prefix = `${error.keywordLocation.replace(/minContains$/, 'contains')}/`;
      const start = index;
      while (errors[index]?.keywordLocation.startsWith(prefix)) index++;
      const branch = hasBranches && !error.params?.matches && selectBranch(error, errors.slice(start, index));
      for (const cause of branch || [error]) selected.push(cause);
    } else if (error.keyword === 'false') {
      // A `false` schema, as in `additionalProperties: false`, is reported under its parent keyword.
      selected.push({ ...error, keyword: errors[index - 2]?.keyword ?? 'false' });
    } else if (!APPLICATORS.has(error.keyword)) selected.push(error);
  }
  return selected.length > 0 ? selected : errors.slice(-1);
}

/** Returns undefined if no branch matches the value's type. */
function selectBranch(parent: OutputUnit, errors: OutputUnit[]): OutputUnit[] | undefined {
  const getBranchIndex = (error: OutputUnit) =>
    Number.parseInt(error.keywordLocation.slice(parent.keywordLocation.length + 1), 10);
  const branches = Array.from(Map.groupBy(errors, getBranchIndex).values(), selectErrors);
  const getDepth = (error: OutputUnit) =>
    error.instanceLocation.slice(parent.instanceLocation.length).split('/').length - 1;
  const hasWrongType = (error: OutputUnit) => error.keyword === 'type' && getDepth(error) === 0;
  // A mismatched constant in a direct property is usually the discriminator value of another variant.
  const getCost = (error: OutputUnit) =>
    getDepth(error) === 1 && ['const', 'enum'].includes(error.keyword) ? 100 : 1 / (1 + getDepth(error));
  const sumCosts = (branch: OutputUnit[]) => branch.reduce((sum, error) => sum + getCost(error), 0);
  return branches
    .filter((branch) => !branch.some(hasWrongType))
    .sort((left, right) => sumCosts(left) - sumCosts(right))[0];
}
