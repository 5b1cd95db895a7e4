import type { Route, RouteContext } from '../route.ts';
import { createSchemaRef, defineList, INTEGER } from '../schemas.ts';
import { HttpError, type Row } from '../store.ts';
import { getProject } from './projects.ts';

/** Resolves a task by its id only, as many services do, so the project id in the path does not scope access. */
export function getTask({ store, parameters }: RouteContext): Row {
  return store.getRow('tasks', { id: parameters.taskId });
}

function getTaskFields({ store, body }: RouteContext): Row {
  store.getRow('users', { id: body.assigneeId }, 422);
  return body;
}

export const TASK_ROUTES: Route[] = [
  {
    operationId: 'listTasks',
    key: 'GET /projects/{projectId}/tasks',
    status: 200,
    responseSchema: defineList('Task'),
    handleRequest(context) {
      const { id } = getProject(context);
      const deleted = context.hasFault('task-list-includes-deleted') ? context.store.deletedTasks : [];
      const tasks = [...context.store.data.tasks, ...deleted].filter(({ projectId }) => projectId === id);
      return context.hasFault('task-list-omits-last') ? tasks.slice(0, -1) : tasks;
    },
  },
  {
    operationId: 'createTask',
    key: 'POST /projects/{projectId}/tasks',
    requestSchema: 'NewTask',
    status: 201,
    responseSchema: createSchemaRef('Task'),
    handleRequest(context) {
      if (context.hasFault('task-create-returns-200')) context.response.status = 200;
      const keys = { projectId: getProject(context).id, id: context.store.allocateId() };
      return context.store.insertRow('tasks', { ...getTaskFields(context), ...keys });
    },
  },
  {
    operationId: 'getTask',
    key: 'GET /projects/{projectId}/tasks/{taskId}',
    status: 200,
    responseSchema: createSchemaRef('Task'),
    handleRequest(context) {
      const { store, parameters, hasFault } = context;
      const isUnknown = Number(parameters.taskId) > store.allocateId();
      const task = isUnknown && hasFault('unknown-task-returns-200') ? store.getRow('tasks', {}) : getTask(context);
      return hasFault('task-priority-is-string') ? { ...task, priority: String(task.priority) } : task;
    },
  },
  {
    operationId: 'replaceTask',
    key: 'PUT /projects/{projectId}/tasks/{taskId}',
    requestSchema: 'NewTask',
    status: 200,
    responseSchema: createSchemaRef('Task'),
    publicFault: 'task-update-is-public',
    handleRequest(context) {
      const task = getTask(context);
      return Object.assign(context.hasFault('task-update-not-stored') ? { ...task } : task, getTaskFields(context));
    },
  },
  {
    operationId: 'deleteTask',
    key: 'DELETE /projects/{projectId}/tasks/{taskId}',
    status: 204,
    handleRequest(context) {
      const task = getTask(context);
      context.store.assertUnreferencedRow('comments', { taskId: task.id });
      context.store.deleteRows('tasks', { id: task.id });
      context.store.deletedTasks.push(task);
    },
  },
  {
    operationId: 'searchTasks',
    key: 'GET /search',
    query: [{ name: 'projectId', required: true, schema: INTEGER }],
    status: 200,
    responseSchema: defineList('Task'),
    handleRequest(context) {
      if (context.hasFault('search-returns-500')) throw new HttpError(500, 'The search index is unavailable');
      return context.store.selectRows('tasks', { projectId: getProject(context).id });
    },
  },
];
