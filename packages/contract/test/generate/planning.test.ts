import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyzeDocument } from '../../src/generate/analysis/analyze.ts';
import { UserValues } from '../../src/generate/inputs/user-values.ts';
import { planSuite } from '../../src/generate/planner/plan-suite.ts';
import { PREDICTING_EXECUTOR } from '../../src/generate/planner/predicting-executor.ts';
import { fillRandomVariables, listCapturedVariables, mapStrings } from '../../src/generate/steps/template.ts';
import { defineDocument, defineObject, parseDocument } from './support.ts';

const NAMED = defineObject({ name: 'string' });
const IDENTIFIED = defineObject({ id: 'integer', name: 'string' });
const CREATE = { body: NAMED, response: IDENTIFIED };
const LIST = { response: { type: 'array', items: IDENTIFIED } };

async function planSteps(operations: object, values = {}) {
  const endpoints = analyzeDocument(await parseDocument(defineDocument(operations)));
  const options = {
    executor: PREDICTING_EXECUTOR,
    userValues: new UserValues(values, endpoints),
    seed: 0,
    maxRequestCount: Infinity,
  };
  const { steps, interruption } = await planSuite(endpoints, options);
  expect(interruption).toBeUndefined();
  return steps;
}

/** Returns the valid, safe writes in order, each with the variables that it uses. */
async function planWrites(operations: object) {
  return (await planSteps(operations))
    .filter(({ stage, endpoint }) => stage !== 'unsafe' && stage !== 'negative' && endpoint.role !== 'read')
    .map(({ endpoint, values }) => [endpoint.operation.key, ...listCapturedVariables(values)].join(' '));
}

test.each([
  [
    'a collection with no creation',
    { 'GET /books': LIST, 'DELETE /books/{id}': {}, 'PUT /books/{id}': { body: NAMED } },
    [],
  ],
  [
    'an action with no target',
    { 'POST /cache/flush': {}, 'POST /logout': { status: 204 }, 'GET /reset': {}, 'DELETE /books': {} },
    [],
  ],
  ['a query that issues a token', { 'POST /auth/token': { status: 200, summary: 'Get a token' } }, []],
  [
    'a PUT to a numeric key',
    { 'PUT /ports/{id}': { body: NAMED, keyType: 'integer', summary: 'Update a port' }, 'DELETE /ports/{id}': {} },
    [],
  ],
  ['a new default', { 'POST /themes': CREATE, 'POST /themes/{id}/set-default': { status: 204 } }, ['POST /themes']],
  [
    'a child that cannot be deleted from an existing parent',
    { 'GET /accounts': LIST, 'POST /accounts/{id}/refunds': CREATE },
    [],
  ],
  [
    'two collections with one noun',
    {
      'POST /billing/accounts': CREATE,
      'GET /auth/accounts': LIST,
      'DELETE /auth/accounts/{id}': {},
      'DELETE /billing/accounts/{id}': {},
    },
    ['POST /billing/accounts', 'DELETE /billing/accounts/{id} created.account.id'],
  ],
  [
    'a key of another type',
    { 'GET /users': LIST, 'POST /sessions': CREATE, 'DELETE /sessions/{userId}': {} },
    ['POST /sessions'],
  ],
  ['a role that is not a type', { 'POST /users': CREATE, 'DELETE /members/{id}': {} }, ['POST /users']],
  [
    'an association that returns an existing resource',
    {
      'GET /users': LIST,
      'POST /teams': CREATE,
      'POST /teams/{id}/users': { body: defineObject({ userId: 'integer' }), response: IDENTIFIED },
      'DELETE /users/{id}': {},
    },
    ['POST /teams', 'POST /teams/{id}/users created.team.id existing.user.id'],
  ],
  [
    'an action on an existing resource in the body',
    {
      'GET /orders': LIST,
      'POST /carts': CREATE,
      'POST /carts/{id}/absorb': { status: 204, body: defineObject({ orderId: 'integer' }) },
    },
    ['POST /carts'],
  ],
])('no existing data is written to with %s', async (_, operations, expected) => {
  expect(await planWrites(operations)).toEqual(expected);
});

