import type { AnyNode, Program } from 'acorn';
import { parseScript } from '../../javascript/parse-script.ts';
import { listReferences, type Reference } from '../../javascript/references.ts';
import { applySplices, type Splice } from '../../source/splice.ts';
import type { NoteCollector } from '../common/imported.ts';
import { listAliases, resolveAccess } from './api-paths.ts';
import { addDeclarations, listHelperNames } from './declarations.ts';
import { addScriptNotes, formatFailure, MARKERS } from './markers.ts';
import type { ScriptApi } from './script-api.ts';
import { SCRIPT_HELPERS } from './script-helpers.ts';
import { checkRequestSupport, findResponseDeclaration, findUnsupportedResponseUse } from './script-request.ts';
import { translateAccess, translateBodySearch, translateRequire } from './translate-access.ts';

interface TranslatedScript {
  code: string;
  /** The helpers and implicit globals that `code` declares. */
  declaredNames: Set<string>;
}

interface Translation {
  splices: Splice[];
  implicitGlobals: string[];
  untranslatedNames: string[];
}

const RESERVED_NAMES = new Set(['bru', 'req', 'res', 'test', 'expect', ...Object.keys(SCRIPT_HELPERS)]);

/** Rewrites the uses of `api` in `source`, preserves all other text, and adds each untranslated use to `notes`. */
export function translateScript(source: string, api: ScriptApi, notes: NoteCollector): TranslatedScript {
  const { program, error } = parseScript(source);
  const { splices, implicitGlobals, untranslatedNames } = program
    ? translateProgram(program, api)
    : {
        splices: [createMarkerSplice(error?.offset ?? 0, MARKERS.syntaxError)],
        implicitGlobals: [],
        untranslatedNames: [],
      };
  const declaredNames = new Set([...implicitGlobals, ...splices.flatMap(({ text }) => listHelperNames(text))]);
  const code = addDeclarations(applySplices(source, splices), declaredNames);
  addScriptNotes(code, untranslatedNames, notes);
  return { code, declaredNames };
}

