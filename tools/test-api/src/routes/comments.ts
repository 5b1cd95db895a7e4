import { randomUUID } from 'node:crypto';
import type { Route } from '../route.ts';
import { createSchemaRef, defineList, STRING } from '../schemas.ts';
import { getTask } from './tasks.ts';

/** The id of a new comment appears only in the `Location` header. */
export const COMMENT_ROUTES: Route[] = [
  {
    operationId: 'listComments',
    key: 'GET /tasks/{taskId}/comments',
    status: 200,
    responseSchema: defineList('Comment'),
    handleRequest: (context) => context.store.selectRows('comments', { taskId: getTask(context).id }),
  },
  {
    operationId: 'createComment',
    key: 'POST /tasks/{taskId}/comments',
    requestSchema: 'NewComment',
    status: 201,
    responseFields: { headers: { Location: { required: true, schema: STRING } } },
    handleRequest(context) {
      const { store, body, hasFault, response } = context;
      const text = hasFault('comment-text-truncated') ? String(body.text).slice(0, 4) : body.text;
      const { id } = store.insertRow('comments', { id: randomUUID(), taskId: getTask(context).id, text });
      response.headers.location = `/comments/${id}`;
    },
  },
  {
    operationId: 'getComment',
    key: 'GET /comments/{commentId}',
    status: 200,
    responseSchema: createSchemaRef('Comment'),
    handleRequest: ({ store, parameters }) => store.getRow('comments', { id: parameters.commentId }),
  },
  {
    operationId: 'deleteComment',
    key: 'DELETE /comments/{commentId}',
    status: 204,
    handleRequest({ store, parameters, hasFault }) {
      const { id } = store.getRow('comments', { id: parameters.commentId });
      if (!hasFault('comment-delete-ignored')) store.deleteRows('comments', { id });
    },
  },
];
