import { getChild } from '../json.ts';
import type { Direction, OpenApiDocument, Schema, SchemaObject } from '../model.ts';
import { resolveDiscriminator } from '../schema/discriminator.ts';
import { collectConjuncts, type FlatSchema, mergeConjuncts } from '../schema/merge.ts';
import { normalizeSchema } from '../schema/normalize.ts';
import { isValidValue } from './validate-value.ts';

/** Returns the selected alternatives of `conjunct`. `conjuncts` are the schemas collected before it. */
export type SelectBranches = (conjunct: SchemaObject, conjuncts: SchemaObject[]) => Schema[];

/**
 * Merges `schema` with its `$ref` and `allOf` into one set of keywords. With `instance`, also merges the alternatives
 * and conditional subschemas that its value satisfies; without it, `oneOf` and `anyOf` stay in the result.
 */
export function flattenSchema(
  document: OpenApiDocument,
  schema: Schema,
  instance?: { value: unknown; direction: Direction },
): FlatSchema {
  if (!instance) return mergeConjuncts(document, collectConjuncts(document, [schema]));
  const isSatisfied = (subschema: Schema) => isValidValue(document, subschema, instance.value, instance.direction);
  const conjuncts = expandBranches(document, schema, (conjunct) => {
    const { oneOf, anyOf, if: condition, then: consequent, else: alternative } = normalizeSchema(document, conjunct);
    const discriminator = resolveDiscriminator(document, conjunct);
    const variant = discriminator?.variants.get(getChild(instance.value, discriminator.propertyName) as string);
    const branches = variant ? [variant] : [oneOf?.find(isSatisfied), anyOf?.find(isSatisfied)];
    if (condition !== undefined) branches.push(isSatisfied(condition) ? consequent : alternative);
    return branches.filter((branch) => branch !== undefined);
  });
  const { oneOf, anyOf, ...flat } = mergeConjuncts(document, conjuncts);
  return flat as FlatSchema;
}

/** Returns the conjuncts of `schema` and, recursively, of the branches that `selectBranches` chooses. */
export function expandBranches(
  document: OpenApiDocument,
  schema: Schema,
  selectBranches: SelectBranches,
): SchemaObject[] {
  const conjuncts = new Set(collectConjuncts(document, [schema]));
  for (const conjunct of conjuncts) {
    for (const added of collectConjuncts(document, selectBranches(conjunct, [...conjuncts]))) conjuncts.add(added);
  }
  return [...conjuncts];
}
