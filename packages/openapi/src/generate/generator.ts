import { createDocumentError } from '../errors.ts';
import { MAX_GENERATED_VALUE_COUNT } from '../limits.ts';
import type { Direction, OpenApiDocument, Schema } from '../model.ts';
import { type FlatSchema, mergeConjuncts } from '../schema/merge.ts';
import { isValidValue } from '../validate/validate-value.ts';
import { chooseBranches } from './branches.ts';
import { type GenerationContext, generateArray, generateObject, type Position, type Result } from './containers.ts';
import { replaceHosts } from './examples.ts';
import { generateNumber } from './numbers.ts';
import type { GenerateOptions } from './options.ts';
import { createRandom } from './random.ts';
import { generateStrings } from './strings.ts';

/** Beyond this nesting depth, only required values are generated. */
const MAX_OPTIONAL_DEPTH = 4;
const MAX_DEPTH = 24;
const MAX_COMBINATION_COUNT = 24;
const VARIATION_COUNT = 4;

/** Generates one value. With `verifies`, validates each nested value and tries other candidates until one passes. */
export class ValueGenerator implements GenerationContext {
  readonly document: OpenApiDocument;
  readonly options: GenerateOptions;
  readonly direction: Direction;
  readonly #verifies: boolean;
  valueCount = 0;

  constructor(document: OpenApiDocument, options: GenerateOptions, verifies: boolean) {
    this.document = document;
    this.options = options;
    this.direction = options.direction ?? 'request';
    this.#verifies = verifies;
  }

  generateRoot(schema: Schema): unknown {
    const position = { name: this.options.name ?? '', pointer: '', ancestors: [], variation: 0, isMinimal: false };
    return this.generateNestedValue(schema, position).value;
  }

  generateNestedValue(schema: Schema, position: Position): Result {
    if (
      ++this.valueCount > MAX_GENERATED_VALUE_COUNT &&
      (!this.#verifies || this.valueCount > 2 * MAX_GENERATED_VALUE_COUNT)
    ) {
      const message = `A value for the schema needs more than ${MAX_GENERATED_VALUE_COUNT} nested values`;
      throw createDocumentError('LIMIT_EXCEEDED', message, this.document.locate(position.ancestors[0]?.[0] ?? ''));
    }
    if (position.ancestors.length > MAX_DEPTH) return { value: null, isValid: false };
    let firstResult: Result | undefined;
    for (const value of this.#listCandidates(schema, position)) {
      if (!this.#verifies || isValidValue(this.document, schema, value, this.direction))
        return { value, isValid: true };
      firstResult ??= { value, isValid: false };
      if (this.valueCount > MAX_GENERATED_VALUE_COUNT / 2) break;
    }
    return firstResult ?? { value: null, isValid: false };
  }

  *#listCandidates(schema: Schema, position: Position): Generator<unknown> {
    for (let retry = 0; retry < VARIATION_COUNT; retry++) {
      for (let attempt = 0, attemptCount = 1; attempt < attemptCount; attempt++) {
        const { conjuncts, combinationCount } = chooseBranches(this.document, schema, attempt);
        attemptCount = Math.min(Math.max(attemptCount, combinationCount), MAX_COMBINATION_COUNT);
        const containers = conjuncts.filter(
          ({ properties, items, additionalProperties }) => properties ?? items ?? additionalProperties,
        );
        const isRecursive = position.ancestors.some(
          (ancestor) => ancestor.length > 0 && ancestor.every((other) => containers.includes(other)),
        );
        const flat = mergeConjuncts(this.document, conjuncts);
        if (isRecursive && flat.type?.includes('null')) yield null;
        // A different branch may terminate the recursion.
        if (isRecursive && retry === 0 && attemptCount > 1) continue;
        yield* this.#listFlatCandidates(flat, {
          ...position,
          ancestors: [...position.ancestors, containers],
          variation: position.variation + Math.max(0, retry - 1),
          isMinimal:
            position.isMinimal || isRecursive || retry === 1 || position.ancestors.length >= MAX_OPTIONAL_DEPTH,
        });
      }
    }
  }

  *#listFlatCandidates(schema: FlatSchema, position: Position): Generator<unknown> {
    const { variation, name, pointer } = position;
    const { seed, examples, properties } = this.options;
    if (schema.const !== undefined) return yield structuredClone(schema.const);
    if (examples !== false && variation === 0) {
      // An object example would override the `properties` option.
      const isUsable = (example: unknown) =>
        example !== undefined &&
        example !== null &&
        (typeof example !== 'object' || (properties === 'all' && Object.keys(example).length > 0));
      const usable = [...(schema.examples ?? []), schema.default].filter(isUsable);
      yield* schema.enum ? usable : usable.map(replaceHosts);
    }
    if (schema.enum) {
      const values = schema.enum.toSorted((left, right) => +(left === null) - +(right === null));
      const offset = variation % values.length;
      return yield* structuredClone([...values.slice(offset), ...values.slice(0, offset)]);
    }
    for (const type of listTypes(schema)) {
      if (type === 'object') yield generateObject(this, schema, position);
      else if (type === 'array') yield generateArray(this, schema, position);
      else if (type === 'boolean') yield variation % 2 === 1;
      else if (type === 'null') yield null;
      else if (type !== 'string') yield generateNumber(schema, type === 'integer', variation);
      else
        yield* generateStrings(
          schema,
          name,
          seed !== undefined || variation > 0,
          createRandom(`${seed} ${name} ${pointer} ${variation}`),
        );
    }
  }
}

/** Returns the candidate types, `null` last. If `type` is absent, it is inferred from the other keywords. */
function listTypes(schema: FlatSchema): string[] {
  if (schema.type?.length) return schema.type.toSorted((left, right) => +(left === 'null') - +(right === 'null'));
  const hasKeyword = (pattern: RegExp) => Object.keys(schema).some((keyword) => pattern.test(keyword));
  if (Object.keys(schema.properties).length + schema.required.length > 0 || hasKeyword(/Properties$/))
    return ['object'];
  if (hasKeyword(/items$|^contains$/i)) return ['array'];
  return hasKeyword(/imum$|^multipleOf$/) ? ['number'] : ['string', 'integer', 'object', 'boolean'];
}
