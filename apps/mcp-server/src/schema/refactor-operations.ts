import { TEXT_FIELD_NAMES } from '@kennel/bruno-format';
import * as v from 'valibot';
import {
  anyObject,
  defineOptionalBoolean,
  defineOptionalString,
  defineOptionalStrings,
  withDescription,
  withDisplaySchema,
} from './fields.ts';
import { requestFields, scriptMode } from './request-fields.ts';

const selectionFields = {
  requests: defineOptionalStrings(),
  folder: defineOptionalString(),
  tags: defineOptionalStrings(),
  method: defineOptionalString(),
};
const select = v.strictObject(selectionFields);
const fields = v.optional(v.array(v.picklist(TEXT_FIELD_NAMES)));
const changes = v.strictObject({
  ...v.entriesFromList(['filename', 'name', 'url'], defineOptionalString()),
  scriptMode,
  ...requestFields,
});
const [text, confirm] = [v.string(), v.optional(v.boolean(), false)];

const operation = v.variant('type', [
  v.strictObject({ type: v.literal('renameVariable'), from: text, to: text }),
  v.strictObject({ type: v.literal('replaceText'), from: text, to: text, select: v.optional(select), fields }),
  v.strictObject({ type: v.literal('modifyRequests'), select, changes }),
  v.strictObject({ type: v.literal('deleteRequests'), select, confirm }),
  v.strictObject({ type: v.literal('moveFolder'), folder: text, to: text }),
  v.strictObject({ type: v.literal('deleteFolder'), folder: text, confirm }),
  v.strictObject({ type: v.literal('reorder'), folder: defineOptionalString(), order: v.array(text) }),
  v.strictObject({ type: v.literal('deleteEnvironment'), name: text, confirm }),
]);

/** Listed as one object with the fields of all types, because a portable schema has no union. */
export const refactorOperation = withDisplaySchema(
  v.looseObject({
    type: v.picklist(operation.options.map(({ entries }) => entries.type.literal)),
    ...v.entriesFromList(['from', 'to', 'folder', 'name'], defineOptionalString()),
    select: v.optional(withDescription(v.looseObject(selectionFields), 'Requests that meet all of these')),
    fields,
    changes: v.optional(withDescription(anyObject, 'Fields of modify_request')),
    order: defineOptionalStrings('Requests or subfolders; the rest follow'),
    confirm: defineOptionalBoolean(),
  }),
  operation,
);
