import { createSettableVariablePredicate, inherit, type RequestFile, type RequestModel } from '@kennel/bruno-format';
import { parseJsonTemplate } from '../arguments/json-template.ts';
import { findUnresolvedVariables, listPathParamNames, splitUrl } from '../arguments/templates.ts';
import { getBody, mergeInheritedSettings } from '../pipeline/inherit.ts';
import type { RunContext } from '../run/context.ts';
import type { InheritedRequest } from '../shared/request.ts';
import type { GroupVariables } from '../variables/group-variables.ts';
import { createObjectSchema, inferSchema, type JsonSchema, selectDefault } from './schema.ts';

/** The input and output schemas of a request. */
export interface RequestSignature {
  file: RequestFile;
  /** The schema of its `RequestArguments`. */
  input: JsonSchema;
  /** The schema of the JSON body of its first saved example with a status below 300. */
  output?: JsonSchema;
}

export async function describeRequest(
  run: RunContext,
  variables: GroupVariables,
  file: RequestFile,
): Promise<RequestSignature> {
  const inherited = inherit(run.collection, file);
  const request = mergeInheritedSettings(file.model, inherited, await getBody(file.model.request.body));
  const { grpc, ws } = file.model.request.body;
  const unresolved = findUnresolvedVariables(
    { ...request, body: request.body ?? grpc ?? ws },
    variables.createRequestScopes(inherited.variables),
  );
  const isHttp = file.model.request.params !== undefined;
  const parts = Object.entries({
    vars: await buildVarsSchema(run, unresolved),
    params: isHttp ? buildParamsSchema(request, file.model) : undefined,
    query: isHttp ? buildQuerySchema(request, file.model) : undefined,
    body: buildBodySchema(request),
  }).filter((part): part is [string, JsonSchema] => part[1] !== undefined);
  const required = parts.filter(([, schema]) => schema.required).map(([name]) => name);
  return {
    file,
    input: { ...createObjectSchema(parts, required), additionalProperties: false },
    output: inferOutputSchema(file.model),
  };
}

async function buildVarsSchema({ collection }: RunContext, unresolved: string[]): Promise<JsonSchema> {
  // Only the operator can supply `process.env` variables.
  const names = unresolved.filter((name) => !name.startsWith('process.env.'));
  const isSettable = names.length ? await createSettableVariablePredicate(collection) : undefined;
  const required = names.filter((name) => !isSettable?.(name));
  const properties = names.map((name): [string, JsonSchema] => [
    name,
    { type: 'string', ...(!required.includes(name) && { description: 'Omit to use what an earlier request set' }) },
  ]);
  return { ...createObjectSchema(properties, required), additionalProperties: { type: 'string' } };
}

function buildParamsSchema({ url }: InheritedRequest, { request }: RequestModel): JsonSchema | undefined {
  const names = listPathParamNames(url);
  if (names.length === 0) return undefined;
  const findSavedParam = (name: string): Field | undefined =>
    request.params?.find((param) => param.type === 'path' && param.name === name);
  const required = names.filter((name) => !findSavedParam(name)?.value?.trim());
  return {
    ...createObjectSchema(
      names.map((name) => buildFieldSchema({ ...findSavedParam(name), name })),
      required,
    ),
    additionalProperties: false,
  };
}

/** Bruno sends only the query in `url`. `request.params` adds the descriptions and the disabled parameters. */
function buildQuerySchema({ url }: InheritedRequest, { request }: RequestModel): JsonSchema | undefined {
  const table = request.params?.filter(({ type }) => type === 'query') ?? [];
  const fields = new Map<string, Field>(table.map(({ name, description }) => [name, { name, description }]));
  for (const { name, value } of splitUrl(url).pairs) fields.set(name, { ...fields.get(name), name, value });
  const named = [...fields.values()].filter(({ name }) => name && !name.includes('{{'));
  return named.length ? createObjectSchema(named.map(buildFieldSchema)) : undefined;
}

function buildBodySchema({ body, bodyMode }: InheritedRequest): JsonSchema | undefined {
  const inferJsonSchema = (text: unknown): JsonSchema => inferSchema(parseJsonTemplate(String(text ?? '')), true);
  switch (bodyMode) {
    case 'json': {
      const schema = inferJsonSchema(body);
      return schema.type === 'object' ? { ...schema, description: 'Merged over the saved JSON body' } : schema;
    }
    case 'graphql':
      return { ...inferJsonSchema(Object(body).variables), type: 'object', description: 'GraphQL variables' };
    case 'text':
    case 'xml':
    case 'sparql':
      return { type: 'string', description: `Replaces the saved ${bodyMode} body` };
    case 'formUrlEncoded':
    case 'multipartForm':
      return createObjectSchema((body as Field[]).filter(({ type }) => type !== 'file').map(buildFieldSchema));
    default:
      return undefined;
  }
}

interface Field {
  name: string;
  value?: string;
  description?: string;
  type?: string;
}

function buildFieldSchema({ name, value, description }: Field): [string, JsonSchema] {
  return [name, { type: 'string', ...(description && { description }), ...selectDefault(name, value) }];
}

function inferOutputSchema({ examples }: RequestModel): JsonSchema | undefined {
  const bodies = examples
    .filter(({ response }) => Number(response?.status) < 300)
    .map(({ response }) => parseJsonTemplate(String(response?.body?.content ?? '')));
  const sample = bodies.find((body) => typeof body === 'object');
  return sample === undefined ? undefined : inferSchema(sample, false);
}
