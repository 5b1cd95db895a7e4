import type { AnyNode, Identifier, Program } from 'acorn';
import { ancestor } from 'acorn-walk';
import { parseScript } from './parse-script.ts';

/** One occurrence of a variable name. */
export interface Reference {
  node: Identifier;
  /** The ancestor nodes, innermost first, excluding `node`. */
  ancestors: AnyNode[];
  /** The occurrence that declares the variable. Undefined for a global. */
  declaration?: Reference | undefined;
  isAssigned: boolean;
}

const PATTERN_TYPE = /Pattern$|^(RestElement|Property)$/;
const FUNCTION_SCOPE_TYPE = /Function|^(Program|StaticBlock)$/;
const BLOCK_SCOPE_TYPE = /^(Program|StaticBlock|(Block|Switch|For|ForIn|ForOf)Statement)$/;

/** Lists every occurrence of a variable name in `program`, resolved by JavaScript's scope rules. */
export function listReferences(program: Program): Reference[] {
  const references: Reference[] = [];
  const scopes = new Map<AnyNode, Map<string, Reference>>();
  const createVisitor = (isPattern: boolean) => (node: Identifier, _: unknown, path: AnyNode[]) => {
    const ancestors = path.slice(0, -1).reverse();
    const scope = isPattern ? findDeclarationScope(node, ancestors) : undefined;
    const reference = { node, ancestors, isAssigned: isPattern && !scope };
    references.push(reference);
    if (scope) scopes.set(scope, (scopes.get(scope) ?? new Map()).set(node.name, reference));
  };
  const visitors = { Identifier: createVisitor(false), VariablePattern: createVisitor(true) };
  ancestor(program, visitors);
  for (const reference of references) {
    const { name } = reference.node;
    reference.declaration = reference.ancestors.map((node) => scopes.get(node)?.get(name)).find(Boolean);
  }
  return references;
}

/** Returns no references if `code` does not parse. */
export function parseReferences(code: string): Reference[] {
  const { program } = parseScript(code);
  return program ? listReferences(program) : [];
}

/** Returns undefined if `node` is the target of an assignment. */
function findDeclarationScope(node: Identifier, ancestors: AnyNode[]): AnyNode | undefined {
  const [owner, ...outerNodes] = ancestors.slice(ancestors.findIndex(({ type }) => !PATTERN_TYPE.test(type)));
  const findScope = (pattern: RegExp) => outerNodes.find(({ type }) => pattern.test(type));
  if (owner?.type === 'VariableDeclarator') {
    const isHoisted = outerNodes[0]?.type === 'VariableDeclaration' && outerNodes[0].kind === 'var';
    return findScope(isHoisted ? FUNCTION_SCOPE_TYPE : BLOCK_SCOPE_TYPE);
  }
  if ((owner?.type === 'FunctionDeclaration' || owner?.type === 'ClassDeclaration') && owner.id === node) {
    return findScope(BLOCK_SCOPE_TYPE);
  }
  return /Function|Class|Catch/.test(owner?.type ?? '') ? owner : undefined;
}
