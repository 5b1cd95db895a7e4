import type { Route, RouteContext } from '../route.ts';
import { createSchemaRef, defineList, defineObject, INTEGER } from '../schemas.ts';
import { HttpError, type Row } from '../store.ts';

export function getProject({ store, parameters }: RouteContext): Row {
  return store.getRow('projects', { id: parameters.projectId });
}

export const PROJECT_ROUTES: Route[] = [
  {
    operationId: 'listProjects',
    key: 'GET /projects',
    query: [{ name: 'limit', schema: { type: 'integer', minimum: 1, maximum: 50, default: 1 } }],
    status: 200,
    responseSchema: defineObject({ items: defineList('Project'), total: INTEGER }),
    handleRequest({ store, parameters, hasFault }) {
      const projects = store.selectRows('projects', hasFault('project-list-is-stale') ? { id: 1 } : {});
      return { items: projects.slice(0, Number(parameters.limit ?? 1)), total: projects.length };
    },
  },
  {
    operationId: 'createProject',
    key: 'POST /projects',
    requestSchema: 'NewProject',
    status: 201,
    responseSchema: createSchemaRef('Project'),
    handleRequest({ store, body, hasFault }) {
      store.getRow('plans', { id: body.planId }, 422);
      const createdAt = hasFault('project-date-has-wrong-format') ? '01/02/2026' : new Date().toISOString();
      const project: Row = { ...body, id: store.allocateId(), archived: false, createdAt };
      const stored = store.insertRow('projects', { ...project }, 'key');
      if (hasFault('project-description-not-stored')) delete stored.description;
      return project;
    },
  },
  {
    operationId: 'getProject',
    key: 'GET /projects/{projectId}',
    status: 200,
    responseSchema: createSchemaRef('Project'),
    handleRequest: (context) => ({
      ...getProject(context),
      ...(context.hasFault('project-lacks-required-property') && { archived: undefined }),
    }),
  },
  {
    operationId: 'updateProject',
    key: 'PATCH /projects/{projectId}',
    requestSchema: 'ProjectChanges',
    status: 200,
    responseSchema: createSchemaRef('Project'),
    handleRequest: (context) =>
      Object.assign(getProject(context), context.body, context.hasFault('project-update-clears-name') && { name: '-' }),
  },
  {
    operationId: 'archiveProject',
    key: 'POST /projects/{projectId}/archive',
    status: 200,
    responseSchema: createSchemaRef('Project'),
    handleRequest: (context) => Object.assign(getProject(context), { archived: true }),
  },
  {
    operationId: 'deleteProject',
    key: 'DELETE /projects/{projectId}',
    status: 204,
    handleRequest(context) {
      const { id } = getProject(context);
      if (context.hasFault('project-delete-returns-500')) throw new HttpError(500, 'Foreign key constraint failed');
      for (const table of ['tasks', 'labels', 'members'] as const) {
        context.store.assertUnreferencedRow(table, { projectId: id });
      }
      context.store.deleteRows('projects', { id });
    },
  },
];
