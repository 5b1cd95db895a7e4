import type { KennelError } from '@kennel/bruno-core';
import type { OpenApiDocument, Operation, OperationResponse, Parameter, SecurityScheme } from '@kennel/bruno-openapi';
import { formatSchema } from './format-schema.ts';
import { createSampleRequest, type SampleRequest, selectMediaType } from './sample-request.ts';
import { abbreviateText } from './text.ts';

/** Maximum lengths in characters. `parameters` and `responses` are totals over all entries. */
const MAX_LENGTHS = { description: 1000, parameters: 5000, body: 5000, responses: 3000, sample: 5000 };
const MIN_ITEM_LENGTH = 60;
const MAX_ITEM_COUNT = 80;

export interface OperationDescription {
  operation: string;
  operationId?: string;
  summary?: string;
  description?: string;
  deprecated?: true;
  server?: string;
  /** The alternative security requirements. */
  security?: string[];
  parameters?: string[];
  body?: { required: boolean; mediaTypes: string[]; schema?: string };
  responses: Record<string, string>;
  sample?: SampleRequest;
  /** The error message if generating `sample` failed. */
  sampleError?: string;
}

/** Describes the inputs and responses of `operation` in bounded space, with a valid sample request. */
export function describeOperation(document: OpenApiDocument, operation: Operation): OperationDescription {
  const { key, operationId, summary, description, deprecated, servers, security, requestBody } = operation;
  const bodySchema = selectMediaType(requestBody?.content)?.schema;
  const parameters = operation.parameters.toSorted((left, right) => Number(right.required) - Number(left.required));
  const parameterLines = formatItems(parameters, MAX_LENGTHS.parameters, (parameter, maxLength) =>
    formatParameter(document, parameter, maxLength),
  );
  if (parameters.length > MAX_ITEM_COUNT) parameterLines.push(`and ${parameters.length - MAX_ITEM_COUNT} more`);
  return {
    operation: key,
    operationId,
    summary: summary && abbreviateText(summary, MAX_LENGTHS.description),
    description: description && abbreviateText(description, MAX_LENGTHS.description),
    deprecated: deprecated || undefined,
    server: servers[0]?.url || undefined,
    security:
      security.length > 0
        ? security.map((requirement) => requirement.map(({ scheme }) => formatScheme(scheme)).join(' and ') || 'none')
        : undefined,
    parameters: parameters.length > 0 ? parameterLines : undefined,
    body: requestBody && {
      required: requestBody.required,
      mediaTypes: requestBody.content.map(({ mediaType }) => mediaType),
      schema:
        bodySchema === undefined
          ? undefined
          : formatSchema(document, bodySchema, { direction: 'request', maxLength: MAX_LENGTHS.body }),
    },
    responses: formatResponses(document, operation.responses),
    ...describeSample(document, operation),
  };
}

function formatItems<Item>(
  items: Item[],
  totalLength: number,
  format: (item: Item, maxLength: number) => string,
): string[] {
  const maxLength = Math.max(MIN_ITEM_LENGTH, Math.floor(totalLength / items.length));
  return items.slice(0, MAX_ITEM_COUNT).map((item) => abbreviateText(format(item, maxLength), maxLength));
}

function formatParameter(document: OpenApiDocument, parameter: Parameter, maxLength: number): string {
  const { name, required, deprecated, schema, description } = parameter;
  const type = formatSchema(document, schema, { direction: 'request', maxLength });
  const comment = description ? ` /* ${abbreviateText(description, 200)} */` : '';
  return `${parameter.in} ${name}${required ? '' : '?'}: ${type}${deprecated ? ' (deprecated)' : ''}${comment}`;
}

/** Allocates most of the length budget to the first 2xx response with a schema, which assertions target. */
function formatResponses(document: OpenApiDocument, responses: OperationResponse[]): Record<string, string> {
  const main = responses.find(({ status, content }) => status.startsWith('2') && content.length > 0);
  const otherLength = Math.min(200, Math.floor(MAX_LENGTHS.responses / responses.length));
  const entries = responses.slice(0, MAX_ITEM_COUNT).map((response) => {
    const maxLength = response === main ? MAX_LENGTHS.responses : otherLength;
    const media = selectMediaType(response.content);
    const text = media?.schema
      ? `${media.mediaType} ${formatSchema(document, media.schema, { direction: 'response', maxLength })}`
      : abbreviateText(response.description ?? '', otherLength);
    return [response.status, text];
  });
  return Object.fromEntries(entries);
}

function formatScheme({ name, type, httpScheme, apiKey }: SecurityScheme): string {
  return `${name} (${apiKey ? `${apiKey.in} ${apiKey.name}` : (httpScheme ?? type)})`;
}

function describeSample(
  document: OpenApiDocument,
  operation: Operation,
): Pick<OperationDescription, 'sample' | 'sampleError'> {
  try {
    const sample = createSampleRequest(document, operation);
    if (JSON.stringify(sample).length <= MAX_LENGTHS.sample) return { sample };
    return { sampleError: `The sample is longer than ${MAX_LENGTHS.sample} characters.` };
  } catch (error) {
    const { code, message } = error as KennelError;
    if (code !== 'UNRESOLVED_REFERENCE' && code !== 'LIMIT_EXCEEDED') throw error;
    return { sampleError: message };
  }
}
