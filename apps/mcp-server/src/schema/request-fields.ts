import {
  AUTH_TYPES,
  BODY_TYPES,
  GRPC_SCRIPT_SLOTS,
  HTTP_SCRIPT_SLOTS,
  REQUEST_KINDS,
  type ScriptSlot,
} from '@kennel/bruno-format';
import * as v from 'valibot';
import {
  anyObject,
  defineOptionalBoolean,
  defineOptionalString,
  withDescription,
  withDisplaySchema,
} from './fields.ts';
import { withListedType } from './json-schema.ts';
import { poll } from './poll-field.ts';

/** Defines a field that is unchanged when omitted, and removed when `null`. */
function defineRemovableField<Schema extends v.GenericSchema>(
  schema: Schema,
): v.OptionalSchema<v.NullableSchema<Schema, undefined>, undefined> {
  return v.optional(v.nullable(schema));
}

const scalar = v.union([v.string(), v.number(), v.boolean()]);
const stringifiedScalar = v.pipe(scalar, v.transform(String));
export const variableValue = v.union([...scalar.options, v.array(v.unknown()), anyObject]);

const row = v.strictObject({ name: v.string(), value: v.string(), disabled: defineOptionalBoolean() });
const typedRow = v.strictObject({ ...row.entries, value: variableValue });

// The array option is first because a record schema also accepts arrays. The map is listed because it merges.
const rowChanges = withListedType(
  'object',
  v.union([v.array(row), v.record(v.string(), v.nullable(stringifiedScalar))]),
);
const rows = defineRemovableField(rowChanges);
const typedRows = defineRemovableField(
  withListedType('object', v.union([v.array(typedRow), v.record(v.string(), v.nullable(variableValue))])),
);

const body = v.strictObject({
  type: v.picklist(BODY_TYPES),
  content: defineOptionalString(),
  variables: defineOptionalString(),
  formData: v.optional(
    v.array(
      v.strictObject({
        ...row.entries,
        value: v.union([v.string(), v.array(v.string())]),
        type: v.optional(v.picklist(['text', 'file'])),
        contentType: defineOptionalString(),
      }),
    ),
  ),
  files: v.optional(
    v.array(
      v.strictObject({ filePath: v.string(), contentType: defineOptionalString(), selected: defineOptionalBoolean() }),
    ),
  ),
});

export const auth = v.strictObject({
  type: v.picklist(AUTH_TYPES),
  config: v.optional(anyObject),
});

const message = v.strictObject({ title: defineOptionalString(), content: v.string() });

const script = defineRemovableField(v.string());
export const scriptType = v.picklist([...HTTP_SCRIPT_SLOTS, ...GRPC_SCRIPT_SLOTS]);
export const scriptMode = v.optional(v.picklist(['replace', 'append']));

function defineScriptSlots(names: readonly ScriptSlot[]): Record<ScriptSlot, typeof script> {
  return v.entriesFromList(names, script);
}

/** The fields common to requests, folders and collections. */
export const sharedFields = {
  sequence: v.optional(v.number()),
  headers: rows,
  auth: defineRemovableField(auth),
  vars: defineRemovableField(v.strictObject({ preRequest: typedRows, postResponse: rows })),
  scripts: defineRemovableField(
    withDisplaySchema(
      v.looseObject(defineScriptSlots(HTTP_SCRIPT_SLOTS)),
      v.strictObject(defineScriptSlots(scriptType.options)),
    ),
  ),
  docs: defineRemovableField(v.string()),
};

/** The fields of an HTTP message, except the URL. */
export const messageFields = {
  method: defineOptionalString(),
  headers: rows,
  body: defineRemovableField(body),
  auth: defineRemovableField(auth),
};

/** The request fields except `name` and `url`, which a new request requires. `read_request` returns the same fields. */
export const requestFields = {
  kind: v.optional(v.picklist(Object.values(REQUEST_KINDS))),
  ...messageFields,
  ...sharedFields,
  query: rows,
  pathParams: rows,
  tags: defineRemovableField(v.array(v.string())),
  assert: defineRemovableField(withDescription(rowChanges, '{"res.status": "eq 200"}')),
  poll,
  settings: defineRemovableField(
    v.strictObject({
      timeout: defineRemovableField(v.union([v.number(), v.literal('inherit')])),
      ...v.entriesFromList(['maxRedirects', 'keepAliveInterval'], defineRemovableField(v.number())),
      ...v.entriesFromList(
        ['encodeUrl', 'followRedirects', 'forwardAuthorizationHeader'],
        defineRemovableField(v.boolean()),
      ),
      omitHeaders: defineRemovableField(v.array(v.string())),
    }),
  ),
  grpc: defineRemovableField(
    v.strictObject({
      method: defineOptionalString('/package.Service/Method'),
      protoPath: defineRemovableField(v.string()),
      methodType: v.optional(v.picklist(['unary', 'server-streaming', 'client-streaming', 'bidi-streaming'])),
      messages: v.optional(v.array(message)),
    }),
  ),
  websocket: defineRemovableField(
    v.strictObject({
      messages: v.array(
        v.strictObject({ ...message.entries, type: defineOptionalString(), selected: defineOptionalBoolean() }),
      ),
    }),
  ),
};

export const newRequestFields = { name: v.string(), url: v.string(), ...requestFields };
