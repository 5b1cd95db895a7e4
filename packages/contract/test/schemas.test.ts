import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { buildSchema, graphqlSync, parse, validate } from 'graphql';
import { expect, test } from 'vitest';
import { importSource, loadApiSchema } from '../src/schemas/index.ts';

test.each([
  ['message M {\n  Absent x = 1; }\nservice S { rpc A(M) returns (M); }', 3],
  ['message M { map<string, a.Absent> x = 1; }\nservice S { rpc A(M) returns (M); }', 2],
  ['message M { string x = 1; }\nservice S {\n rpc A(M) returns (stream Absent); }', 4],
])('reports the line of an unknown type in %j', async (text, line) => {
  const result = loadApiSchema({ text: `syntax = "proto3";\n${text}` });
  await expect(result).rejects.toMatchObject({ code: 'INVALID_PROTO', place: { line } });
});

test('the query for a densely recursive schema is valid and bounded', async () => {
  const names = Array.from({ length: 40 }, (_, index) => `T${index}`);
  const fields = names.map((name) => `to${name}: ${name}`).join(' ');
  const types = names.map((name) => `type ${name} { id: ID ${fields} }`).join('\n');
  const text = `type Query { root: T0, any: Any }\nunion Any = ${names.join(' | ')}\n${types}`;
  const { operations } = await loadApiSchema({ text });
  expect(operations).toHaveLength(2);
  for (const operation of operations) {
    const { query } = operation.createRequest().request.body.graphql;
    expect(validate(buildSchema(text), parse(query))).toEqual([]);
    expect(query.split('\n').length).toBeLessThan(150);
  }
});

test('the password in an endpoint URL is not written', async () => {
  const schema = buildSchema('type Query { version: String }');
  const fetch = async (_url, _maxBytes, { query }) => JSON.stringify(graphqlSync({ schema, source: query }));
  const source = { url: 'http://ada:hunter2%21x@localhost/graphql' };
  const { root, secrets } = await importSource(source, { parent: createTemporaryDirectory() }, { fetch });
  expect(secrets).toHaveLength(1);
  expect(readFileSync(join(root, 'environments/default.yml'), 'utf8')).not.toContain('hunter2');
});
