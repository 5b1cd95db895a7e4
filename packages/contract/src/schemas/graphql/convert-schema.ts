import {
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLInputField,
  type GraphQLNamedType,
  type GraphQLSchema,
  type GraphQLType,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isRequiredArgument,
  isScalarType,
  isSpecifiedScalarType,
  isUnionType,
  OperationTypeNode,
  parse,
  print,
} from 'graphql';
import { createDescription } from '../description.ts';
import { createRequestModel, type SchemaOperation } from '../model.ts';
import { createSampleValue } from './sample-value.ts';
import { formatSelectionSet, isPageSizeArgument, PAGE_SIZE } from './selection-set.ts';

type Field = GraphQLField<unknown, unknown>;

/** Returns one operation for each field of the root types. */
export function convertSchema(schema: GraphQLSchema): SchemaOperation[] {
  return Object.values(OperationTypeNode).flatMap((operationType) =>
    Object.values(schema.getRootType(operationType)?.getFields() ?? {}).map((field) =>
      convertField(operationType, field),
    ),
  );
}

function convertField(operationType: OperationTypeNode, field: Field): SchemaOperation {
  const summary = {
    key: `${operationType} ${field.name}`,
    method: operationType.toUpperCase(),
    path: field.name,
    operationId: field.name,
    summary: field.description ?? formatField(field),
    description: field.description ?? undefined,
    tags: [operationType],
    deprecated: Boolean(field.deprecationReason),
  };
  return {
    ...summary,
    createRequest() {
      const { query, variables } = createSample(operationType, field);
      const isSubscription = operationType === OperationTypeNode.SUBSCRIPTION;
      return createRequestModel('graphql-request', field.name, {
        method: 'POST',
        params: [],
        headers: isSubscription ? [{ name: 'Accept', value: 'text/event-stream', enabled: true }] : [],
        body: { mode: 'graphql', graphql: { query, variables: JSON.stringify(variables, null, 2) } },
        docs: summary.description ?? '',
      });
    },
    describe() {
      const { query, variables } = createSample(operationType, field);
      const [inputTypes, outputTypes] = [listNamedTypes(field.args), listNamedTypes([field])];
      const graph = { inputTypes, outputTypes, formatType, listReferencedTypes };
      return createDescription(summary, formatField(field), graph, { query: query.replace(/\s+/g, ' '), variables });
    },
  };
}

/** Each argument maps to a GraphQL variable. Optional variables are unset, so the server applies its defaults. */
function createSample(operationType: OperationTypeNode, field: Field): { query: string; variables: object } {
  const args = field.args.filter((argument) => isRequiredArgument(argument) || !argument.deprecationReason);
  const definitions = formatArguments(args, (argument) => {
    return `$${argument.name}: ${isRequiredArgument(argument) ? argument.type : getNullableType(argument.type)}`;
  });
  const call = `${field.name}${formatArguments(args, ({ name }) => `${name}: $${name}`)}`;
  const selectionSet = formatSelectionSet(getNamedType(field.type));
  const variables = args.flatMap((argument) => {
    if (isPageSizeArgument(argument)) return [[argument.name, PAGE_SIZE]];
    return isRequiredArgument(argument) ? [[argument.name, createSampleValue(argument.type)]] : [];
  });
  return {
    query: print(parse(`${operationType} ${field.name}${definitions} { ${call} ${selectionSet} }`)),
    variables: Object.fromEntries(variables),
  };
}

function formatArguments(
  args: readonly GraphQLArgument[],
  formatArgument: (argument: GraphQLArgument) => string,
): string {
  return args.length > 0 ? `(${args.map(formatArgument).join(', ')})` : '';
}

function formatField(field: Field | GraphQLInputField | GraphQLArgument): string {
  return `${field.name}${'args' in field ? formatArguments(field.args, formatField) : ''}: ${field.type}`;
}

function formatType(type: GraphQLNamedType): string {
  if (isScalarType(type)) return `scalar ${type}`;
  if (isUnionType(type)) return `union ${type} = ${type.getTypes().join(' | ')}`;
  if (isEnumType(type))
    return `enum ${type} { ${type
      .getValues()
      .map(({ name }) => name)
      .join(', ')} }`;
  const fields = `{ ${Object.values(type.getFields()).map(formatField).join(', ')} }`;
  if (isInputObjectType(type)) return `input ${type}${type.isOneOf ? ' @oneOf' : ''} ${fields}`;
  return `${isInterfaceType(type) ? 'interface' : 'type'} ${type} ${fields}`;
}

function listReferencedTypes(type: GraphQLNamedType): GraphQLNamedType[] {
  if (isUnionType(type)) return [...type.getTypes()];
  return 'getFields' in type ? listNamedTypes(Object.values(type.getFields())) : [];
}

function listNamedTypes(fields: readonly { type: GraphQLType }[]): GraphQLNamedType[] {
  return fields.map(({ type }) => getNamedType(type)).filter((type) => !isSpecifiedScalarType(type));
}
