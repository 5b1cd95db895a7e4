import type { Route } from './route.ts';
import { ROUTES } from './routes/index.ts';
import { createSchemaRef, INTEGER, SCHEMAS, type Schema, STRING, UUID } from './schemas.ts';

const PATH_PARAMETER_SCHEMAS: Record<string, Schema> = { projectId: INTEGER, taskId: INTEGER, commentId: UUID };

function describeContent(schema: Schema | undefined): object | undefined {
  return schema && { 'application/json': { schema } };
}

function describeOperation(route: Route): object {
  const pathParameters = Array.from(route.key.matchAll(/\{(\w+)\}/g), ([, name = '']) => ({
    name,
    in: 'path',
    required: true,
    schema: PATH_PARAMETER_SCHEMAS[name] ?? STRING,
  }));
  const error = { description: 'Error', content: describeContent(createSchemaRef('Error')) };
  return {
    operationId: route.operationId,
    tags: [route.key.split('/')[1]],
    security: route.isPublic ? [] : undefined,
    parameters: [...pathParameters, ...(route.query ?? []).map((parameter) => ({ ...parameter, in: 'query' }))],
    requestBody: route.requestSchema && {
      required: true,
      content: describeContent(createSchemaRef(route.requestSchema)),
    },
    responses: {
      [route.status]: {
        description: 'Success',
        content: describeContent(route.responseSchema),
        ...route.responseFields,
      },
      401: error,
      404: error,
      409: error,
      422: error,
    },
  };
}

export function createDocument(serverUrl: string): object {
  const paths: Record<string, object> = {};
  for (const route of ROUTES) {
    const [method = '', path = ''] = route.key.split(' ');
    paths[path] = { ...paths[path], [method.toLowerCase()]: describeOperation(route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Tracker', version: '1.0.0' },
    servers: [{ url: serverUrl }],
    security: [{ accessToken: [] }],
    paths,
    components: { schemas: SCHEMAS, securitySchemes: { accessToken: { type: 'http', scheme: 'bearer' } } },
  };
}
