import type { AnyNode } from 'acorn';
import type { Reference } from '../../javascript/references.ts';
import { type ApiAccess, getKeyName } from './api-paths.ts';

/** `unknown` applies to a value that is computed at run time. */
type Support = 'supported' | 'unsupported' | 'unknown';

const AUTH_TYPES: unknown[] = ['noauth', 'bearer', 'basic'];
const STRING_TYPES = ['Literal', 'TemplateLiteral', 'BinaryExpression'];
const RESPONSE_MEMBER = /^(code|status|reason|json|text|headers\.(get|has))(\.|$)/;
/** Matches the Chai assertions that Postman defines for a response object. */
const RESPONSE_ASSERTION = /\.(status\w*|header|\w*[bB]ody|json\w*|success|\w*[eE]rror|ok)(\.|$)/;

/** Checks the first argument of the `pm.sendRequest` call at `access` against the features of its helper. */
export function checkRequestSupport(access: ApiAccess, references: Map<AnyNode, Reference>): Support {
  function resolveValue(node: AnyNode | undefined): AnyNode | undefined {
    const declarator = node && references.get(node)?.declaration?.ancestors[0];
    return declarator?.type === 'VariableDeclarator' ? (declarator.init ?? undefined) : node;
  }
  const request = resolveValue(listArguments(access)[0]);
  if (STRING_TYPES.includes(request?.type ?? '')) return 'supported';
  if (request?.type !== 'ObjectExpression' || request.properties.some(({ type }) => type === 'SpreadElement'))
    return 'unknown';
  if (findProperty(request, 'certificate') || findProperty(request, 'proxy')) return 'unsupported';
  const auth = findProperty(request, 'auth');
  if (!auth) return 'supported';
  const authType = resolveValue(findProperty(resolveValue(auth), 'type'));
  if (authType?.type !== 'Literal') return 'unknown';
  return AUTH_TYPES.includes(authType.value) ? 'supported' : 'unsupported';
}

/** Returns the identifier that declares the response of the `pm.sendRequest` call at `access`. */
export function findResponseDeclaration(access: ApiAccess): AnyNode | undefined {
  const callback = listArguments(access)[1];
  if (callback) return 'params' in callback ? callback.params[1] : undefined;
  const [, expression, declarator] = access.ancestors;
  return expression?.type === 'AwaitExpression' && declarator?.type === 'VariableDeclarator'
    ? declarator.id
    : undefined;
}

/** Returns the member or assertion that is applied to the response `reference`, if the helper does not implement it. */
export function findUnsupportedResponseUse({ node, ancestors }: Reference): string | undefined {
  const path = formatMemberPath(node, ancestors);
  if (path) return RESPONSE_MEMBER.test(path) || path === 'headers' ? undefined : path;
  const [call, ...outerNodes] = ancestors;
  const assertion = call?.type === 'CallExpression' ? formatMemberPath(call, outerNodes) : '';
  return assertion.startsWith('to.') && RESPONSE_ASSERTION.test(assertion) ? assertion : undefined;
}

function formatMemberPath(object: AnyNode, ancestors: AnyNode[]): string {
  const names = [];
  for (const [index, parent] of ancestors.entries()) {
    if (parent.type !== 'MemberExpression' || parent.object !== (ancestors[index - 1] ?? object)) break;
    names.push(getKeyName(parent.property, parent.computed) ?? '*');
  }
  return names.join('.');
}

function listArguments({ node, ancestors: [parent] }: ApiAccess): AnyNode[] {
  return parent?.type === 'CallExpression' && parent.callee === node ? parent.arguments : [];
}

function findProperty(object: AnyNode | undefined, name: string): AnyNode | undefined {
  if (object?.type !== 'ObjectExpression') return undefined;
  const properties = object.properties.filter((property) => property.type === 'Property');
  return properties.findLast(({ key, computed }) => getKeyName(key, computed) === name)?.value;
}
