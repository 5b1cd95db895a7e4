import type { AnyNode } from 'acorn';
import type { Reference } from '../../javascript/references.ts';
import { memoize } from '../../lint/framework/memoize.ts';
import type { ScriptApi } from './script-api.ts';

/** A member chain that starts in Postman's API, such as `pm.response.code`. */
export interface ApiAccess {
  path: string;
  node: AnyNode;
  /** The ancestor nodes, innermost first, excluding `node`. */
  ancestors: AnyNode[];
}

const getNamespaces = memoize(
  (members: ScriptApi['members']) =>
    new Set(members.keys().flatMap((path) => Array.from(path.matchAll(/\./g), ({ index }) => path.slice(0, index)))),
);

/** Extends `rootPath` by the members read from `reference`, while the path is a namespace of `api`. */
export function resolveAccess({ node: root, ancestors }: Reference, rootPath: string, api: ScriptApi): ApiAccess {
  let [path, node, depth]: [string, AnyNode, number] = [rootPath, root, 0];
  for (const parent of ancestors) {
    // `pm.expect(pm.response).to` is equivalent to `pm.response.to`.
    if (path === 'pm.expect' && isResponseAssertion(parent, root.name)) {
      [path, node, depth] = ['pm.response', parent, depth + 1];
      continue;
    }
    if (!getNamespaces(api.members).has(path) || parent.type !== 'MemberExpression' || parent.object !== node) break;
    const name = getKeyName(parent.property, parent.computed);
    if (name === undefined) break;
    [path, node, depth] = [`${path}.${name}`, parent, depth + 1];
  }
  return { path, node, ancestors: ancestors.slice(depth) };
}

function isResponseAssertion(call: AnyNode, rootName: string): boolean {
  const [subject] = call.type === 'CallExpression' ? call.arguments : [];
  if (subject?.type !== 'MemberExpression' || Object(subject.object).name !== rootName) return false;
  return getKeyName(subject.property, subject.computed) === 'response';
}

/** Returns the path of each variable that `access` initializes as an alias, or an empty array if one cannot be resolved. */
export function listAliases(
  { path, ancestors: [parent] }: ApiAccess,
  api: ScriptApi,
): [declaration: AnyNode, path: string][] {
  if (parent?.type !== 'VariableDeclarator' || !getNamespaces(api.members).has(path)) return [];
  if (parent.id.type === 'Identifier') return [[parent.id, path]];
  if (parent.id.type !== 'ObjectPattern') return [];
  const aliases = parent.id.properties.flatMap((property): [AnyNode, string][] => {
    if (property.type !== 'Property' || property.value.type !== 'Identifier') return [];
    const name = getKeyName(property.key, property.computed);
    return name === undefined ? [] : [[property.value, `${path}.${name}`]];
  });
  return aliases.length === parent.id.properties.length ? aliases : [];
}

export function getKeyName(key: AnyNode, isComputed: boolean): string | undefined {
  if (key.type === 'Literal') return String(key.value);
  return key.type === 'Identifier' && !isComputed ? key.name : undefined;
}
