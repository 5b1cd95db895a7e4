import type { Route, RouteContext } from '../route.ts';
import { createSchemaRef, defineList } from '../schemas.ts';
import type { Row } from '../store.ts';

export function formatUser(user: Row, { hasFault }: RouteContext): Row {
  return hasFault('user-exposes-password') ? user : { ...user, password: undefined };
}

function getUser({ store, parameters }: RouteContext): Row {
  return store.getRow('users', { username: parameters.username });
}

export const USER_ROUTES: Route[] = [
  {
    operationId: 'listUsers',
    key: 'GET /users',
    status: 200,
    responseSchema: defineList('User'),
    publicFault: 'user-list-is-public',
    handleRequest: (context) => context.store.selectRows('users').map((user) => formatUser(user, context)),
  },
  {
    operationId: 'createUser',
    key: 'POST /users',
    requestSchema: 'NewUser',
    status: 201,
    responseSchema: createSchemaRef('User'),
    handleRequest: (context) =>
      formatUser(
        context.store.insertRow('users', { ...context.body, id: context.store.allocateId() }, 'username'),
        context,
      ),
  },
  {
    operationId: 'getUser',
    key: 'GET /users/{username}',
    status: 200,
    responseSchema: createSchemaRef('User'),
    handleRequest: (context) => formatUser(getUser(context), context),
  },
  {
    operationId: 'updateUser',
    key: 'PATCH /users/{username}',
    requestSchema: 'UserChanges',
    status: 200,
    responseSchema: createSchemaRef('User'),
    handleRequest(context) {
      const user = context.hasFault('user-update-not-stored') ? { ...getUser(context) } : getUser(context);
      return formatUser(Object.assign(user, context.body), context);
    },
  },
  {
    operationId: 'deleteUser',
    key: 'DELETE /users/{username}',
    status: 204,
    handleRequest(context) {
      const { id, username } = getUser(context);
      context.store.assertUnreferencedRow('tasks', { assigneeId: id });
      context.store.assertUnreferencedRow('members', { username });
      context.store.deleteRows('users', { id });
    },
  },
];
