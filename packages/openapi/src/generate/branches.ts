import { createDocumentError } from '../errors.ts';
import type { OpenApiDocument, Schema, SchemaObject } from '../model.ts';
import { describeUnresolvedReference } from '../references.ts';
import { resolveDiscriminator } from '../schema/discriminator.ts';
import { normalizeSchema, resolveSchemaReference } from '../schema/normalize.ts';
import { expandBranches } from '../validate/flatten-schema.ts';

/**
 * Chooses one branch of each `oneOf`, `anyOf`, discriminator and condition in `schema`. Successive values of `attempt`
 * enumerate the combinations. Returns the schemas that then apply, and the number of combinations on this path.
 */
export function chooseBranches(
  document: OpenApiDocument,
  schema: Schema,
  attempt: number,
): { conjuncts: SchemaObject[]; combinationCount: number } {
  let combinationCount = 1;
  function chooseBranch<Branch>(branches: readonly Branch[]): Branch {
    const index = Math.floor(attempt / combinationCount) % branches.length;
    combinationCount *= branches.length;
    return branches[index] as Branch;
  }
  const isNullType = (branch: Schema) => typeof branch === 'object' && String(branch.type) === 'null';

  const conjuncts = expandBranches(document, schema, (conjunct, applied) => {
    const keywords = normalizeSchema(document, conjunct);
    if (keywords.$ref && resolveSchemaReference(document, keywords.$ref) === undefined) {
      const place = document.locate(conjunct);
      throw createDocumentError('UNRESOLVED_REFERENCE', describeUnresolvedReference(keywords.$ref), place);
    }
    const chosen: Schema[] = [];
    const { propertyName = '', variants } = resolveDiscriminator(document, conjunct) ?? {};
    if (variants?.size) {
      // A variant that extends this schema determines the branch. The most derived variant is last.
      const entries = [...variants];
      const appliedEntry = applied
        .filter((other) => other !== conjunct)
        .map((other) => entries.find(([, variant]) => variant === other))
        .findLast(Boolean);
      const [value, variant] = appliedEntry ?? chooseBranch(entries);
      chosen.push(variant, {
        type: 'object',
        required: [propertyName],
        properties: { [propertyName]: { const: value } },
      });
    } else {
      for (const branches of [keywords.oneOf, keywords.anyOf].filter((list) => list !== undefined)) {
        const isApplied = (branch: Schema) =>
          typeof branch === 'object' &&
          branch.$ref &&
          applied.includes(resolveSchemaReference(document, branch.$ref) as SchemaObject);
        if (branches.some(isApplied)) continue;
        chosen.push(chooseBranch(branches.toSorted((left, right) => +isNullType(left) - +isNullType(right))));
      }
    }
    if (keywords.if !== undefined) {
      chosen.push(...chooseBranch([[], [keywords.if, keywords.then ?? true], [keywords.else ?? true]]));
    }
    return chosen;
  });
  return { conjuncts, combinationCount };
}
