import type { AnyNode } from 'acorn';
import { parseReferences, type Reference } from '../../javascript/references.ts';
import type { Scripts } from '../../model/index.ts';
import { prependScript } from '../common/scripts.ts';

/**
 * Postman preserves globals between scripts, and Bruno resets them after the pre-request phase. So each global function
 * that a post-response script uses is defined there again. Returns the names of the other assigned globals.
 */
export function shareGlobalFunctions(scopeScripts: Scripts[]): Set<string> {
  const scopes = scopeScripts.map((scripts) => ({
    scripts,
    preRequestGlobals: listGlobals(scripts.req),
    postResponseGlobals: listGlobals(scripts.res),
  }));
  const usedNames = new Set(scopes.flatMap(({ postResponseGlobals }) => postResponseGlobals.map(getName)));
  const assignedNames = new Set(
    scopes
      .flatMap(({ preRequestGlobals, postResponseGlobals }) => [...preRequestGlobals, ...postResponseGlobals])
      .filter(({ isAssigned }) => isAssigned)
      .map(getName),
  );
  const functionNames = new Set<string>();
  for (const { scripts, preRequestGlobals } of scopes) {
    const definitions = preRequestGlobals.flatMap((reference) => {
      const name = getName(reference);
      const definition = assignedNames.has(name) && findFunctionDefinition(reference);
      if (!definition || preRequestGlobals.some((other) => isResponseRead(other, definition))) return [];
      functionNames.add(name);
      return usedNames.has(name) ? `${scripts.req?.slice(definition.start, definition.end)};` : [];
    });
    if (definitions.length > 0) prependScript(scripts, 'res', definitions.join('\n'));
  }
  return assignedNames.difference(functionNames);
}

const getName = ({ node }: Reference): string => node.name;

function listGlobals(source: string | null | undefined): Reference[] {
  return parseReferences(source ?? '').filter(({ declaration }) => !declaration);
}

/** Returns the top-level assignment of functions to `reference` or to one of its properties. */
function findFunctionDefinition({ node, ancestors }: Reference): AnyNode | undefined {
  const [assignment, statement] = ancestors.slice(-3);
  if (assignment?.type !== 'AssignmentExpression' || statement?.type !== 'ExpressionStatement') return undefined;
  return assignment.start === node.start && isStateless(assignment.right) ? assignment : undefined;
}

/** In Postman, `pm.response` is undefined in `definition`, because it closes over the pre-request script's `pm`. */
function isResponseRead({ node, ancestors }: Reference, definition: AnyNode): boolean {
  return node.name === 'pm' && Object(ancestors[0]).property?.name === 'response' && ancestors.includes(definition);
}

/** Tests whether `value` consists of functions and literals, so that a second evaluation is equivalent. */
function isStateless(value: AnyNode): boolean {
  if (value.type !== 'ObjectExpression') return 'params' in value;
  return value.properties.every(
    (property) => property.type === 'Property' && (property.value.type === 'Literal' || isStateless(property.value)),
  );
}
