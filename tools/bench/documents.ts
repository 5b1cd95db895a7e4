// Generates OpenAPI documents.
import { generateArray, type WordGenerator } from './random-data.ts';

export const DOCUMENT_FILE = 'openapi.json';
/** Create, list, read, update and delete. */
const OPERATIONS_PER_RESOURCE = 5;

const [STRING, INTEGER] = [{ type: 'string' }, { type: 'integer' }];
const TAGS = { type: 'array', items: STRING };
const ID_PARAMETER = { name: 'id', in: 'path', required: true, schema: INTEGER };
const RECORD_PROPERTIES = {
  ...{ id: INTEGER, name: STRING, email: { type: 'string', format: 'email' } },
  ...{ active: { type: 'boolean' }, price: { type: 'number', minimum: 0 }, tags: TAGS },
};

function createObjectSchema(properties: object): object {
  return { type: 'object', required: Object.keys(properties), properties };
}

function createSchemaReference(schemaName: string): object {
  return { $ref: `#/components/schemas/${schemaName}` };
}

function createContent(schema: object): object {
  return { content: { 'application/json': { schema } } };
}

function renderDocument(paths: [string, object][], schemas: object): string {
  const info = { title: 'things', version: '1' };
  return JSON.stringify({ openapi: '3.0.3', info, paths: Object.fromEntries(paths), components: { schemas } }, null, 2);
}

/**
 * Describes `GET /items/{id}`, `GET /list/{id}`, and `PUT /thingsN/{id}` for the rest of `operationCount`.
 * `extraProperties` extend the request body of each PUT.
 */
export function renderApiDocument(operationCount: number, nextWord: WordGenerator, extraProperties = {}): string {
  const createOperation = (index: number, schemaName: string) => ({
    summary: `${nextWord()} ${index}`,
    tags: [`area ${index % 20}`],
    parameters: [ID_PARAMETER],
    responses: { 200: { description: 'OK', ...createContent(createSchemaReference(schemaName)) } },
  });
  const requestBody = createContent(createSchemaReference('Record'));
  const paths: [string, object][] = [
    ['/items/{id}', { get: createOperation(0, 'Item') }],
    ['/list/{id}', { get: createOperation(1, 'List') }],
    ...generateArray<[string, object]>(operationCount - 2, (index) => [
      `/things${index}/{id}`,
      { put: { ...createOperation(index + 2, 'Item'), requestBody } },
    ]),
  ];
  return renderDocument(paths, {
    Item: createObjectSchema({ id: INTEGER, next: INTEGER, name: STRING, tags: TAGS, received: INTEGER }),
    Record: createObjectSchema({ ...RECORD_PROPERTIES, ...extraProperties }),
    List: createObjectSchema({ total: INTEGER, items: { type: 'array', items: createSchemaReference('Record') } }),
  });
}

/** Describes resources in pairs. The second of a pair refers to the ID of the first. */
export function renderResourceDocument(operationCount: number, nextWord: WordGenerator): string {
  const names = generateArray(operationCount / OPERATIONS_PER_RESOURCE, (index) => `r${index}${nextWord()}`);
  const schemas = names.map((name, index) => {
    const parentId = index % 2 ? { [`${names[index - 1]}Id`]: INTEGER } : {};
    return [name, createObjectSchema({ ...RECORD_PROPERTIES, id: { ...INTEGER, readOnly: true }, ...parentId })];
  });
  const paths = names.flatMap((name): [string, object][] => {
    const schema = createSchemaReference(name);
    const createOperation = (status: number, responseSchema?: object, requestBody?: object) => ({
      tags: [name],
      requestBody,
      responses: {
        [status]: { description: 'OK', ...(responseSchema && createContent(responseSchema)) },
        404: { description: 'Not found' },
      },
    });
    const requestBody = { required: true, ...createContent(schema) };
    return [
      [
        `/${name}s`,
        {
          get: createOperation(200, { type: 'array', items: schema }),
          post: createOperation(201, schema, requestBody),
        },
      ],
      [
        `/${name}s/{id}`,
        {
          parameters: [ID_PARAMETER],
          get: createOperation(200, schema),
          put: createOperation(200, schema, requestBody),
          delete: createOperation(204),
        },
      ],
    ];
  });
  return renderDocument(paths, Object.fromEntries(schemas));
}
