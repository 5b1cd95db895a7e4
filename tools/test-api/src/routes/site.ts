import type { Route } from '../route.ts';
import { createSchemaRef, defineList, defineObject, STRING } from '../schemas.ts';

/** Routes for site-wide data and the caller's account. Every write operation is marked unsafe. */
export const SITE_ROUTES: Route[] = [
  {
    operationId: 'getHealth',
    key: 'GET /health',
    status: 200,
    responseSchema: defineObject({ status: STRING }),
    isPublic: true,
    handleRequest: () => ({ status: 'ok' }),
  },
  {
    operationId: 'listPlans',
    key: 'GET /plans',
    status: 200,
    responseSchema: defineList('Plan'),
    handleRequest({ store, hasFault, response }) {
      if (hasFault('plan-list-is-plain-text')) response.headers['content-type'] = 'text/plain';
      return store.selectRows('plans');
    },
  },
  {
    operationId: 'getPlan',
    key: 'GET /plans/{planId}',
    status: 200,
    responseSchema: createSchemaRef('Plan'),
    handleRequest: ({ store, parameters }) => store.getRow('plans', { id: parameters.planId }),
  },
  {
    operationId: 'deletePlan',
    key: 'DELETE /plans/{planId}',
    status: 204,
    isUnsafe: true,
    handleRequest: ({ store, parameters }) => store.deleteRows('plans', { id: parameters.planId }),
  },
  {
    operationId: 'getSettings',
    key: 'GET /settings',
    status: 200,
    responseSchema: createSchemaRef('Settings'),
    handleRequest: ({ store }) => store.data.settings,
  },
  {
    operationId: 'replaceSettings',
    key: 'PUT /settings',
    requestSchema: 'Settings',
    status: 204,
    isUnsafe: true,
    handleRequest: ({ store, body }) => void Object.assign(store.data.settings, body),
  },
  {
    operationId: 'updateAccount',
    key: 'PATCH /me',
    requestSchema: 'UserChanges',
    status: 204,
    isUnsafe: true,
    handleRequest: ({ store, body }) => void Object.assign(store.getRow('users', { id: 1 }), body),
  },
  {
    operationId: 'deleteAllComments',
    key: 'DELETE /comments',
    status: 204,
    isUnsafe: true,
    handleRequest: ({ store }) => store.deleteRows('comments', {}),
  },
  {
    operationId: 'rotateAuditLog',
    key: 'POST /admin/audit-log/rotate',
    status: 204,
    isUnsafe: true,
    handleRequest: ({ store }) => void store.data.auditLog.splice(0),
  },
  {
    operationId: 'logOut',
    key: 'GET /logout',
    status: 204,
    isUnsafe: true,
    handleRequest: ({ store }) => void Object.assign(store.data, { isTokenRevoked: true }),
  },
];
