import type { RequestSettings, VariableValue } from '../model/index.ts';
import type { RequestKind } from '../rules/kinds.ts';
import type { PollFields } from './poll.ts';

export interface Row<Value = string> {
  name: string;
  value: Value;
  disabled?: boolean;
}

/** An array replaces all rows. A map is merged by name, and a `null` value removes the row. */
export type RowChanges<Value = string> = Row<Value>[] | Record<string, Value | null> | null;

export const BODY_TYPES = [
  'none',
  'json',
  'text',
  'xml',
  'sparql',
  'graphql',
  'form-urlencoded',
  'form-data',
  'file',
  'binary',
] as const;

export interface FormField extends Row<string | string[]> {
  type?: 'text' | 'file';
  contentType?: string;
}

export interface BodyFields {
  type: (typeof BODY_TYPES)[number];
  content?: string;
  /** The GraphQL variables, as JSON text. */
  variables?: string;
  formData?: FormField[];
  files?: { filePath: string; contentType?: string; selected?: boolean }[];
}

export const AUTH_TYPES = [
  'none',
  'inherit',
  'bearer',
  'basic',
  'api-key',
  'digest',
  'oauth2',
  'oauth1',
  'awsv4',
  'ntlm',
  'wsse',
  'akamai-edgegrid',
] as const;

export interface AuthFields {
  type: (typeof AUTH_TYPES)[number];
  config?: Record<string, unknown>;
}

export const HTTP_SCRIPT_SLOTS = ['pre-request', 'post-response', 'tests'] as const;
export const GRPC_SCRIPT_SLOTS = [
  'before-call-start',
  'before-message-send',
  'after-message-receive',
  'after-call-end',
] as const;
export type ScriptSlot = (typeof HTTP_SCRIPT_SLOTS | typeof GRPC_SCRIPT_SLOTS)[number];

export interface Message {
  title?: string;
  content: string;
  /** `type` and `selected` apply only to WebSocket messages. */
  type?: string;
  selected?: boolean;
}

/** The fields common to a request, a folder and a collection. Empty fields are omitted. */
export interface SharedFields {
  name?: string;
  sequence?: number;
  tags?: string[];
  headers?: Row[];
  auth?: AuthFields;
  vars?: { preRequest?: Row<VariableValue>[]; postResponse?: Row[] };
  scripts?: Partial<Record<ScriptSlot, string>>;
  docs?: string;
}

/** The dialect-independent representation of a request that tools read and edit. */
export interface RequestFields extends SharedFields {
  kind: RequestKind;
  method?: string;
  url: string;
  query?: Row[];
  pathParams?: Row[];
  body?: BodyFields;
  assert?: Row[];
  settings?: RequestSettings;
  grpc?: { method?: string; protoPath?: string; methodType?: string; messages?: Message[] };
  websocket?: { messages?: Message[] };
}

export interface VariableFields extends Omit<Row, 'value'> {
  value?: VariableValue;
  /** If true, the value is not written to the file. */
  secret?: boolean;
}

type Removable<Fields> = { [Name in keyof Fields]?: Fields[Name] | null } | null;

/** An omitted field is unchanged, and `null` removes a field. */
export interface SharedChanges {
  name?: string;
  sequence?: number;
  tags?: string[] | null;
  headers?: RowChanges;
  auth?: AuthFields | null;
  vars?: { preRequest?: RowChanges<VariableValue>; postResponse?: RowChanges } | null;
  scripts?: Removable<Record<ScriptSlot, string>>;
  /** How a new script is combined with the existing script. Default: `replace`. */
  scriptMode?: 'replace' | 'append';
  docs?: string | null;
}

export interface RequestChanges extends SharedChanges {
  kind?: RequestKind;
  method?: string;
  url?: string;
  query?: RowChanges;
  pathParams?: RowChanges;
  body?: BodyFields | null;
  assert?: RowChanges;
  /** Requires the request's path, so `createRequestModel` does not apply it: see `changePoll`. */
  poll?: PollFields | null;
  settings?: Removable<RequestSettings>;
  grpc?: Removable<NonNullable<RequestFields['grpc']>>;
  websocket?: Removable<NonNullable<RequestFields['websocket']>>;
}