test.each([
  [
    'a key in the body or the query',
    {
      'POST /pets': CREATE,
      'PUT /pets': { body: IDENTIFIED },
      'DELETE /pets': { parameters: [{ name: 'id', in: 'query', required: true, schema: { type: 'integer' } }] },
    },
    ['POST /pets', 'PUT /pets created.pet.id', 'DELETE /pets created.pet.id'],
  ],
  [
    'verbs in paths',
    {
      'POST /notes/create': CREATE,
      'POST /notes/{id}:archive': { status: 200 },
      'POST /notes/delete': { status: 200, body: defineObject({ id: 'integer' }) },
    },
    ['POST /notes/create', 'POST /notes/{id}:archive created.note.id', 'POST /notes/delete created.note.id'],
  ],
  [
    'a parent that cannot be created',
    { 'GET /regions': LIST, 'POST /regions/{regionId}/disks': CREATE, 'DELETE /regions/{regionId}/disks/{diskId}': {} },
    [
      'POST /regions/{regionId}/disks existing.region.id',
      'DELETE /regions/{regionId}/disks/{diskId} existing.region.id created.disk.id',
    ],
  ],
  [
    'two ways to delete',
    { 'POST /tags': CREATE, 'DELETE /tags/{id}': {}, 'DELETE /tags/by-name/{name}': { keyType: 'string' } },
    ['POST /tags', 'POST /tags', 'DELETE /tags/{id} created.tag-2.id', 'DELETE /tags/by-name/{name} created.tag.name'],
  ],
  [
    'a reference in a nested body',
    {
      'POST /orders': {
        body: defineObject({ lines: { type: 'array', items: defineObject({ productId: 'integer' }) } }),
        response: IDENTIFIED,
      },
      'POST /products': CREATE,
    },
    ['POST /products', 'POST /orders created.product.id'],
  ],
])('dependencies are inferred with %s', async (_, operations, expected) => {
  expect(await planWrites(operations)).toEqual(expected);
});

test('a write never uses the example of an id or a name', async () => {
  const body = defineObject({
    id: { type: 'integer', examples: [10] },
    name: { type: 'string', examples: ['doggie'] },
  });
  const [{ values }] = await planSteps({ 'POST /pets': { body } });
  expect(`${values.body.id} ${values.body.name}`).toMatch(/^\{\{random\S+ kennel\{\{random/);
});

test.each([
  { pattern: '^[A-Z]{3}-\\d{4}$' },
  { pattern: '^sku_[a-f0-9]{12}$' },
  { maxLength: 4 },
  { minLength: 30 },
  { format: 'uuid' },
  { format: 'email' },
])('a unique value satisfies %j', async (constraints) => {
  const [{ values, endpoint }] = await planSteps({
    'POST /items': { body: defineObject({ code: { type: 'string', ...constraints } }) },
  });
  expect(values.body.code).toContain('{{random.');
  expect(endpoint.body.shape.isValid({ code: fillRandomVariables(values.body.code, 3) })).toBe(true);
});

test('values apply by name and by operation, and may refer to a created resource', async () => {
  const operations = {
    'POST /notes': { operationId: 'addNote', body: defineObject({ kind: 'string' }) },
    'POST /books': CREATE,
  };
  const steps = await planSteps(operations, {
    kind: 'memo',
    addNote: { about: '{{created.book.id}}', title: 'n-{{random}}' },
  });
  expect(steps[1].values.body).toEqual({
    kind: 'memo',
    about: { text: '{{created.book.id}}' },
    title: expect.stringMatching(/^n-\{\{random\.lower8/),
  });
});

test('in any document, each variable is captured before its use, and each safe update or deletion uses a created one', async () => {
  const segment = fc.constantFrom('books', 'users', 'user', 'search', 'create', 'name', '{id}', '{name}', '{userId}');
  const schema = fc.constantFrom(
    undefined,
    NAMED,
    IDENTIFIED,
    LIST.response,
    defineObject({ userId: 'integer', data: IDENTIFIED }),
    { type: 'string' },
  );
  const key = fc
    .tuple(
      fc.constantFrom('GET', 'POST', 'POST', 'PUT', 'PATCH', 'DELETE'),
      fc.constantFrom('books', 'users'),
      fc.uniqueArray(segment, { maxLength: 3 }),
    )
    .map(([method, first, rest]) => `${method} /${[first, ...rest].join('/')}`);
  const operation = fc.record({ body: schema, response: schema, keyType: fc.constantFrom('integer', 'string') });
  await fc.assert(
    fc.asyncProperty(fc.dictionary(key, operation, { minKeys: 8, maxKeys: 25 }), async (operations) => {
      const captured = new Set();
      for (const { stage, endpoint, values, captures } of await planSteps(operations)) {
        const used = listCapturedVariables(values);
        expect(used.filter((variable) => !captured.has(variable))).toEqual([]);
        if (stage !== 'unsafe' && !['read', 'create'].includes(endpoint.role))
          expect(used.join()).toContain('created.');
        mapStrings(values, (text) => expect(String(text)).not.toContain('undefined'));
        for (const { variable } of captures) captured.add(variable);
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});