function translateProgram(program: Program, api: ScriptApi): Translation {
  const references = listReferences(program).sort((left, right) => left.node.start - right.node.start);
  for (const reference of references.filter(isReadBeforeInitialization)) reference.declaration = undefined;
  const referencesByNode = new Map<AnyNode, Reference>(references.map((reference) => [reference.node, reference]));
  const usedNames = new Set(references.map(({ node }) => node.name));
  const assignedVariables = references.filter(({ isAssigned }) => isAssigned);
  const assignedKeys = new Set<AnyNode | string>(
    assignedVariables.map(({ node, declaration }) => declaration?.node ?? node.name),
  );
  const aliases = new Map<AnyNode, [path: string, rootName: string]>();
  const responseDeclarations = new Set<AnyNode | undefined>();
  const { splices, implicitGlobals, untranslatedNames }: Translation = {
    splices: [],
    implicitGlobals: [],
    untranslatedNames: [],
  };

  function replaceWithFailure({ start, end }: AnyNode, path: string, suffix = ''): Splice[] {
    const name = path.replace(/[^\w$. *]/g, '_');
    untranslatedNames.push(name);
    return [{ start, end, text: formatFailure(name) + suffix }];
  }

  /** The argument of `pm.expect(pm.response)` is replaced together with its call. */
  function isReplaced({ start }: AnyNode): boolean {
    return splices.slice(-2).some((splice) => splice.start < start && start < splice.end);
  }

  function translateReference(reference: Reference, rootPath: string, rootName: string): Splice[] {
    const access = resolveAccess(reference, rootPath, api);
    const { path, node } = access;
    const [parent, grandparent] = access.ancestors;
    const newAliases = listAliases(access, api);
    const isSoleDeclarator = grandparent?.type === 'VariableDeclaration' && grandparent.declarations.length === 1;
    if (isSoleDeclarator && newAliases.length > 0 && !newAliases.some(([alias]) => assignedKeys.has(alias))) {
      for (const [alias, aliasPath] of newAliases) aliases.set(alias, [aliasPath, rootName]);
      return [{ start: grandparent.start, end: grandparent.end, text: ';' }];
    }
    const support = path === 'pm.sendRequest' ? checkRequestSupport(access, referencesByNode) : undefined;
    if (support) responseDeclarations.add(findResponseDeclaration(access));
    const translation = support === 'unsupported' ? undefined : translateAccess(access, api);
    if (translation && support === 'unknown') translation.push(createMarkerSplice(node.end, MARKERS.computedRequest));
    const isTarget = parent?.type === 'AssignmentExpression' && parent.left === node;
    const name = [rootName, ...path.split('.').slice(1)].join('.');
    return translation ?? replaceWithFailure(node, name, isTarget ? '.value' : '');
  }

  // Aliases are resolved first, because a function may use one above its declaration.
  for (const reference of references) {
    const { name } = reference.node;
    if (isReplaced(reference.node)) continue;
    const rootPath = !reference.declaration && !assignedKeys.has(name) && api.roots.get(name);
    if (rootPath) splices.push(...expandShorthand(reference, translateReference(reference, rootPath, name)));
  }
  for (const reference of references) {
    const { node, declaration } = reference;
    const alias = declaration && aliases.get(declaration.node);
    const isResponse = declaration && responseDeclarations.has(declaration.node);
    const responseUse = isResponse && findUnsupportedResponseUse(reference);
    if (alias) {
      if (declaration !== reference)
        splices.push(...expandShorthand(reference, translateReference(reference, ...alias)));
    } else if (responseUse) splices.push(...replaceWithFailure(node, `response.${responseUse} of sendRequest`));
    else if (RESERVED_NAMES.has(node.name) && (declaration || assignedKeys.has(node.name))) {
      let text = `${node.name}Value`;
      while (usedNames.has(text)) text += '_';
      splices.push(...expandShorthand(reference, [{ start: node.start, end: node.end, text }]));
    } else if (!declaration && node.name === 'eval') splices.push(createMarkerSplice(node.end, MARKERS.evaluatedCode));
    else if (!declaration && api.implicitGlobals.includes(node.name)) {
      implicitGlobals.push(node.name);
      splices.push(...translateBodySearch(reference));
    } else if (!declaration && node.name === 'require') splices.push(...translateRequire(reference));
    else if (!declaration && !assignedKeys.has(node.name) && api.sharedGlobals?.has(node.name))
      splices.push(createMarkerSplice(node.end, MARKERS.sharedGlobal));
  }
  return { splices, implicitGlobals, untranslatedNames };
}

/** In `var a = f(a)` outside a function, the second `a` is the global of Postman that the declaration redefines. */
function isReadBeforeInitialization({ node, ancestors }: Reference): boolean {
  if (ancestors.some((parent) => 'params' in parent)) return false;
  return ancestors.some(
    (parent) => parent.type === 'VariableDeclarator' && parent.id !== node && Object(parent.id).name === node.name,
  );
}

function createMarkerSplice(offset: number, marker: string): Splice {
  return { start: offset, end: offset, text: ` ${marker} ` };
}

/** Expands a shorthand property such as `{ res }`, so that `splices` replace its value and not its key. */
function expandShorthand({ node, ancestors }: Reference, splices: Splice[]): Splice[] {
  const pattern = ancestors.find((ancestor) => ancestor.type === 'ObjectPattern');
  const isShorthand = [...ancestors.slice(0, 2), ...(pattern?.properties ?? [])].some(
    (candidate) => candidate.type === 'Property' && candidate.shorthand && candidate.start === node.start,
  );
  if (!isShorthand || splices.length === 0) return splices;
  return [{ start: node.start, end: node.start, text: `${node.name}: ` }, ...splices];
}
