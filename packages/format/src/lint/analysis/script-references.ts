import { parseReferences, type Reference } from '../../javascript/references.ts';
import { memoizeLastResult } from '../framework/memoize.ts';
import type { Field, SettingsFile } from '../framework/rule.ts';
import { listScriptFields } from './fields.ts';

/** Returns the references of each script in `file`. */
export const listScriptReferences: (file: SettingsFile) => { field: Field; references: Reference[] }[] =
  memoizeLastResult((file) =>
    listScriptFields(file).map((field) => ({ field, references: parseReferences(field.text) })),
  );

/** Returns `name` if `reference` is the object in `object.name`. */
export function getMemberName({ ancestors: [parent] }: Reference): string | undefined {
  const isMember = parent?.type === 'MemberExpression' && !parent.computed && parent.property.type === 'Identifier';
  return isMember ? (parent.property as Reference['node']).name : undefined;
}

export function isTypeofOperand({ ancestors: [parent] }: Reference): boolean {
  return parent?.type === 'UnaryExpression' && parent.operator === 'typeof';
}
