import {
  type Direction,
  flattenSchema,
  type OpenApiDocument,
  type Operation,
  type Parameter,
  type Schema,
} from '@kennel/bruno-openapi';
import { ITEMS } from '../../merge/index.ts';

/** A parameter, a property, or the items of an array. */
export interface Field {
  name: string;
  isRequired: boolean;
  schema: Schema;
  description?: string;
  /** The parameter fields, other than the schema, that determine the sample value. */
  settings?: Pick<Parameter, 'examples' | 'style' | 'explode' | 'mediaType'>;
}

/** An object that is serialized as several query parameters yields a field for each. Header names are in lower case. */
export function listParameterFields(
  document: OpenApiDocument,
  { parameters }: Operation,
  location: 'path' | 'query' | 'header' | 'cookie',
): Field[] {
  return parameters
    .filter((parameter) => parameter.in === location)
    .flatMap(({ name, required, schema, description, examples, style, explode, mediaType }): Field[] => {
      const isExpanded = location === 'query' && !mediaType && (style === 'deepObject' || explode);
      const members = isExpanded ? listChildFields(document, schema, 'request') : [];
      if (members.length === 0 || members[0]?.name === ITEMS)
        return [
          {
            name: location === 'header' ? name.toLowerCase() : name,
            isRequired: required,
            schema,
            description,
            settings: { examples, style, explode, mediaType },
          },
        ];
      return members.map((member) => ({
        ...member,
        name: style === 'deepObject' ? `${name}[${member.name}]` : member.name,
        isRequired: required && member.isRequired,
      }));
    });
}

/** Includes the properties of alternatives. Such a property is required only if every alternative requires it. */
export function listChildFields(document: OpenApiDocument, schema: Schema, direction: Direction): Field[] {
  const flat = flattenSchema(document, schema);
  const alternatives = [...(flat.oneOf ?? []), ...(flat.anyOf ?? [])]
    .map((alternative) => flattenSchema(document, alternative as Schema))
    .filter(({ type }) => String(type) !== 'null');
  const items = [flat, ...alternatives].find((candidate) => candidate.items !== undefined)?.items;
  if (items !== undefined) return [{ name: ITEMS, isRequired: true, schema: items }];

  const properties = new Map<string, Schema>([
    ...flat.required.map((name) => [name, true] as const),
    ...[...alternatives, flat].flatMap((candidate) => Object.entries(candidate.properties)),
  ]);
  return [...properties].flatMap(([name, property]) => {
    const { readOnly, writeOnly, description } = flattenSchema(document, property);
    if (direction === 'request' ? readOnly : writeOnly) return [];
    const isAlwaysRequired = alternatives.length > 0 && alternatives.every(({ required }) => required.includes(name));
    return { name, isRequired: flat.required.includes(name) || isAlwaysRequired, schema: property, description };
  });
}
