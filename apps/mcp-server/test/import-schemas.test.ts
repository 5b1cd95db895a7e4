import { execFile } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { loadPackageDefinition, Server, ServerCredentials } from '@grpc/grpc-js';
import { loadSync } from '@grpc/proto-loader';
import { ReflectionService } from '@grpc/reflection';
import { createTemporaryDirectory, resolveBruBin, startServer } from '@kennel/test-kit';
import { buildSchema, graphqlSync, introspectionFromSchema } from 'graphql';
import { expect, onTestFinished, test } from 'vitest';
import { approveAllFields, connectSdkClient } from './support/clients.ts';
import { runKennel } from './support/kennel.ts';

const CLIENT = { sdkVersion: '1.x', transport: 'stdio' };
const SDL = `
scalar DateTime
enum Genre { FICTION POETRY }
interface Node { id: ID! }
type Book implements Node { id: ID!, title: String, author: Author, excerpt(length: Int!): String }
type Author { id: Int, books(first: Int): [Book] }
union Match = Book | Author
input Filter { all: [Filter!]!, not: Filter, genre: Genre!, since: DateTime! }
input Key @oneOf { nested: Key, isbn: String, id: ID }
type Query {
  "Finds books and authors."
  search(filter: Filter!, limit: Int! = 5): [Match]
  node(key: Key!): Node
  version: String
}
type Mutation { login(password: String!): Author }
`;
const PROTOS = {
  'api/shop/v1/shop.proto': `syntax = "proto3";\r
package shop;
// import "absent.proto";
import "common/shop.proto";
import "google/protobuf/any.proto";
import "google/protobuf/struct.proto";
import "google/protobuf/timestamp.proto";
service Shop {
  // Returns one item.
  rpc Get(Item) returns (Item);
  rpc Watch(Item) returns (stream Item);
  rpc Upload(stream Item) returns (Item);
  rpc Chat(stream Item) returns (stream Item);
}
message Item {
  enum State { UNSPECIFIED = 0; ACTIVE = 1; }
  int64 id = 1;
  repeated Item children = 2;
  oneof owner { Item parent = 3; string user = 4; uint32 team = 5; }
  map<int64, common.Price> prices = 6;
  State state = 7;
  bytes image = 8;
  google.protobuf.Timestamp created = 9;
  google.protobuf.Struct extra = 10;
  google.protobuf.Any detail = 11;
}`,
  'api/common/shop.proto': 'syntax = "proto3"; package common; message Price { double amount = 1; }',
};

async function startGraphqlServer() {
  const schema = buildSchema(SDL);
  const book = { __typename: 'Book', id: 'b1', title: 'Odes', author: { id: 1 } };
  const rootValue = { search: [book, { __typename: 'Author', id: 1 }], node: book, version: '1', login: { id: 1 } };
  const results = [];
  const server = await startServer(({ body }) => {
    const { query, variables } = JSON.parse(String(body));
    results.push(graphqlSync({ schema, rootValue, source: query, variableValues: variables }));
    return results.at(-1);
  });
  return { url: `${server.url}/graphql`, results };
}

async function startGrpcServer(directory) {
  const options = { includeDirs: [join(directory, 'api')], keepCase: true, longs: String, enums: String };
  const definition = loadSync('shop/v1/shop.proto', options);
  const [server, messages] = [new Server(), []];
  server.addService(loadPackageDefinition(definition).shop.Shop.service, {
    Get: ({ request }, callback) => callback(null, messages.push(request) && request),
    Watch: (call) => messages.push(call.request) && call.write(call.request, () => call.end()),
    Upload: (call, callback) => call.on('data', (item) => messages.push(item)).on('end', () => callback(null, {})),
    Chat: (call) => call.on('data', (item) => messages.push(item) && call.write(item)).on('end', () => call.end()),
  });
  new ReflectionService(definition).addToServer(server);
  const port = await promisify(server.bindAsync).call(server, '127.0.0.1:0', ServerCredentials.createInsecure());
  onTestFinished(() => server.forceShutdown());
  return { url: `grpc://127.0.0.1:${port}`, messages };
}

async function runImportedSource(cwd, source, { format = 'yaml', baseUrl } = {}) {
  const imported = await runKennel(['import', source, '--name', 'out', '--format', format], { cwd });
  expect(imported.stdout, imported.stderr).toContain('Imported 4 requests');
  rmSync(join(cwd, 'api'), { recursive: true, force: true });
  const variables = baseUrl ? ['--env-var', `baseUrl=${baseUrl}`] : [];
  const run = await runKennel(['run', '--env', 'default', ...variables], { cwd: join(cwd, 'out') });
  expect(run.code, run.stdout + run.stderr).toBe(0);
}

