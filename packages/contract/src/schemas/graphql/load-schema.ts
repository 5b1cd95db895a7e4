import { KennelError } from '@kennel/bruno-core';
import { locateJsonError, readSourceText } from '@kennel/bruno-format';
import {
  buildASTSchema,
  buildClientSchema,
  type DefinitionNode,
  type DocumentNode,
  type GraphQLError,
  type GraphQLSchema,
  getIntrospectionQuery,
  isObjectType,
  isTypeDefinitionNode,
  isUnionType,
  Kind,
  KnownTypeNamesRule,
  parse,
  UniqueTypeNamesRule,
} from 'graphql';
import { validateSDL } from 'graphql/validation/validate';
import { abbreviateText } from '../../describe/text.ts';
import type { SchemaOperation, SchemaOptions } from '../model.ts';
import { convertSchema } from './convert-schema.ts';

const MAX_REASON_LENGTH = 300;

export function parseSdl(text: string, file: string): SchemaOperation[] {
  return buildOperations(file, () => {
    const document = defineExtendedTypes(parse(text));
    // Unknown directives are accepted: a federated schema uses them without a definition.
    const [error] = validateSDL(document, undefined, [KnownTypeNamesRule, UniqueTypeNamesRule]);
    if (error) throw error;
    return buildASTSchema(document, { assumeValid: true });
  });
}

export function parseIntrospection(text: string, file: string): SchemaOperation[] {
  return buildOperations(file, () => {
    const result = parseJson(text);
    const data = result?.data ?? result;
    if (!data?.__schema) throw new Error(result?.errors?.[0]?.message ?? 'It has no __schema field.');
    return buildClientSchema(data, { assumeValid: true });
  });
}

export async function introspectEndpoint(endpoint: string, { fetch }: SchemaOptions): Promise<SchemaOperation[]> {
  const sendQuery = (query: string): Promise<string> =>
    readSourceText({ url: endpoint }, fetch && ((url, maxBytes) => fetch(url, maxBytes, { query })));
  const { origin, pathname } = new URL(endpoint);
  // A server without OneOf input objects rejects a query that selects `isOneOf`.
  const typeFields = await sendQuery('{ __type(name: "__Type") { fields { name } } }');
  const text = await sendQuery(getIntrospectionQuery({ oneOf: typeFields.includes('"isOneOf"') }));
  return parseIntrospection(text, `The response of ${origin}${pathname}`);
}

/** The message of a `SyntaxError` quotes `text`, which may be any response. */
function parseJson(text: string): ReturnType<typeof JSON.parse> {
  try {
    return JSON.parse(text);
  } catch {
    throw Object.assign(new Error('It is not JSON.'), { locations: [locateJsonError(text)] });
  }
}

/** A partial schema may contain `extend type Query` without a `type Query` definition. */
function defineExtendedTypes(document: DocumentNode): DocumentNode {
  const definedNames = new Set(document.definitions.filter(isTypeDefinitionNode).map(({ name }) => name.value));
  const definitions = document.definitions.map((node): DefinitionNode => {
    if (node.kind !== Kind.OBJECT_TYPE_EXTENSION || definedNames.has(node.name.value)) return node;
    definedNames.add(node.name.value);
    return { ...node, kind: Kind.OBJECT_TYPE_DEFINITION };
  });
  return { ...document, definitions };
}

/** `assumeValid` omits this rule, and a selection set requires the fields of each member. */
function assertUnionMembers(schema: GraphQLSchema): void {
  for (const union of Object.values(schema.getTypeMap()).filter(isUnionType)) {
    const member = union.getTypes().find((type) => !isObjectType(type));
    if (member) throw new Error(`The union ${union.name} includes ${member}, which is not an object type.`);
  }
}

function buildOperations(file: string, buildSchema: () => GraphQLSchema): SchemaOperation[] {
  try {
    const schema = buildSchema();
    assertUnionMembers(schema);
    const operations = convertSchema(schema);
    if (operations.length === 0) throw new Error('It defines no field of Query, Mutation or Subscription.');
    return operations;
  } catch (cause) {
    const { message, locations } = cause as GraphQLError;
    const position = locations?.[0];
    const reason = abbreviateText(message, MAX_REASON_LENGTH);
    throw new KennelError('INVALID_SOURCE', `${file} is not a valid GraphQL schema. ${reason}`, {
      place: position && { file, line: position.line, column: position.column },
    });
  }
}
