import { flattenSchema } from '@kennel/bruno-openapi';
import type { Documents, Revisions } from './documents.ts';
import type { Field } from './fields.ts';

/** `before` is undefined for an added field, and `after` is undefined for a removed field. */
export type FieldPair = Partial<Revisions<Field>>;

/**
 * Pairs fields by name. A document does not record a rename, so a removed and an added field are paired if their names
 * differ only in case and punctuation, or if no other field has their type and description.
 */
export function pairFields(documents: Documents, fields: Revisions<Field[]>): FieldPair[] {
  const pairs: FieldPair[] = [];
  const [removed, added] = [new Set(fields.before), new Set(fields.after)];
  const formatType = (field: Field, revision: keyof Documents): string => {
    const { type, format } = flattenSchema(documents[revision], field.schema);
    return `${type} ${format}`;
  };

  function pairFieldsByKey(
    getKey: (field: Field, revision: keyof Documents) => string | undefined,
    accepts = acceptAnyPair,
  ): void {
    const candidates = Map.groupBy(added, (field) => getKey(field, 'after'));
    for (const [key, [before, ...others]] of Map.groupBy(removed, (field) => getKey(field, 'before'))) {
      const [after, ...otherCandidates] = candidates.get(key) ?? [];
      if (key === undefined || !before || !after || others.length + otherCandidates.length > 0) continue;
      if (!accepts(before, after)) continue;
      pairs.push({ before, after });
      removed.delete(before);
      added.delete(after);
    }
  }
  pairFieldsByKey(({ name }) => name);
  pairFieldsByKey(({ name }) => normalizeName(name));
  pairFieldsByKey((field, revision) => field.description && `${formatType(field, revision)} ${field.description}`);
  pairFieldsByKey((field, revision) => `${formatType(field, revision)} ${field.isRequired}`, mayBeRenamed);
  return [...pairs, ...Array.from(removed, (before) => ({ before })), ...Array.from(added, (after) => ({ after }))];
}

const acceptAnyPair = (_before: Field, _after: Field): boolean => true;

function normalizeName(name: string): string {
  return name.toLowerCase().replace(/[\s_.-]/g, '');
}

/** Two fields with different descriptions are unrelated, unless one name contains the other. */
function mayBeRenamed(before: Field, after: Field): boolean {
  const [oldName, newName] = [normalizeName(before.name), normalizeName(after.name)];
  const hasSimilarName = oldName.includes(newName) || newName.includes(oldName);
  return hasSimilarName || !before.description || !after.description;
}
