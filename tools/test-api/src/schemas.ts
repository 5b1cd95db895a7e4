export interface Schema {
  type?: string;
  required?: string[];
  properties?: Record<string, Schema>;
  enum?: string[];
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  [keyword: string]: unknown;
}

export const INTEGER: Schema = { type: 'integer' };
export const STRING: Schema = { type: 'string' };
export const UUID: Schema = { type: 'string', format: 'uuid' };

export function defineObject(required: Record<string, Schema>, optional: Record<string, Schema> = {}): Schema {
  return { type: 'object', required: Object.keys(required), properties: { ...required, ...optional } };
}

const name: Schema = { type: 'string', minLength: 1, maxLength: 40 };
const description: Schema = { type: 'string', maxLength: 200 };
const key: Schema = { type: 'string', pattern: '^[A-Z]{3,8}$', description: 'Unique among projects.' };
const username: Schema = { type: 'string', pattern: '^[a-z][a-z0-9]{2,19}$', examples: ['ada'] };
const email: Schema = { type: 'string', format: 'email' };
const password: Schema = { type: 'string', minLength: 12, writeOnly: true };
const color: Schema = { type: 'string', pattern: '^#[0-9a-f]{6}$' };
const url: Schema = { type: 'string', format: 'uri' };
const event: Schema = { type: 'string', enum: ['task.created', 'task.deleted'] };
const taskOptions: Record<string, Schema> = {
  priority: { type: 'integer', minimum: 1, maximum: 5 },
  kind: { type: 'string', enum: ['bug', 'feature', 'chore'] },
  done: { type: 'boolean' },
};

export const SCHEMAS = {
  NewProject: defineObject({ name, key, planId: STRING }, { description }),
  ProjectChanges: defineObject({}, { description }),
  Project: defineObject(
    { id: INTEGER, name, key, planId: STRING, archived: { type: 'boolean' } },
    { description, createdAt: { type: 'string', format: 'date-time' } },
  ),
  NewTask: defineObject({ title: name, assigneeId: INTEGER }, taskOptions),
  Task: defineObject({ id: INTEGER, projectId: INTEGER, title: name, assigneeId: INTEGER }, taskOptions),
  NewComment: defineObject({ text: description }),
  Comment: defineObject({ id: UUID, taskId: INTEGER, text: description }),
  NewUser: defineObject({ username, email, password }, { displayName: name }),
  UserChanges: defineObject({}, { displayName: name }),
  User: defineObject({ id: INTEGER, username, email }, { displayName: name, password }),
  NewLabel: defineObject({ color }),
  Label: defineObject({ name: STRING, color }),
  NewWebhook: defineObject({ url, event }),
  Webhook: defineObject({ handle: STRING, url, event }),
  Plan: defineObject({ id: STRING, seats: INTEGER }),
  Settings: defineObject({ siteName: name }),
  Error: defineObject({ message: STRING }),
};

export type SchemaName = keyof typeof SCHEMAS;

export function createSchemaRef(schemaName: SchemaName): Schema {
  return { $ref: `#/components/schemas/${schemaName}` };
}

export function defineList(schemaName: SchemaName): Schema {
  return { type: 'array', items: createSchemaRef(schemaName) };
}
