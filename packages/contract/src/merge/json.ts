import {
  addConflict,
  enterField,
  ITEMS,
  isAddition,
  type MergeContext,
  mapVersions,
  type Versions,
} from './context.ts';
import { JsonEditor } from './json-editor.ts';
import {
  getSourceText,
  hasComment,
  isSameJson,
  isUnquotedTemplate,
  type JsonSource,
  listItems,
  listMembers,
  parseJsonSource,
} from './json-source.ts';
import { mergeAtomicValue, replacesSample } from './values.ts';

/** Merges JSON bodies by property, and changes only the text of the properties that differ. */
export function mergeJson(texts: Versions<string>, context: MergeContext): string {
  const { base, current, next } = mapVersions(texts, parseJsonSource);
  if (!base || !current || !next) {
    const merged = mergeAtomicValue(texts);
    if (merged === texts.current && texts.base !== texts.next && merged !== texts.next) addConflict(context);
    return merged;
  }
  const editor = new JsonEditor(texts.current);
  mergeNode({ base, current, next }, context, editor);
  return editor.toString();
}

function mergeNode(versions: Versions<JsonSource>, context: MergeContext, editor: JsonEditor, isRenamed = false): void {
  const { base, current, next } = versions;
  const hasCommonType = (type: string) => Object.values(versions).every(({ node }) => node.type === type);
  if (hasCommonType('object')) mergeObject(versions, context, editor);
  else if (hasCommonType('array') && hasObjectItems(base) && hasObjectItems(next))
    mergeItems(versions, context, editor);
  else if (isSameJson(base, next) || isSameJson(current, next)) return;
  else if (!isEdited(base, current)) editor.replaceValue(current.node, next);
  else {
    const isNewSample = base.node.type === next.node.type && next.node.type !== 'object';
    const isVariable = replacesSample(getSourceText(base), getSourceText(current));
    const hasNewType = !isNewSample && current.node.type === next.node.type && !isUnquotedTemplate(current);
    if (!hasNewType && !(isNewSample && (isRenamed || isVariable))) addConflict(context);
  }
}

function hasObjectItems({ node }: JsonSource): boolean {
  return node.children?.[0]?.type === 'object';
}

/** A user-added array item is merged against the first generated item. */
function mergeItems(versions: Versions<JsonSource>, context: MergeContext, editor: JsonEditor): void {
  const items = mapVersions(versions, listItems);
  for (const [index, current] of items.current.entries()) {
    const [base, next] = [items.base[index] ?? items.base[0], items.next[index] ?? items.next[0]];
    if (base && next) mergeNode({ base, current, next }, enterField(context, ITEMS), editor);
  }
}

function mergeObject(versions: Versions<JsonSource>, context: MergeContext, editor: JsonEditor): void {
  const members = mapVersions(versions, listMembers);
  const unsampledNames = new Set(members.base.keys()).difference(members.next);
  const removedNames = new Set(unsampledNames.values().filter((name) => !context.getHint?.(name)));
  // Optional properties are not added if the user removed properties or the body uses another alternative.
  const takesOptional =
    new Set(members.base.keys()).isSubsetOf(members.current) && removedNames.size === unsampledNames.size;
  const added: JsonSource[] = [];
  for (const [name, next] of members.next) {
    const hint = context.getHint?.(name);
    const previousName = hint?.previousName ?? name;
    const base = members.base.get(previousName);
    const isRenamed = !members.current.has(name) && previousName !== name;
    const current = members.current.get(isRenamed ? previousName : name);
    if (isRenamed) removedNames.delete(previousName);
    if (current && isRenamed) editor.replaceKey(current.node, next);
    if (current && !hint?.isUnchanged)
      mergeNode({ base: base ?? next, current, next }, enterField(context, name), editor, previousName !== name);
    if (!current && isAddition(base !== undefined, hint) && (takesOptional || hint?.requirement !== 'optional'))
      added.push(next);
  }

  const removed = [...removedNames].flatMap((name) => {
    const [base, current] = [members.base.get(name), members.current.get(name)];
    if (!base || !current) return [];
    if (!isEdited(base, current)) return current.node;
    addConflict(enterField(context, name), 'removed');
    return [];
  });
  editor.updateMembers(versions.current.node, removed, added);
}

function isEdited(base: JsonSource, current: JsonSource): boolean {
  const { text, node } = current;
  return (
    !isSameJson(base, current) || hasComment({ text, node: node.parent?.type === 'property' ? node.parent : node })
  );
}
