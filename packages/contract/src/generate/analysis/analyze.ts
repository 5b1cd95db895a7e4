import { isJsonMediaType, type MediaType, type OpenApiDocument, type Operation } from '@kennel/bruno-openapi';
import type { Argument, Endpoint, EndpointDefinition, KeyLink } from './endpoint.ts';
import { RoleClassifier } from './roles.ts';
import { findKeyOutsidePath, parseRoute } from './route.ts';
import { getShape } from './shape.ts';
import { CREATE_VERBS, DELETE_VERBS, READ_VERBS, UPDATE_VERBS } from './vocabulary.ts';

const TARGETED_VERBS = READ_VERBS.union(UPDATE_VERBS).union(DELETE_VERBS);
/** OpenAPI ignores parameters for these headers. */
const IGNORED_HEADERS = /^(accept|authorization|content-(type|length))$/i;

/** Infers the role, the keys and the links of each operation. */
export function analyzeDocument(document: OpenApiDocument): Endpoint[] {
  const definitions = new Map(
    document.operations.map((operation) => [operation.key, readDefinition(document, operation)]),
  );
  const classifier = new RoleClassifier([...definitions.values()]);
  return Array.from(definitions.values(), (definition) => ({
    ...definition,
    role: classifier.classifyEndpoint(definition),
    addsByReference: classifier.isAssociation(definition),
    links: readLinks(definition.operation, definitions),
  }));
}

function readDefinition(document: OpenApiDocument, operation: Operation): EndpointDefinition {
  const parameters = operation.parameters
    .filter((parameter) => parameter.in !== 'header' || !IGNORED_HEADERS.test(parameter.name))
    .map(
      ({ name, in: location, schema, required, description = '', examples }): Argument => ({
        location,
        name,
        shape: getShape(document, schema),
        isRequired: required,
        description,
        examples,
      }),
    );
  const successes = listSuccessResponses(operation);
  const requestMedia = selectMediaType(operation.requestBody?.content ?? []);
  const responseMedia = successes.flatMap(({ content }) => content).find(isJsonWithSchema);
  const definition: EndpointDefinition = {
    ...parseRoute(operation.path, parameters),
    operation,
    parameters,
    body: requestMedia && {
      mediaType: requestMedia.mediaType,
      shape: getShape(document, requestMedia.schema),
      examples: requestMedia.examples,
    },
    successStatuses: successes.map(({ status }) => Number(status)).filter(Number.isInteger),
    responseShape: responseMedia && getShape(document, responseMedia.schema),
    hasLocationHeader: successes.some(({ headers }) => headers.some(({ name }) => name.toLowerCase() === 'location')),
  };
  addKeyOutsidePath(definition);
  const keys = definition.keyGroups.flatMap((group) => group.keys);
  return { ...definition, parameters: parameters.filter((parameter) => !keys.includes(parameter)) };
}

function addKeyOutsidePath(definition: EndpointDefinition): void {
  const { operation, parameters, body, lastWords, collectionPath, noun } = definition;
  const verb = lastWords[0] ?? '';
  if (CREATE_VERBS.has(verb) || (operation.method === 'POST' && !TARGETED_VERBS.has(verb))) return;
  const properties = Array.from(body?.shape.properties ?? [], ([name, shape]): Argument => {
    const isRequired = operation.method === 'PUT' || body?.shape.keywords.required.includes(name) === true;
    return { location: 'body', name, shape, isRequired, description: '', examples: [] };
  });
  const key = findKeyOutsidePath(
    definition,
    [...parameters, ...properties].filter(({ isRequired, shape }) => isRequired && !shape.keywords.readOnly),
  );
  if (!key) return;
  definition.keyGroups.push({ collectionPath, noun, keys: [key] });
  definition.isItem = true;
}

function listSuccessResponses({ responses }: Operation): Operation['responses'] {
  return responses.filter(({ status }) => status.startsWith('2'));
}

function isJsonWithSchema({ mediaType, schema }: MediaType): boolean {
  return schema !== undefined && (isJsonMediaType(mediaType) || mediaType === '*/*');
}

function selectMediaType(content: MediaType[]): MediaType | undefined {
  return content.find(isJsonWithSchema) ?? content.find(({ mediaType }) => mediaType.includes('form')) ?? content[0];
}

function readLinks(operation: Operation, definitions: Map<string, EndpointDefinition>): KeyLink[] {
  return listSuccessResponses(operation)
    .flatMap(({ links }) => links)
    .flatMap(({ operationKey = '', parameters }) =>
      (definitions.get(operationKey)?.keyGroups ?? []).flatMap(({ collectionPath, keys }) =>
        keys.flatMap(({ name, location }, keyIndex) => {
          const expression = String(parameters[name] ?? parameters[`${location}.${name}`]);
          const pointer = /^\$response\.body#\/(.+)$/.exec(expression)?.[1];
          return pointer ? [{ collectionPath, keyIndex, bodyPath: pointer.split('/') }] : [];
        }),
      ),
    );
}
