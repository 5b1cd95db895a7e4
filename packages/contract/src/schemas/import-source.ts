import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  type ConvertedSource,
  findUrlCredentials,
  type ImportDestination,
  type ImportOptions,
  type ImportResult,
  type ImportSource,
  importCollection,
} from '@kennel/bruno-format';
import { loadApiSchema } from './load-schema.ts';
import type { ApiSchema, SchemaOptions } from './model.ts';

const DEFAULT_ENDPOINTS = { graphql: 'http://localhost:4000/graphql', grpc: 'grpc://localhost:50051' };

/**
 * Imports a GraphQL schema or endpoint, a `.proto` file, a gRPC endpoint, or any source of `importCollection`.
 *
 * @example
 * const { root } = await importSource({ file: 'shop.proto' }, { parent: '.' });
 */
export async function importSource(
  source: ImportSource,
  destination: ImportDestination,
  options: SchemaOptions & Pick<ImportOptions, 'onConverted'> = {},
): Promise<ImportResult> {
  const schema = await loadApiSchema(source, options);
  return importCollection(
    schema ? convertSchema(schema, selectProtoDirectory(destination)) : source,
    destination,
    options,
  );
}

function convertSchema(
  { kind, name, endpoint, operations, protoFiles }: ApiSchema,
  protoDirectory: string,
): ConvertedSource {
  const files = new Map(protoFiles?.entries().map(([file, text]) => [`${protoDirectory}/${file}`, text]));
  const [protoPath] = files.keys();
  const baseUrl = endpoint ?? DEFAULT_ENDPOINTS[kind];
  const subscriptions = operations.filter(({ method }) => method === 'SUBSCRIPTION').map(({ key }) => key);
  const notes: ConvertedSource['notes'] = [];
  if (!endpoint) notes.push({ message: `The schema names no server, so baseUrl is ${baseUrl}.`, where: [] });
  if (subscriptions.length > 0) {
    const message = 'A subscription is requested as server-sent events. A server may require WebSocket instead.';
    notes.push({ message, where: subscriptions });
  }
  return {
    kind,
    name,
    files,
    notes,
    items: Array.from(
      Map.groupBy(operations, ({ tags }) => tags.join()),
      ([folder, group]) => ({
        type: 'folder',
        name: folder,
        items: group.map((operation) => operation.createRequest(protoPath)),
      }),
    ),
    environments: [
      { name: 'default', variables: [{ name: 'baseUrl', value: baseUrl, enabled: true, type: 'text', secret: false }] },
    ],
    // A generated value, such as that of a `password` argument, is not a credential.
    knownCredentials: new Set(findUrlCredentials(baseUrl).map(({ value }) => value)),
  };
}

/** Returns a directory name that does not exist in `destination`. */
function selectProtoDirectory(destination: ImportDestination): string {
  let name = 'protos';
  if (!('collection' in destination)) return name;
  for (let number = 2; existsSync(join(destination.collection.root, name)); number++) name = `protos-${number}`;
  return name;
}
