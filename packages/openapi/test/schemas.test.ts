import { expect, test } from 'vitest';
import { flattenSchema, generateValue, validateValue } from '../src/index.ts';
import { createReference, loadSchemas } from './support.ts';

const document = await loadSchemas(
  {
    Id: { type: 'integer', format: 'int32', readOnly: true },
    Identified: { required: ['id'] },
    User: {
      allOf: [createReference('Identified')],
      required: ['password', 'name'],
      properties: {
        id: createReference('Id'),
        password: { type: 'string', writeOnly: true },
        name: { type: 'string', example: 5 },
        email: { type: 'string', example: 'ada@corp.org' },
        homeUrl: { type: 'string' },
        age: { type: 'integer', minimum: 17, exclusiveMinimum: true },
        manager: { allOf: [createReference('User')], nullable: true },
      },
    },
    Pet: {
      oneOf: [createReference('Cat'), createReference('Dog')],
      discriminator: { propertyName: 'kind', mapping: { cat: '#/components/schemas/Cat' } },
      required: ['kind'],
    },
    Cat: { allOf: [createReference('Pet'), { required: ['lives'], properties: { lives: { type: 'integer' } } }] },
    Dog: { allOf: [createReference('Pet'), { properties: { bark: { type: 'boolean' } } }] },
    Shape: { discriminator: { propertyName: 'kind' }, properties: { kind: { type: 'string' } } },
    Circle: { allOf: [createReference('Shape')], required: ['radius'] },
    Event: {
      oneOf: [
        { type: 'string' },
        { type: 'object', required: ['a'], properties: { tag: { enum: ['a'] } } },
        { type: 'object', required: ['b', 'c'], properties: { tag: { enum: ['b'] } }, additionalProperties: false },
      ],
    },
    Tree: {
      oneOf: [
        { type: 'object', required: ['left'], properties: { left: createReference('Tree') } },
        { type: 'integer' },
      ],
    },
  },
  '3.0.3',
);

test.each([
  ['User', 'request', { name: 'a', password: 'b', manager: null }, []],
  ['User', 'request', { id: 1, name: 'a', age: 17 }, ['/password required', '/id readOnly', '/age exclusiveMinimum']],
  ['User', 'response', { name: null, password: 'b' }, ['/id required', '/password writeOnly', '/name type']],
  ['User', 'response', { id: 2 ** 31, name: 'a' }, ['/id format']],
  ['Pet', 'response', { kind: 'cat', lives: 9 }, []],
  ['Pet', 'response', { kind: 'cat' }, ['/lives required']],
  ['Pet', 'response', { kind: 'Dog', bark: 1 }, ['/bark type']],
  ['Dog', 'response', { kind: 'Dog' }, []],
  ['Shape', 'response', { kind: 'Circle' }, ['/radius required']],
  ['Event', 'response', { tag: 'b', 'x/y': 1 }, ['/b required', '/c required', '/x~1y additionalProperties']],
  ['Event', 'response', 1, [' oneOf']],
])('validates %s in a %s: %j', (name, direction, value, expected) => {
  const violations = validateValue(document, createReference(name), value, direction);
  expect(violations.map(({ instancePointer, keyword }) => `${instancePointer} ${keyword}`).sort()).toEqual(
    expected.sort(),
  );
});

test.each([
  ['YQ==', 0],
  ['YQ', 1],
  [' ', 1],
])('finds in %j %i violations of the format byte', (value, count) => {
  expect(validateValue(document, { format: 'byte' }, value, 'response')).toHaveLength(count);
});

test('describes a violation as data', () => {
  expect(validateValue(document, { items: createReference('User') }, [{ id: 'x', name: '' }], 'response')).toEqual([
    {
      instancePointer: '/0/id',
      keyword: 'type',
      expected: ['integer'],
      actual: 'x',
      message: 'expected integer, got string',
      schemaPointer: '/components/schemas/Id/type',
    },
  ]);
});

test('flattens composition, and the branch that a value selects', () => {
  expect(flattenSchema(document, createReference('User')).required).toEqual(['id', 'password', 'name']);
  const instance = { value: { kind: 'Dog' }, direction: 'request' };
  expect(Object.keys(flattenSchema(document, createReference('Pet'), instance).properties)).toEqual(['bark']);
});

test.each([
  ['User', {}, { password: 'password', name: 'name' }],
  ['User', { direction: 'response' }, { id: 1, name: 'name' }],
  ['User', { examples: [{}, { name: 'Ada', password: 'x' }] }, { name: 'Ada', password: 'x' }],
  ['User', { properties: ({ name }) => name === 'age' }, { password: 'password', name: 'name', age: 18 }],
  [
    'User',
    { override: ({ name }) => ({ name: '{{name}}', age: 0, id: 1 })[name] },
    { password: 'password', name: '{{name}}', age: 0 },
  ],
  [
    'User',
    { properties: 'all' },
    {
      password: 'password',
      name: 'name',
      email: 'ada@example.com',
      homeUrl: 'https://example.com/homeurl',
      age: 18,
      manager: { password: 'password', name: 'name' },
    },
  ],
  ['Pet', {}, { kind: 'cat', lives: 1 }],
  ['Dog', {}, { kind: 'Dog' }],
  ['Shape', {}, { kind: 'Circle', radius: 'radius' }],
  ['Tree', {}, { left: 1 }],
])('generates %s with %o', (name, options, expected) => {
  expect(generateValue(document, createReference(name), options)).toEqual(expected);
});

test('derives strings from the seed alone', () => {
  const [first, second, third] = [1, 1, 2].map((seed) => generateValue(document, createReference('User'), { seed }));
  expect(second).toEqual(first);
  expect(third.name).not.toBe(first.name);
});

test('bounds the value of schemas that all refer to each other', async () => {
  const names = Array.from({ length: 40 }, (_, index) => `S${index}`);
  const properties = Object.fromEntries(names.map((name) => [name, createReference(name)]));
  const cyclic = await loadSchemas(Object.fromEntries(names.map((name) => [name, { properties }])));
  const value = generateValue(cyclic, createReference('S0'), { properties: 'all' });
  expect(Object.keys(value)).toEqual(names);
  expect(JSON.stringify(value).length).toBeLessThan(10_000);
});
