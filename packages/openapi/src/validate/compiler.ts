import { Validator } from '@cfworker/json-schema';
import { asObject, mapValues } from '../json.ts';
import { NUMERIC_KEYWORDS, SCHEMA_ARRAY_KEYWORDS, SCHEMA_KEYWORDS, SCHEMA_MAP_KEYWORDS } from '../keywords.ts';
import { MAX_ERROR_COUNT, MAX_EVALUATION_COUNT } from '../limits.ts';
import type { Direction, OpenApiDocument, Schema, SchemaObject } from '../model.ts';
import { EXCLUDING_KEYWORDS, isExcludedProperty } from '../schema/direction.ts';
import { resolveDiscriminator } from '../schema/discriminator.ts';
import { collectConjuncts } from '../schema/merge.ts';
import { normalizeSchema, resolveSchemaReference } from '../schema/normalize.ts';
import { compilePattern, type Pattern } from '../schema/pattern.ts';

const ASSERTION_KEYWORDS = new Set([
  ...NUMERIC_KEYWORDS,
  ...['type', 'const', 'enum', 'format', 'pattern', 'uniqueItems', 'dependentRequired'],
]);
const INT32_RANGE = { minimum: -(2 ** 31), maximum: 2 ** 31 - 1 };

/** The constraints that a subschema inherits from enclosing schemas that apply to the same value. */
interface Scope {
  /** Properties that the direction excludes, and that are therefore not required. */
  excludedNames: string[];
  /** The enclosing schemas. A variant that extends its parent references an entry of this list. */
  ancestors: SchemaObject[];
}

/** The source of a compiled schema. `keyword` is set if the compiled schema implements a single source keyword. */
export interface SchemaSource {
  schema: SchemaObject;
  keyword?: string;
}

const EMPTY_SCOPE: Scope = { excludedNames: [], ancestors: [] };

/** Translates the schemas of a document, on first use, to plain JSON Schema 2020-12 for one direction. */
export class SchemaCompiler {
  readonly validator: Validator;
  readonly compiledByUri = new Map<string, Schema>();
  readonly sources = new WeakMap<object, SchemaSource>();
  readonly #document: OpenApiDocument;
  readonly #direction: Direction;
  readonly #uris = new WeakMap<SchemaObject, Map<string, string>>();
  readonly #pending: { uri: string; schema: SchemaObject; scope: Scope }[] = [];
  #uriCount = 0;

