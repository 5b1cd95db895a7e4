import { type Direction, type FlatSchema, flattenSchema } from '@kennel/bruno-openapi';
import { ITEMS } from '../../merge/index.ts';
import type { DefinitionComparer } from './definition-comparer.ts';
import type { Revisions } from './documents.ts';
import { type Field, listChildFields } from './fields.ts';
import { pairFields } from './pair-fields.ts';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

export interface FieldComparison {
  comparer: DefinitionComparer;
  direction: Direction;
  /** The field kind, such as `query parameter`. */
  label: string;
}

/** Describes the changes to `fields` and to their members that can break a client. */
export function* listFieldChanges(comparison: FieldComparison, fields: Revisions<Field[]>): Iterable<string> {
  const { comparer, direction, label } = comparison;
  const { documents } = comparer;
  const isRequest = direction === 'request';
  // Each field is compared once, at its shortest path, so that recursive schemas take linear time.
  const visited = new Set<unknown>();
  const queue = [{ parentPath: '', fields }];
  for (const { parentPath, fields: siblings } of queue) {
    for (const { before, after } of pairFields(documents, siblings)) {
      const { name = '', schema } = before ?? after ?? {};
      if (visited.has(schema)) continue;
      if (typeof schema === 'object') visited.add(schema);
      const path = parentPath + (parentPath === '' || name === ITEMS ? '' : '.') + name;
      const subject = `${label} "${path}"`;
      if (!after) yield `${subject} was removed`;
      else if (!before && isRequest && after.isRequired && name !== ITEMS) yield `${subject} is new and required`;
      if (!before || !after) continue;
      if (before.name !== after.name) yield `${subject} was renamed to "${after.name}"`;
      if (isRequest && after.isRequired && !before.isRequired) yield `${subject} is now required`;
      if (comparer.isSame(before.schema, after.schema)) continue;

      const [oldSchema, newSchema] = [
        flattenSchema(documents.before, before.schema),
        flattenSchema(documents.after, after.schema),
      ];
      if (isRequest ? !acceptsTypes(newSchema, oldSchema) : !acceptsTypes(oldSchema, newSchema)) {
        yield `${subject} changed from ${oldSchema.type?.join(' or ')} to ${newSchema.type?.join(' or ')}`;
        continue;
      }
      const narrowed = isRequest ? listNarrowedKeywords(oldSchema, newSchema) : [];
      if (narrowed.length > 0) yield `${subject} accepts fewer values (${narrowed.join(', ')})`;
      queue.push({
        parentPath: path,
        fields: {
          before: listChildFields(documents.before, before.schema, direction),
          after: listChildFields(documents.after, after.schema, direction),
        },
      });
    }
  }
}

function acceptsTypes({ type: accepted }: FlatSchema, { type: given }: FlatSchema): boolean {
  if (!accepted || !given) return true;
  return given.every((type) => accepted.includes(type) || (type === 'integer' && accepted.includes('number')));
}

function listNarrowedKeywords(before: FlatSchema, after: FlatSchema): string[] {
  const members = new Set(after.enum?.map((member) => JSON.stringify(member)));
  const hasSmallerEnum = after.enum && !before.enum?.every((member) => members.has(JSON.stringify(member)));
  return [
    ...(hasSmallerEnum ? ['enum'] : []),
    ...['const', 'pattern'].filter((key) => key in after && JSON.stringify(after[key]) !== JSON.stringify(before[key])),
    ...LOWER_BOUNDS.filter((key) => after[key] > (before[key] ?? Number.NEGATIVE_INFINITY)),
    ...UPPER_BOUNDS.filter((key) => after[key] < (before[key] ?? Number.POSITIVE_INFINITY)),
  ];
}
