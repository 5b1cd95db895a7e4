import { KennelError } from '@kennel/bruno-core';
import { getFuzzOptions } from '@kennel/test-kit/fuzz';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeJson } from '../src/merge/json.ts';
import { isSameJson, parseJsonSource } from '../src/merge/json-source.ts';
import { loadApiSchema } from '../src/schemas/index.ts';

const { body } = fc.letrec((tie) => ({
  body: fc.dictionary(fc.constantFrom('a', 'b', 'c', '"'), tie('value'), { maxKeys: 3 }),
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(1, null, '//', '{{a}}', ',\n'),
    tie('body'),
    fc.array(tie('body'), { maxLength: 2 }),
  ),
}));
const renderJson = (value) => JSON.stringify(value, null, 2);
const mergeTexts = (base, current, next) => mergeJson({ base, current, next }, { field: 'body', conflicts: [] });

/** Inserts `separators` in turn between the tokens of `value`, and replaces each number with an unquoted template. */
function renderEditedJson(value, separators: string[]): string {
  const tokens = JSON.stringify(value).match(/"(?:\\.|[^"\\])*"|\w+|./g);
  return tokens
    .map((token, index) => (token === '1' ? '{{n}}' : token) + separators[index % separators.length])
    .join('');
}

test('a merged JSON body parses, whatever its spacing, comments and templates', async () => {
  const separators = fc.array(fc.constantFrom('', ' ', '\n\t', '\r\n', '/* , } */', ' // "a",\n'), { minLength: 1 });
  const property = fc.property(body, fc.option(body, { freq: 2 }), body, separators, (base, edited, next, spacing) => {
    const current = renderEditedJson(edited ?? base, spacing);
    expect(mergeTexts(renderJson(base), current, renderJson(base))).toBe(current);
    const merged = mergeTexts(renderJson(base), current, renderJson(next));
    expect(parseJsonSource(merged), merged).toBeDefined();
  });
  await fc.assert(property, getFuzzOptions(200));
});

test('an unedited JSON body without arrays becomes the next version', async () => {
  const bodyWithoutArrays = body.map(renderJson).filter((text) => !text.includes('['));
  const property = fc.property(bodyWithoutArrays, bodyWithoutArrays, (base, next) => {
    const merged = mergeTexts(base, base, next);
    expect(isSameJson(parseJsonSource(next), parseJsonSource(merged)), merged).toBe(true);
  });
  await fc.assert(property, getFuzzOptions(100));
});

const GRAPHQL_DEFINITIONS = [
  ...['type A { a: A, b(i: I!): [U!]! }', 'type A implements N { id: ID }', 'interface N { id: ID }', 'union U = A'],
  ...['union U', 'input I { i: I!, e: E = X }', 'input I', 'enum E { X }', 'enum E', 'scalar A', 'type A', '{'],
];
const PROTO_DEFINITIONS = [
  ...[
    'message A { A a = 1; map<string, B> b = 2; }',
    'message A { oneof o { E e = 1; } }',
    'message A {}',
    'message B {}',
  ],
  ...['enum E { X = 0; }', 'enum E {}', 'enum A { Y = 0; }', 'import "google/protobuf/any.proto";', 'package p;', '{'],
];

test.each([
  ['GraphQL schema', 'type Query { a(i: I): A, u: U }', GRAPHQL_DEFINITIONS],
  ['.proto file', 'syntax = "proto3"; service S { rpc M (A) returns (stream A); }', PROTO_DEFINITIONS],
])('a malformed %s gives requests, or is rejected with a KennelError', async (_, firstLine, definitions) => {
  const property = fc.asyncProperty(fc.shuffledSubarray(definitions, { maxLength: 6 }), async (lines) => {
    try {
      const { operations } = await loadApiSchema({ text: [firstLine, ...lines].join('\n') });
      for (const operation of operations)
        expect([operation.createRequest('a.proto'), operation.describe()]).not.toContain(undefined);
    } catch (error) {
      if (!(error instanceof KennelError)) throw error;
    }
  });
  await fc.assert(property, getFuzzOptions(50));
});
