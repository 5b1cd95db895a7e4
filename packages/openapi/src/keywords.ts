export const HTTP_METHODS = ['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query'];

/** JSON Schema keywords whose value is a schema, an array of schemas and a map of schemas. */
export const SCHEMA_KEYWORDS = [
  ...['items', 'unevaluatedItems', 'contains', 'not', 'if', 'then', 'else'],
  ...['additionalProperties', 'unevaluatedProperties', 'propertyNames'],
];
export const SCHEMA_ARRAY_KEYWORDS = ['allOf', 'anyOf', 'oneOf', 'prefixItems'];
export const SCHEMA_MAP_KEYWORDS = ['properties', 'patternProperties', 'dependentSchemas'];

export const LOWER_BOUND_KEYWORDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
export const UPPER_BOUND_KEYWORDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
export const NUMERIC_KEYWORDS = [
  ...LOWER_BOUND_KEYWORDS,
  ...UPPER_BOUND_KEYWORDS,
  ...['multipleOf', 'minContains', 'maxContains'],
];