test.each(['schema.graphql', 'schema.json', 'endpoint'])(
  'imports valid GraphQL requests from %s',
  async (source) => {
    const { url, results } = await startGraphqlServer();
    const cwd = createTemporaryDirectory({
      'schema.graphql': `\uFEFF${SDL}`,
      'schema.json': JSON.stringify({ data: introspectionFromSchema(buildSchema(SDL)) }),
    });
    await (source === 'endpoint'
      ? runImportedSource(cwd, url, { format: 'bru' })
      : runImportedSource(cwd, source, { baseUrl: url }));
    if (source === 'endpoint') {
      const kennelResults = results.splice(0).slice(-4);
      await promisify(execFile)(process.execPath, [resolveBruBin(), 'run', '--env', 'default'], {
        cwd: join(cwd, 'out'),
      });
      expect(results).toEqual(kennelResults);
    }
    expect(results).toEqual([
      { data: { search: [expect.objectContaining({ title: 'Odes' }), expect.objectContaining({ id_Author: 1 })] } },
      { data: { node: { __typename: 'Book', id: 'b1' } } },
      { data: { version: '1' } },
      { data: { login: { id: 1, books: null } } },
    ]);
  },
  60_000,
);

test.each(['file', 'endpoint'])('imports a valid request for each kind of gRPC call from the %s', async (source) => {
  const cwd = createTemporaryDirectory(PROTOS);
  const { url, messages } = await startGrpcServer(cwd);
  if (source === 'file') await runImportedSource(cwd, 'api/shop/v1/shop.proto', { baseUrl: url });
  else await runImportedSource(cwd, url, { format: 'bru' });
  const expected = { id: '1', user: 'string', state: 'ACTIVE', created: { seconds: '1704067200' } };
  expect(messages).toMatchObject([expected, expected, expected, expected]);
  expect(Object.values(messages[0].prices)).toEqual([{ amount: 1.5 }]);
});

test('a credential in the endpoint becomes a secret variable', async () => {
  const [{ url }, cwd] = [await startGraphqlServer(), createTemporaryDirectory()];
  await runKennel(['import', `${url}?token=hunter2hunter2`, '--name', 'out'], { cwd });
  expect(readFileSync(join(cwd, 'out/environments/default.yml'), 'utf8')).toContain(`${url}?token={{token}}`);
});

test.each([
  ['a.graphql', 'type Query {\n  a: Absent\n}', /a\.graphql:2/],
  ['a.graphql', 'type Query {\n\n  a String\n}', /a\.graphql:3/],
  ['a.json', '{"__schema": {\n,}', /a\.json:2/],
  ['a.proto', 'syntax = "proto3";\nmessage {', /a\.proto:2/],
  ['a.proto', 'syntax = "proto3";\n\nimport "absent.proto";', /a\.proto:3/],
])('reports the line of an error in %s: %j', async (file, text, expected) => {
  const { stderr } = await runKennel(['import', file], { cwd: createTemporaryDirectory({ [file]: text }) });
  expect(stderr).toMatch(expected);
});

test('describe_api lists and describes both kinds, and import_collection adds to a collection', async () => {
  const outputPath = createTemporaryDirectory({ ...PROTOS, 'schema.graphql': SDL });
  const [graphqlServer, grpcServer] = [await startGraphqlServer(), await startGrpcServer(outputPath)];
  const { callToolForJson } = await connectSdkClient(CLIENT, [outputPath], { onElicit: approveAllFields });
  expect(await callToolForJson('describe_api', { source: 'schema.graphql', query: 'authors' })).toMatchObject({
    operations: expect.arrayContaining(['query search: Finds books and authors.']),
  });
  const { sample, types } = await callToolForJson('describe_api', { source: graphqlServer.url, operation: 'search' });
  expect(types).toContain('union Match = Book | Author');
  const result = graphqlSync({ schema: buildSchema(SDL), source: sample.query, variableValues: sample.variables });
  expect(result).toEqual({ data: { search: null } });
  expect(await callToolForJson('describe_api', { source: grpcServer.url })).toMatchObject({ total: 4 });

  const source = 'api/shop/v1/shop.proto';
  expect(await callToolForJson('describe_api', { source, operation: 'shop.Shop/Chat' })).toMatchObject({
    signature: 'rpc Chat(stream Item) returns (stream Item)',
    sample: { methodType: 'bidi-streaming', message: { prices: { 1: { amount: 1.5 } } } },
  });
  const { collectionPath } = await callToolForJson('import_collection', { source, outputPath });
  const { requests } = await callToolForJson('import_collection', { source, collectionPath });
  expect(requests).toHaveLength(4);
  expect(readFileSync(join(collectionPath, requests[0]), 'utf8')).toContain('protos-2/shop.proto');
});

test('import_collection confines endpoints and proto imports', async () => {
  const directory = createTemporaryDirectory({
    ...PROTOS,
    'served/a.proto': 'syntax = "proto3"; import "../api/shop/v1/shop.proto";',
  });
  const outputPath = join(directory, 'served');
  const [graphqlServer, grpcServer] = [await startGraphqlServer(), await startGrpcServer(directory)];
  const unapproved = await connectSdkClient(CLIENT, [outputPath]);
  const offline = await connectSdkClient(CLIENT, [outputPath, '--toolsets', 'author'], { onElicit: approveAllFields });
  const getImportOutput = async (client, source) =>
    JSON.stringify(await client.callToolForJson('import_collection', { source, outputPath }));
  for (const { url } of [graphqlServer, grpcServer]) {
    expect(await getImportOutput(unapproved, url)).toContain('SSRF_BLOCKED');
    expect(await getImportOutput(offline, url)).toContain('READ_NOT_PERMITTED');
  }
  expect(graphqlServer.results).toEqual([]);
  expect(await getImportOutput(offline, 'a.proto')).toContain('in no permitted directory');
});
