import {
  generateValue,
  isJsonMediaType,
  type MediaType,
  type OpenApiDocument,
  type Operation,
  type Parameter,
  serializeParameter,
} from '@kennel/bruno-openapi';

export interface SampleRequest {
  method: string;
  /** Starts with `{{baseUrl}}`. */
  url: string;
  headers?: Record<string, string>;
  body?: unknown;
}

/** Prefers JSON to the other media types of a body or a response. */
export function selectMediaType(content: MediaType[] = []): MediaType | undefined {
  return content.find(({ mediaType }) => isJsonMediaType(mediaType)) ?? content[0];
}

/** Creates a valid request with the required parameters and properties, and no credentials. */
export function createSampleRequest(document: OpenApiDocument, operation: Operation): SampleRequest {
  const serializeSample = (parameter: Parameter) => {
    const { schema, name, examples } = parameter;
    return serializeParameter(parameter, generateValue(document, schema, { name, examples }));
  };
  const listPairs = (location: Parameter['in']) =>
    operation.parameters
      .filter((parameter) => parameter.required && parameter.in === location)
      .flatMap(serializeSample);
  const joinPairs = (location: Parameter['in'], separator: string) =>
    listPairs(location)
      .map(({ name, value }) => `${name}=${value}`)
      .join(separator);

  const path = listPairs('path').reduce(
    (text, { name, value }) => text.replaceAll(`{${name}}`, () => value),
    operation.path,
  );
  const [query, cookie] = [joinPairs('query', '&'), joinPairs('cookie', '; ')];
  const media = selectMediaType(operation.requestBody?.content);
  const headers = [
    ...listPairs('header').map(({ name, value }) => [name, value]),
    ...(cookie ? [['Cookie', cookie]] : []),
    ...(media && !media.mediaType.includes('*') ? [['Content-Type', media.mediaType]] : []),
  ];
  return {
    method: operation.method,
    url: `{{baseUrl}}${path}${query && `?${query}`}`,
    ...(headers.length > 0 && { headers: Object.fromEntries(headers) }),
    ...(media && { body: createSampleBody(document, media) }),
  };
}

/** If the schema has no required properties, includes the optional top-level properties to avoid an empty body. */
function createSampleBody(document: OpenApiDocument, { schema = true, examples }: MediaType): unknown {
  const body = generateValue(document, schema, { examples });
  if (JSON.stringify(body) !== '{}') return body;
  return generateValue(document, schema, { properties: ({ pointer }) => pointer.lastIndexOf('/') === 0 });
}
