import { KennelError } from '@kennel/bruno-core';
import {
  type GraphQLInputField,
  type GraphQLInputObjectType,
  type GraphQLInputType,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isRequiredInputField,
} from 'graphql';

const MAX_VALUE_COUNT = 10_000;

/** Sample values by custom scalar name, since a schema defines no scalar format. The first match is used. */
const SCALAR_SAMPLES: [RegExp, unknown][] = [
  [/^Boolean$/, true],
  [/^ID$/, '1'],
  [/date_?time|timestamp|instant/i, '2024-01-01T00:00:00Z'],
  [/date$/i, '2024-01-01'],
  [/time$/i, '00:00:00Z'],
  [/[gu]uid/i, '00000000-0000-4000-8000-000000000001'],
  [/email/i, 'user@example.com'],
  [/ur[il]$/i, 'https://example.com'],
  [/json|^(?:object|map)$/i, {}],
  [/Int\d*$|^(?:big|small)?int\d*$|^Long$/, 1],
  [/float|decimal|numeric/i, 1.5],
];

/** Returns a JSON value of `root`. */
export function createSampleValue(root: GraphQLInputType): unknown {
  let remainingCount = MAX_VALUE_COUNT;

  function createValue(wrappedType: GraphQLInputType, ancestors: GraphQLInputObjectType[]): unknown {
    const type = getNullableType(wrappedType);
    const isRecursive = ancestors.some((ancestor) => ancestor === getNamedType(type));
    if (isListType(type)) return isRecursive ? [] : [createValue(type.ofType, ancestors)];
    if (isRecursive || remainingCount-- < 0) {
      throw new KennelError(
        'LIMIT_EXCEEDED',
        `The input type ${root} has no sample of at most ${MAX_VALUE_COUNT} values.`,
      );
    }
    if (isEnumType(type))
      return (type.getValues().find((value) => !value.deprecationReason) ?? type.getValues()[0])?.name;
    if (!isInputObjectType(type))
      return SCALAR_SAMPLES.find(([pattern]) => pattern.test(String(type)))?.[1] ?? 'string';
    const path = [...ancestors, type];
    return Object.fromEntries(selectFields(type, path).map((field) => [field.name, createValue(field.type, path)]));
  }

  return createValue(root, []);
}

/** Selects the required fields of `type`, or its scalar and enum fields if it is the root and requires none. */
function selectFields(type: GraphQLInputObjectType, path: GraphQLInputObjectType[]): GraphQLInputField[] {
  const fields = Object.values(type.getFields());
  const leafFields = fields.filter((field) => isLeafType(getNamedType(field.type)) && !field.deprecationReason);
  if (type.isOneOf) {
    const acyclicFields = fields.filter((field) => !path.some((ancestor) => ancestor === getNamedType(field.type)));
    return [...leafFields, ...acyclicFields, ...fields].slice(0, 1);
  }
  const requiredFields = fields.filter(isRequiredInputField);
  return requiredFields.length === 0 && path.length === 1 ? leafFields : requiredFields;
}
