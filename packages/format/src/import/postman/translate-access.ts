import type { AnyNode } from 'acorn';
import { findNodeAt } from 'acorn-walk';
import type { Reference } from '../../javascript/references.ts';
import type { Splice } from '../../source/splice.ts';
import { type ApiAccess, getKeyName } from './api-paths.ts';
import { MARKERS } from './markers.ts';
import { ARGUMENTS, RESPONSE_ASSERTIONS, SETTERS } from './members.ts';
import type { ScriptApi } from './script-api.ts';

/** Returns undefined if `access` has no equivalent in Bruno. */
export function translateAccess({ path, node, ancestors }: ApiAccess, api: ScriptApi): Splice[] | undefined {
  const [parent, grandparent] = ancestors;
  if (parent?.type === 'AssignmentExpression' && parent.left === node) {
    const setter = parent.operator === '=' && SETTERS.get(path);
    if (!setter) return undefined;
    // Parentheses around the value are outside its node, and are removed with the operator.
    if (parent.right.type === 'SequenceExpression') return undefined;
    return [
      { start: parent.start, end: parent.right.start, text: setter[0] },
      { start: parent.right.end, end: parent.end, text: setter[1] },
    ];
  }
  const translation = api.members.get(path);
  if (!translation) return undefined;
  // The URL is translated to a string, which has none of the members of Postman's URL object.
  if (path === 'pm.request.url' && parent?.type === 'MemberExpression' && parent.object === node) return undefined;
  // The members of `pm.request` are translated to copies, so an assignment to a property would have no effect.
  if (path.startsWith('pm.request') && isPropertyAssigned(node, ancestors)) return undefined;
  const call = parent?.type === 'CallExpression' && parent.callee === node ? parent : undefined;
  const [before = '', after] = translation.split(ARGUMENTS);
  if (after !== undefined && !call) return undefined;
  // These members return the response or `pm` for chaining, but their translations are not chainable.
  const isChainable = RESPONSE_ASSERTIONS.has(path) || path.startsWith('pm.test');
  if (isChainable && (call ? grandparent : parent)?.type === 'MemberExpression') return undefined;
  const [first, second] = call?.arguments ?? [];

  const splices = [
    { start: node.start, end: node.end, text: path === 'pm.test' && call ? selectTestFunction(second) : before },
  ];
  if (path === 'pm.execution.skipRequest' && api.exitsOnSkip) {
    const isTopLevel =
      grandparent?.type === 'ExpressionStatement' && !ancestors.some((ancestor) => 'params' in ancestor);
    splices.unshift({ start: node.start, end: node.start, text: isTopLevel ? 'return ' : `${MARKERS.nestedSkip} ` });
  }
  if (call && after) splices.push({ start: call.end, end: call.end, text: after });
  if (first?.type === 'Literal' && typeof first.value === 'string') {
    const { start, end, value } = first;
    const converted = api.convertArgument(path, value);
    if (converted === undefined) return undefined;
    if (converted !== value) splices.push({ start, end, text: JSON.stringify(converted) });
  }
  return splices;
}

function isPropertyAssigned(object: AnyNode, [parent, ...outerNodes]: AnyNode[]): boolean {
  if (parent?.type === 'MemberExpression') return parent.object === object && isPropertyAssigned(parent, outerNodes);
  return parent?.type === 'AssignmentExpression' && parent.left === object;
}

/** Bruno's `test` neither passes a `done` callback to `body` nor skips a `body` that is not a function. */
function selectTestFunction(body: AnyNode | undefined): string {
  if (!body || !('params' in body)) return 'runTest';
  const doneName = Object(body.params[0]).name;
  return doneName && findNodeAt(body.body, undefined, undefined, (_, node) => Object(node).name === doneName)
    ? 'runTest'
    : 'test';
}

/** Translates a `require` call for Ajv, because Postman's Ajv 6 has built-in formats and ignores unknown keywords. */
export function translateRequire({ ancestors: [call] }: Reference): Splice[] {
  if (call?.type !== 'CallExpression' || Object(call.arguments[0]).value !== 'ajv') return [];
  return [{ start: call.start, end: call.end, text: 'requireAjv()' }];
}

/** Translates `responseBody.has`, a method that Postman's legacy sandbox adds to strings. */
export function translateBodySearch({ node, ancestors: [parent] }: Reference): Splice[] {
  if (node.name !== 'responseBody' || parent?.type !== 'MemberExpression' || parent.object !== node) return [];
  if (getKeyName(parent.property, parent.computed) !== 'has') return [];
  return [{ start: parent.start, end: parent.end, text: 'createTextSearch(responseBody)' }];
}