  constructor(document: OpenApiDocument, direction: Direction) {
    this.#document = document;
    this.#direction = direction;
    const patterns = new Map<string, Pattern>();
    this.validator = new Validator(true, {
      shortCircuit: false,
      maxErrors: MAX_ERROR_COUNT,
      maxEvaluations: MAX_EVALUATION_COUNT,
      regExp: (source) => patterns.getOrInsertComputed(source, compilePattern),
      formats: { byte: (text) => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text) },
    });
  }

  /** Compiles `root` and the schemas that it refers to. */
  compileRoot(root: SchemaObject): Schema {
    const rootUri = this.#registerSchema(root, EMPTY_SCOPE);
    for (let next = this.#pending.pop(); next; next = this.#pending.pop()) {
      const compiled = this.#compileSchema(next.schema, next.scope);
      this.compiledByUri.set(next.uri, compiled);
      this.validator.addSchema(compiled, { retrievalURI: next.uri });
    }
    return this.compiledByUri.get(rootUri) as Schema;
  }

  /** Returns the URI of `schema` as compiled for the part of `scope` that affects it. */
  #registerSchema(schema: SchemaObject, scope: Scope): string {
    const reachable = scope === EMPTY_SCOPE ? new Set() : this.#collectApplicableSchemas(schema);
    const ancestors = scope.ancestors.filter((ancestor) => reachable.has(ancestor));
    const ancestorUris = ancestors.map((ancestor) => this.#registerSchema(ancestor, EMPTY_SCOPE));
    const scopeKey = JSON.stringify([scope.excludedNames, ancestorUris]);
    return this.#uris
      .getOrInsertComputed(schema, () => new Map())
      .getOrInsertComputed(scopeKey, () => {
        const uri = `schema:${this.#uriCount++}`;
        this.#pending.push({ uri, schema, scope: { ...scope, ancestors } });
        return uri;
      });
  }

  /** Returns the schemas that may apply to the same value as `root`. */
  #collectApplicableSchemas(root: SchemaObject): Set<Schema> {
    const applicable = new Set<Schema>([root]);
    for (const schema of applicable) {
      if (typeof schema !== 'object') continue;
      const { $ref, allOf = [], anyOf = [], oneOf = [] } = normalizeSchema(this.#document, schema);
      const variants = resolveDiscriminator(this.#document, schema)?.variants.values() ?? [];
      const target = $ref ? resolveSchemaReference(this.#document, $ref) : undefined;
      for (const subschema of [target ?? true, ...allOf, ...anyOf, ...oneOf, ...variants]) applicable.add(subschema);
    }
    return applicable;
  }

  #compileReference(target: Schema, scope: Scope): Schema {
    if (typeof target === 'boolean') return target;
    // An ancestor is already being applied to the value.
    return scope.ancestors.includes(target) || { $ref: this.#registerSchema(target, scope) };
  }

  #compileSchema(schema: Schema, outerScope: Scope): Schema {
    if (typeof schema === 'boolean') return schema;
    const keywords = normalizeSchema(this.#document, schema);
    const scope = this.#extendScope(outerScope, schema);
    const compiled = this.#recordSource(this.#compileKeywords(keywords, scope), schema);
    const conjuncts = [...(compiled.allOf ?? [])];

    if (keywords.$ref) {
      const target = resolveSchemaReference(this.#document, keywords.$ref);
      const reference =
        target === undefined ? this.#recordSource({ not: {} }, schema, '$ref') : this.#compileReference(target, scope);
      if (Object.keys(compiled).length === 0 && keywords.nullable !== true) return reference;
      conjuncts.push(reference);
    }
    if (keywords.format === 'int32') conjuncts.push(this.#recordSource({ ...INT32_RANGE }, schema, 'format'));
    const dispatch = this.#compileDiscriminator(schema, compiled, scope);
    if (dispatch) conjuncts.push(dispatch);
    if (conjuncts.length > 0) compiled.allOf = conjuncts;
    return keywords.nullable === true ? { if: { type: 'null' }, else: compiled } : compiled;
  }

  #extendScope(scope: Scope, schema: SchemaObject): Scope {
    const names = collectConjuncts(this.#document, [schema])
      .flatMap((conjunct) => Object.entries(normalizeSchema(this.#document, conjunct).properties ?? {}))
      .filter(([, property]) => isExcludedProperty(this.#document, property, this.#direction))
      .map(([name]) => name);
    return { excludedNames: [...new Set([...scope.excludedNames, ...names])], ancestors: [...scope.ancestors, schema] };
  }

  #compileKeywords(keywords: SchemaObject, scope: Scope): SchemaObject {
    const compiled: SchemaObject = {};
    for (const [keyword, value] of Object.entries(keywords)) {
      const isInPlace = /^(\w+Of|not|if|then|else|dependentSchemas)$/.test(keyword);
      const compileSubschema = (subschema: Schema) =>
        keyword === 'properties' && isExcludedProperty(this.#document, subschema, this.#direction)
          ? this.#recordSource({ not: {} }, asObject(subschema), EXCLUDING_KEYWORDS[this.#direction])
          : this.#compileSchema(subschema, isInPlace ? scope : EMPTY_SCOPE);
      if (ASSERTION_KEYWORDS.has(keyword)) compiled[keyword] = value;
      else if (SCHEMA_KEYWORDS.includes(keyword)) compiled[keyword] = compileSubschema(value);
      else if (SCHEMA_ARRAY_KEYWORDS.includes(keyword)) compiled[keyword] = value.map(compileSubschema);
      else if (SCHEMA_MAP_KEYWORDS.includes(keyword)) compiled[keyword] = mapValues(value, compileSubschema);
    }
    if (keywords.required) compiled.required = keywords.required.filter((name) => !scope.excludedNames.includes(name));
    return compiled;
  }

  /** Moves the alternatives out of `compiled`: they apply only if the discriminator's value selects no variant. */
  #compileDiscriminator(schema: SchemaObject, compiled: SchemaObject, scope: Scope): SchemaObject | undefined {
    const discriminator = resolveDiscriminator(this.#document, schema);
    if (!discriminator?.variants.size) return undefined;
    const { propertyName, variants } = discriminator;
    const matchValues = (values: string[]): SchemaObject => ({
      type: 'object',
      required: [propertyName],
      properties: { [propertyName]: { enum: values } },
    });
    const { oneOf, anyOf } = compiled;
    delete compiled.oneOf;
    delete compiled.anyOf;
    const fallback = {
      if: matchValues([...variants.keys()]),
      else: { ...(oneOf && { oneOf }), ...(anyOf && { anyOf }) },
    };
    const cases = Array.from(variants, ([value, variant]) => ({
      if: { not: matchValues([value]) },
      else: this.#compileReference(variant, scope),
    }));
    return { allOf: [fallback, ...cases] };
  }

  #recordSource(compiled: SchemaObject, schema: SchemaObject, keyword?: string): SchemaObject {
    this.sources.set(compiled, { schema, keyword });
    return compiled;
  }
}
