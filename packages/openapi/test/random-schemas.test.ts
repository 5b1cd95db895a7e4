import { getFuzzOptions } from '@kennel/test-kit/fuzz';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateValue, validateValue } from '../src/index.ts';
import { createReference, loadSchemas } from './support.ts';

const PATTERNS = ['^[A-Z]{2}-\\d{3,5}$', '^(ab|cd)+x?$', '^\\p{Lu}[\\p{L}\\d]+$', '[0-9a-f]{6}', '^[^\\s/]+/[^\\s/]+$'];
const FORMATS = ['date', 'date-time', 'time', 'duration', 'email', 'hostname', 'uri', 'ipv4', 'ipv6', 'uuid', 'byte'];
const NAMES = ['id', 'name', 'a/b', 'items', 'url', 'é~'];

const createRange = (minKeyword, maxKeyword, min, max, minSpan) =>
  fc
    .tuple(fc.integer({ min, max }), fc.integer({ min: minSpan, max: minSpan + 20 }))
    .chain(([lower, span]) =>
      fc.record({ [minKeyword]: fc.constant(lower), [maxKeyword]: fc.constant(lower + span) }, { requiredKeys: [] }),
    );
const mergeRecords = (...parts) => fc.tuple(...parts).map((records) => Object.assign({}, ...records));
const createOptionalKeyword = (keyword, values) => fc.record({ [keyword]: values }, { requiredKeys: [] });
const createType = (...types) => fc.record({ type: fc.constantFrom(...types) });

/** The arbitrary generates only satisfiable schemas. */
const { schema: schemas } = fc.letrec((tie) => ({
  schema: fc.oneof({ maxDepth: 3 }, tie('scalar'), tie('object'), tie('array'), tie('composition')),
  scalar: fc.oneof(
    mergeRecords(createType('string', ['null', 'string']), createRange('minLength', 'maxLength', 0, 30, 0)),
    mergeRecords(
      createType('string'),
      fc.record({ pattern: fc.constantFrom(...PATTERNS) }),
      createOptionalKeyword('minLength', fc.nat(7)),
    ),
    mergeRecords(
      createType('string'),
      fc.record({ format: fc.constantFrom(...FORMATS) }),
      createOptionalKeyword('default', fc.string()),
    ),
    mergeRecords(
      createType('integer', 'number'),
      fc.oneof(
        createRange('minimum', 'maximum', -50, 50, 7),
        createRange('exclusiveMinimum', 'exclusiveMaximum', -50, 50, 8),
      ),
      createOptionalKeyword('multipleOf', fc.constantFrom(0.25, 1.5, 2, 7)),
      createOptionalKeyword('examples', fc.array(fc.integer({ min: -60, max: 60 }))),
    ),
    fc.constantFrom(
      { type: 'boolean' },
      { type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 1 },
      { enum: [null, 'a', 2] },
      { const: { a: [1] } },
      { type: 'string', enum: [1, 'b'] },
      { type: 'array', items: { enum: ['a', 'b', 'c'] }, minItems: 3, uniqueItems: true },
      { type: 'array', items: { type: 'integer' }, contains: { type: 'integer', minimum: 9 } },
      createReference('Node'),
    ),
  ),
  object: fc
    .uniqueArray(fc.tuple(fc.constantFrom(...NAMES), tie('schema')), { maxLength: 4, selector: ([name]) => name })
    .chain((entries) =>
      mergeRecords(
        fc.constant({ type: 'object', properties: Object.fromEntries(entries) }),
        createOptionalKeyword('required', fc.subarray(entries.map(([name]) => name))),
        createOptionalKeyword('minProperties', fc.nat(entries.length)),
        createOptionalKeyword('additionalProperties', fc.constantFrom(false, { type: 'integer' })),
      ),
    ),
  array: mergeRecords(
    createType('array'),
    fc.record({ items: tie('schema') }),
    createOptionalKeyword('prefixItems', fc.tuple(tie('scalar'))),
    createRange('minItems', 'maxItems', 0, 3, 0),
  ),
  composition: fc.tuple(tie('schema'), tie('schema'), fc.nat(3)).map(([left, right, kind]) => {
    const wrapSchema = (name, schema) => ({ type: 'object', required: [name], properties: { [name]: schema } });
    return [
      { anyOf: [left, right] },
      { oneOf: [wrapSchema('left', left), wrapSchema('right', right)] },
      { allOf: [wrapSchema('left', left), wrapSchema('right', right)], unevaluatedProperties: false },
      { ...wrapSchema('left', left), if: { required: ['right'] }, else: wrapSchema('other', right) },
    ][kind];
  }),
}));

/** Returns copies of `value` with one nested value replaced or removed. */
function listMutations(value) {
  const children = typeof value === 'object' && value !== null ? Object.entries(value).slice(0, 3) : [];
  const nested = children.flatMap(([key, child]) =>
    listMutations(child).map((mutation) => Object.assign(structuredClone(value), { [key]: mutation })),
  );
  return [null, -51, 0.5, '?', [], {}, ...nested];
}

test('generated values satisfy Ajv, and both validators agree on mutated values', async () => {
  const Node = {
    type: 'object',
    required: ['children'],
    properties: { children: { type: 'array', items: createReference('Node') } },
  };
  const ajv = addFormats(new Ajv({ strict: false, validateSchema: false, code: { optimize: false } }));
  const property = fc.asyncProperty(schemas, fc.nat(), async (Root, seed) => {
    const document = await loadSchemas({ Root, Node });
    const root = createReference('Root');
    const isValidInAjv = ajv.compile(JSON.parse(JSON.stringify({ ...root, components: { schemas: { Root, Node } } })));
    for (const properties of ['required', 'all']) {
      const value = generateValue(document, root, { properties, seed });
      expect(isValidInAjv(value), JSON.stringify({ value, errors: isValidInAjv.errors })).toBe(true);
      for (const candidate of [value, ...listMutations(value).slice(0, 40)]) {
        const isValid = validateValue(document, root, candidate, 'request').length === 0;
        expect(isValid, JSON.stringify(candidate)).toBe(isValidInAjv(candidate));
      }
    }
  });
  await fc.assert(property, getFuzzOptions(200));
});
