import { interpolate } from '@usebruno/common';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stripJsonComments } from '../src/http/json-comments.ts';
import { expandTemplate } from '../src/templates/expand.ts';
import { lookUpVariable } from '../src/variables/lookup.ts';
import { Scope } from '../src/variables/scope.ts';

function expandWithVariables(template, variables) {
  const names = [
    'global',
    'collection',
    'environment',
    'folder',
    'request',
    'oauth2',
    'iteration',
    'secret',
    'process',
  ];
  const scopes = {
    ...Object.fromEntries(names.map((name) => [name, new Scope()])),
    runtime: new Scope(Object.entries(variables)),
  };
  return expandTemplate(template, (name) => lookUpVariable(scopes, name));
}

test("expands as Bruno's interpolate does", async () => {
  const generateTemplate = (names) =>
    fc
      .array(
        fc.oneof(
          fc.constantFrom('x', ' ', '"', '$&', '{ ', ' }', 'é', '\\'),
          fc.constantFrom('nope', ' a ', ...names).map((name) => `{{${name}}}`),
        ),
      )
      .map((parts) => parts.join(''));
  const paths = [
    'o',
    'o.k',
    'o.list[1]',
    'o.list.0',
    'o.list.length',
    'o["k"]',
    'o.flat',
    'o.none.x',
    'n',
    'nil',
    'yes',
  ];
  const variables = fc.record({
    a: generateTemplate(['b', 'c', ...paths]),
    b: generateTemplate(['c', ...paths]),
    c: generateTemplate([]),
    n: fc.integer(),
    nil: fc.constant(null),
    yes: fc.boolean(),
    'o.flat': fc.constant('flat key'),
    o: fc.record({
      k: generateTemplate(['c']),
      flat: fc.constant('nested'),
      list: fc.array(fc.integer(), { maxLength: 3 }),
    }),
  });
  await fc.assert(
    fc.property(generateTemplate(['a', 'b', 'c', ...paths]), variables, (template, values) => {
      expect(expandWithVariables(template, values)).toBe(interpolate(template, values));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a cycle terminates, and two values do not concatenate into a template', () => {
  expect(expandWithVariables('{{a}}', { a: '<{{b}}>', b: '[{{a}}]' })).toBe('<[{{a}}]>');
  expect(expandWithVariables('{{left}}{{right}}', { left: '{{ke', right: 'y}}', key: 'secret' })).toBe('{{key}}');
});

test('exponential expansion is rejected', () => {
  const doubling = Array.from({ length: 40 }, (_, level) => [`v${level}`, `{{v${level + 1}}}`.repeat(8)]);
  expect(() => expandWithVariables('{{v0}}', Object.fromEntries(doubling))).toThrow('more than 256 MB');
});

test('a dynamic value is fresh for each occurrence, and once for a variable that holds one', () => {
  const [first, second, third, fourth] = expandWithVariables('{{$guid}} {{$guid}} {{id}} {{id}}', {
    id: '{{$guid}}',
  }).split(' ');
  expect(first).toMatch(/^[\da-f-]{36}$/);
  expect(new Set([first, second, third]).size).toBe(3);
  expect(fourth).toBe(third);
  expect(expandWithVariables('{{$gid}} {{$constructor}}', {})).toBe('{{$gid}} {{$constructor}}');
});

test('skipping the comment stripper never changes a body', async () => {
  const { default: decomment } = await import('decomment');
  const parts = fc.constantFrom(
    '{',
    '}',
    '"a"',
    '"http://x/*y*/"',
    '"\\""',
    ':',
    ',',
    '1',
    '\n',
    '\r\n',
    '  ',
    '// c\n',
    '/* c */',
    '{{v}}',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(parts, { minLength: 1 }), async (pieces) => {
      const body = pieces.join('');
      expect(await stripJsonComments(body)).toBe(decomment(body));
    }),
    { seed: 2, numRuns: 500 },
  );
});
