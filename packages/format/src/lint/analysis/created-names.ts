// The scripts of one phase share a global object, so any of them may create a global, or a member of an API object.
import { parseReferences, type Reference } from '../../javascript/references.ts';
import type { Collection } from '../../model/collection.ts';
import { memoize } from '../framework/memoize.ts';
import type { Field } from '../framework/rule.ts';
import { listAllScripts } from './modules.ts';
import { getMemberName } from './script-references.ts';

const GLOBAL_OBJECTS = ['globalThis', 'global'];
const ANY_NAME = '*';

/** Whether any script in `collection` may create `path`, such as `helpers` or `bru.helpers`. */
export function mayCreateName(collection: Collection, path: string): boolean {
  const paths = getCreatedPaths(collection);
  return paths.has(path) || paths.has(path.replace(/[^.]+$/, ANY_NAME));
}

const getCreatedPaths = memoize(
  (collection: Collection) => new Set(listAllScripts(collection).flatMap(({ field }) => listCreatedPaths(field))),
);

const listCreatedPaths = memoize((field: Field) =>
  parseReferences(field.text).flatMap((reference) => (reference.declaration ? [] : (getCreatedPath(reference) ?? []))),
);

function getCreatedPath(reference: Reference): string | undefined {
  const {
    node,
    isAssigned,
    ancestors: [parent, grandparent],
  } = reference;
  if (isAssigned) return node.name;
  if (node.name === 'eval') return ANY_NAME;
  const prefix = GLOBAL_OBJECTS.includes(node.name) ? '' : `${node.name}.`;
  // As in `Object.assign(globalThis, helpers)`.
  if (parent?.type === 'CallExpression' && parent.arguments.length > 1 && parent.arguments[0] === node)
    return prefix + ANY_NAME;
  if (grandparent?.type !== 'AssignmentExpression' || grandparent.left !== parent) return undefined;
  return prefix + (getMemberName(reference) ?? ANY_NAME);
}
