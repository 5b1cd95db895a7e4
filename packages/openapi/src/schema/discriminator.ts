import { appendPointer, asObject, resolvePointer, splitPointer } from '../json.ts';
import type { OpenApiDocument, Schema, SchemaObject } from '../model.ts';
import { formatReference, getReferencePointer } from '../references.ts';
import { collectConjuncts } from './merge.ts';
import { normalizeSchema, resolveSchemaReference } from './normalize.ts';

const SCHEMAS_POINTER = '/components/schemas';

export interface Discriminator {
  propertyName: string;
  /** The schema that each value of the property selects. */
  variants: Map<string, Schema>;
}

const discriminators = new WeakMap<SchemaObject, Discriminator>();

/** Resolves the explicit mapping of `schema`, and the implicit one: its alternatives, else the schemas that extend it. */
export function resolveDiscriminator(document: OpenApiDocument, schema: SchemaObject): Discriminator | undefined {
  const { discriminator, oneOf, anyOf } = normalizeSchema(document, schema);
  if (!discriminator) return undefined;
  return discriminators.getOrInsertComputed(schema, () => {
    const resolveTarget = (target: string) =>
      resolveSchemaReference(
        document,
        target.startsWith('#') ? target : formatReference(appendPointer(SCHEMAS_POINTER, target)),
      );
    const variants = new Map<string, Schema>();
    for (const [value, target] of Object.entries(asObject(discriminator.mapping))) {
      const variant = resolveTarget(String(target));
      if (variant !== undefined) variants.set(value, variant);
    }
    const mappedVariants = new Set(variants.values());
    const alternatives = oneOf ?? anyOf;
    for (const name of alternatives ? listReferencedNames(alternatives) : listSubtypeNames(document, schema)) {
      const variant = resolveTarget(name);
      if (variant !== undefined && !mappedVariants.has(variant)) variants.getOrInsert(name, variant);
    }
    return { propertyName: discriminator.propertyName, variants };
  });
}

function listReferencedNames(alternatives: readonly Schema[]): string[] {
  return alternatives.flatMap((alternative) =>
    typeof alternative === 'object' && typeof alternative.$ref === 'string'
      ? splitPointer(getReferencePointer(alternative.$ref)).slice(-1)
      : [],
  );
}

function listSubtypeNames(document: OpenApiDocument, parent: SchemaObject): string[] {
  return Object.entries(asObject(resolvePointer(document.content, SCHEMAS_POINTER)))
    .filter(([, schema]) => asObject(schema).allOf && collectConjuncts(document, [schema as Schema]).includes(parent))
    .map(([name]) => name);
}
