import type { Route } from '../route.ts';
import { createSchemaRef, defineObject } from '../schemas.ts';

const ENVELOPE = defineObject({ data: createSchemaRef('Webhook') });
const parameters = { ref: '$response.body#/data/handle' };

/** Only OpenAPI links relate the webhook's create operation to its consumers. No webhook requests are sent. */
export const WEBHOOK_ROUTES: Route[] = [
  {
    operationId: 'subscribe',
    key: 'POST /subscriptions',
    requestSchema: 'NewWebhook',
    status: 201,
    responseSchema: ENVELOPE,
    responseFields: {
      links: { get: { operationId: 'getWebhook', parameters }, delete: { operationId: 'deleteWebhook', parameters } },
    },
    handleRequest: ({ store, body }) => ({
      data: store.insertRow('webhooks', { ...body, handle: `hook-${store.allocateId()}` }),
    }),
  },
  {
    operationId: 'getWebhook',
    key: 'GET /callbacks/{ref}',
    status: 200,
    responseSchema: ENVELOPE,
    handleRequest: ({ store, parameters }) => ({ data: store.getRow('webhooks', { handle: parameters.ref }) }),
  },
  {
    operationId: 'deleteWebhook',
    key: 'DELETE /callbacks/{ref}',
    status: 204,
    publicFault: 'webhook-delete-is-public',
    handleRequest({ store, parameters, hasFault }) {
      const { handle } = store.getRow('webhooks', { handle: parameters.ref });
      if (!hasFault('webhook-delete-ignored')) store.deleteRows('webhooks', { handle });
    },
  },
];
