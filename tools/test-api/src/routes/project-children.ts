import type { Route, RouteContext } from '../route.ts';
import { createSchemaRef, defineList } from '../schemas.ts';
import type { Row } from '../store.ts';
import { getProject } from './projects.ts';
import { formatUser } from './users.ts';

function getLabelKey(context: RouteContext): Row {
  return { projectId: getProject(context).id, name: context.parameters.name };
}

function getMemberKey(context: RouteContext): Row {
  const { username } = context.store.getRow('users', { username: context.parameters.username });
  return { projectId: getProject(context).id, username };
}

/** Label names are client-assigned. A member associates a project with a user. */
export const PROJECT_CHILD_ROUTES: Route[] = [
  {
    operationId: 'putLabel',
    key: 'PUT /projects/{projectId}/labels/{name}',
    requestSchema: 'NewLabel',
    status: 200,
    responseSchema: createSchemaRef('Label'),
    handleRequest(context) {
      const label = { ...context.body, ...getLabelKey(context) };
      context.store.deleteRows('labels', getLabelKey(context));
      return context.hasFault('label-not-stored') ? label : context.store.insertRow('labels', label);
    },
  },
  {
    operationId: 'getLabel',
    key: 'GET /projects/{projectId}/labels/{name}',
    status: 200,
    responseSchema: createSchemaRef('Label'),
    handleRequest: (context) => context.store.getRow('labels', getLabelKey(context)),
  },
  {
    operationId: 'deleteLabel',
    key: 'DELETE /projects/{projectId}/labels/{name}',
    status: 204,
    handleRequest: (context) =>
      context.store.deleteRows('labels', context.store.getRow('labels', getLabelKey(context))),
  },
  {
    operationId: 'listMembers',
    key: 'GET /projects/{projectId}/members',
    status: 200,
    responseSchema: defineList('User'),
    handleRequest: (context) =>
      context.store
        .selectRows('members', { projectId: getProject(context).id })
        .filter(() => !context.hasFault('member-list-is-empty'))
        .map(({ username }) => formatUser(context.store.getRow('users', { username }), context)),
  },
  {
    operationId: 'addMember',
    key: 'PUT /projects/{projectId}/members/{username}',
    status: 204,
    handleRequest(context) {
      context.store.deleteRows('members', getMemberKey(context));
      context.store.insertRow('members', getMemberKey(context));
    },
  },
  {
    operationId: 'removeMember',
    key: 'DELETE /projects/{projectId}/members/{username}',
    status: 204,
    handleRequest(context) {
      const member = context.store.getRow('members', getMemberKey(context));
      if (!context.hasFault('member-delete-ignored')) context.store.deleteRows('members', member);
    },
  },
];
