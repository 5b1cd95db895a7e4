import {
  flattenSchema,
  type GenerateOptions,
  generateValue,
  isJsonMediaType,
  type MediaType,
  type OpenApiDocument,
  type Operation,
  type Parameter,
  type Schema,
  validateValue,
} from '@kennel/bruno-openapi';
import { isCredentialName } from '../../rules/credentials.ts';
import { isLiteralCredential } from '../../rules/literals.ts';
import { findExampleCredentials } from './example-credentials.ts';

/** The data of one request. Every string is literal text, except for a `createVariableReference`. */
export interface OperationValues {
  /** A parameter that is not `enabled` is listed in the request, but not sent. */
  parameters: { parameter: Parameter; value: unknown; enabled: boolean }[];
  body?: { media: MediaType; value: unknown };
}

/** OpenAPI ignores parameters for these headers, or the HTTP client computes them. */
const IGNORED_HEADERS = /^(accept|content-(type|length))$/i;
/** A placeholder value that the `literal-credential` lint rule does not report. */
const CREDENTIAL_PLACEHOLDER = 'string';

/** Many operations share a parameter or a body schema. The values are shared too, so they must not be modified. */
const defaultSamples = new WeakMap<OpenApiDocument, Map<string, unknown>>();

/** Generates values for the parameters and the body. An optional parameter is enabled if it has an example or default. */
export function sampleOperation(
  document: OpenApiDocument,
  operation: Operation,
  options?: GenerateOptions,
): OperationValues {
  function replaceCredential({ name, schema, value }: { name: string; schema: Schema; value: unknown }): unknown {
    if (typeof value !== 'string' || !isCredentialName(name) || !isLiteralCredential(value)) return undefined;
    const isExample = findExampleCredentials(document).has(value) || flattenSchema(document, schema).enum;
    return isExample || validateValue(document, schema, CREDENTIAL_PLACEHOLDER, 'request').length > 0
      ? undefined
      : CREDENTIAL_PLACEHOLDER;
  }
  const samples = options ? new Map() : defaultSamples.getOrInsertComputed(document, () => new Map());
  const generateSample = (schema: Schema, examples: unknown[], name?: string): unknown =>
    samples.getOrInsertComputed(JSON.stringify([schema, examples, name]), () =>
      generateValue(document, schema, { properties: 'all', examples, name, override: replaceCredential, ...options }),
    );

  const parameters = operation.parameters
    .filter((parameter) => parameter.in !== 'header' || !IGNORED_HEADERS.test(parameter.name))
    .map((parameter) => {
      const { name, schema, examples, required } = parameter;
      const flat = flattenSchema(document, schema);
      const hasExample =
        examples.length > 0 || flat.examples !== undefined || (flat.default ?? undefined) !== undefined;
      const value = generateSample(schema, examples, name);
      return {
        parameter,
        value: replaceCredential({ name, schema, value }) ?? value,
        enabled: required || (hasExample && !parameter.deprecated),
      };
    });

  const media = selectMediaType(operation.requestBody?.content ?? []);
  if (!media) return { parameters };
  const { schema = isJsonMediaType(media.mediaType) && media.examples.length === 0 ? { type: 'object' } : true } =
    media;
  // The example of an XML body is usually its text, which the schema does not describe.
  const text =
    isJsonMediaType(media.mediaType) || /form/i.test(media.mediaType)
      ? undefined
      : media.examples.find((example) => typeof example === 'string');
  return { parameters, body: { media, value: text ?? generateSample(schema, media.examples) } };
}

function selectMediaType(content: MediaType[]): MediaType | undefined {
  const preferences = [
    /^application\/json\s*(;|$)/i,
    /[/+]json\s*(;|$)/i,
    /urlencoded/i,
    /^multipart\/form-data/i,
    /^/,
  ];
  return preferences.flatMap((pattern) => content.filter(({ mediaType }) => pattern.test(mediaType)))[0];
}
