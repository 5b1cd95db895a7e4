import { HTTP_METHODS, SCHEMA_ARRAY_KEYWORDS, SCHEMA_KEYWORDS, SCHEMA_MAP_KEYWORDS } from '../keywords.ts';

/**
 * An object type such as `schema`, a map (`schema{}`) or array (`schema[]`) of one, or `data` for any other value.
 * The type distinguishes a reference from a property or an example that is named `$ref`.
 */
export type NodeType = string;

const assignType = (keys: string[], type: NodeType) => Object.fromEntries(keys.map((key) => [key, type]));
const PARAMETER_FIELDS = { schema: 'schema', items: 'schema', content: 'mediaType{}', examples: 'example{}' };

/** The key under `components` for each reusable type. */
const SECTIONS: Record<NodeType, string> = {
  schema: 'schemas',
  parameter: 'parameters',
  response: 'responses',
  requestBody: 'requestBodies',
  header: 'headers',
  example: 'examples',
  link: 'links',
  securityScheme: 'securitySchemes',
};
const SWAGGER_SECTIONS: Record<NodeType, string> = {
  schema: 'definitions',
  parameter: 'parameters',
  response: 'responses',
};

const invertSections = (sections: Record<NodeType, string>) =>
  Object.fromEntries(Object.entries(sections).map(([type, key]) => [key, `${type}{}`]));

/** The typed fields of each object type, in Swagger 2 and OpenAPI 3. `*` matches any key except an extension. */
const FIELDS: Record<NodeType, Record<string, NodeType>> = {
  root: {
    ...invertSections(SWAGGER_SECTIONS),
    info: 'object',
    tags: 'object[]',
    servers: 'object[]',
    paths: 'paths',
    webhooks: 'pathItem{}',
    components: 'components',
    securityDefinitions: 'securityScheme{}',
  },
  components: invertSections(SECTIONS),
  paths: { '*': 'pathItem' },
  pathItem: {
    ...assignType(HTTP_METHODS, 'operation'),
    additionalOperations: 'operation{}',
    parameters: 'parameter[]',
    servers: 'object[]',
  },
  operation: { parameters: 'parameter[]', requestBody: 'requestBody', responses: 'responses', servers: 'object[]' },
  responses: { '*': 'response' },
  response: { schema: 'schema', headers: 'header{}', content: 'mediaType{}', links: 'link{}' },
  requestBody: { content: 'mediaType{}' },
  mediaType: { schema: 'schema', itemSchema: 'schema', examples: 'example{}' },
  parameter: PARAMETER_FIELDS,
  header: PARAMETER_FIELDS,
  schema: {
    ...assignType(SCHEMA_KEYWORDS, 'schema'),
    ...assignType(SCHEMA_ARRAY_KEYWORDS, 'schema[]'),
    ...assignType([...SCHEMA_MAP_KEYWORDS, '$defs'], 'schema{}'),
  },
};

export const isArrayType = (type: NodeType): boolean => type.endsWith('[]');
export const isMapType = (type: NodeType): boolean => type.endsWith('{}');

export function getChildType(type: NodeType, key: string): NodeType {
  if (isArrayType(type) || isMapType(type)) return type.slice(0, -2);
  const fields = FIELDS[type];
  if (!fields || key.startsWith('x-')) return 'data';
  return (Object.hasOwn(fields, key) ? fields[key] : fields['*']) ?? 'data';
}

/** Returns the JSON pointer of the map of reusable definitions of `type`, or undefined if the format has none. */
export function getSectionPointer(type: NodeType, isSwagger: boolean): string | undefined {
  const key = (isSwagger ? SWAGGER_SECTIONS : SECTIONS)[type];
  return key && (isSwagger ? `/${key}` : `/components/${key}`);
}
