import type { Item } from '../../author/items.ts';
import type { EnvironmentVariable, RequestModel } from '../../model/index.ts';
import { createEmptySettings } from '../../rules/defaults.ts';
import type { YamlNode } from '../../yml/node.ts';
import { type ImportedCollection, listItems, type NoteCollector } from '../common/imported.ts';
import { preserveResponseText } from '../common/scripts.ts';
import { convertAuth } from './auth.ts';
import { ResponseChain, sortItemsByDependency } from './chaining.ts';
import {
  flattenVariables,
  isPrivateEnvironment,
  listObjectNames,
  listVariableNames,
  mergeEnvironments,
  type WorkspaceVariables,
} from './environments.ts';
import { convertHeaders, convertRequest, getDescription } from './request.ts';
import { convertScripts, type ScriptContext } from './scripts.ts';
import { TemplateConverter } from './templates.ts';
import { listWorkspaces, type Resource, type Workspace } from './workspaces.ts';

interface Context extends ScriptContext {
  requestsById: Map<string, RequestModel>;
  dependencyIds: Map<Item, Set<string>>;
}

/** Converts a version 4 or 5 export. With multiple workspaces, each workspace is converted to a folder. */
export async function convertInsomnia(document: YamlNode, notes: NoteCollector): Promise<ImportedCollection> {
  const workspaces = listWorkspaces(document);
  const requestNames = new Map(workspaces.flatMap(({ children }) => listRequestNames(children)));
  const chain = new ResponseChain(requestNames, new Set(workspaces.flatMap(listVariableNames)));
  const requestsById: Context['requestsById'] = new Map();
  const dependencyIds: Context['dependencyIds'] = new Map();
  const resolveIds = (ids: Iterable<string> = []): RequestModel[] =>
    [...ids].flatMap((id) => requestsById.get(id) ?? []);
  const listDependencies = (item: Item): RequestModel[] =>
    listItems([item]).flatMap((descendant) => resolveIds(dependencyIds.get(descendant)));

  const usedNames = new Set<string>();
  const helperNames = new Set<string>();
  const converted = [];
  for (const [index, workspace] of workspaces.entries()) {
    // Workspaces share the collection's environments, so duplicate variable names are prefixed.
    const repeatedNames = usedNames.intersection(new Set(listVariableNames(workspace)));
    for (const name of listVariableNames(workspace)) usedNames.add(name);
    const resolveName = (name: string): string => (repeatedNames.has(name) ? `workspace${index + 1}_${name}` : name);
    const objectNames = new Set(listObjectNames(workspace));
    const context = { chain, resolveName, notes, objectNames, helperNames, requestsById, dependencyIds };
    const templates = new TemplateConverter(context, (message) => notes.addNote(message, workspace.name));
    const variables = convertEnvironments(workspace, context, templates);
    converted.push({
      name: workspace.name,
      templates,
      variables,
      items: await convertItems(workspace.children, context),
    });
  }
  const readsResponseText = helperNames.has('getResponseText');
  if (readsResponseText) for (const { templates } of converted) preserveResponseText(templates.scripts);
  chain.addCaptureScripts(requestsById, readsResponseText);
  if (document.get('cookieJar').get('cookies').listElements().length > 0)
    notes.addNote('Stored cookies were left out.');

  const folders = converted
    .filter(({ items }) => items.length > 0)
    .map(({ name, templates, items }) => ({
      type: 'folder' as const,
      name,
      ...(templates.scripts.req && {
        root: { request: { ...createEmptySettings(), auth: { mode: 'inherit' as const }, script: templates.scripts } },
      }),
      items: sortItemsByDependency(items, listDependencies, resolveIds(templates.dependencyIds)),
    }));
  const baseName = workspaces[0]?.baseEnvironment?.get('name').toText() || 'Base Environment';
  const environments = mergeEnvironments(
    converted.map(({ variables }) => variables),
    baseName,
  );
  // Insomnia runs the after-response script of a folder before that of its request.
  const config = { scripts: { flow: 'sequential' as const } };
  const [first] = folders;
  return first && folders.length === 1
    ? { name: first.name, root: first.root, items: first.items, environments, config }
    : { name: (workspaces.length === 1 && workspaces[0]?.name) || 'Insomnia', items: folders, environments, config };
}

function listRequestNames(resources: Resource[]): [string, string][] {
  return resources.flatMap(({ id, kind, node, children }) =>
    kind === 'request' ? [[id, node.get('name').toText()]] : listRequestNames(children),
  );
}

function convertEnvironments(workspace: Workspace, context: Context, templates: TemplateConverter): WorkspaceVariables {
  const convertVariables = (node: YamlNode): EnvironmentVariable[] =>
    flattenVariables(node.get('data').raw).map(([name, text]) => {
      const value = templates.convertText(text);
      const secret = (isPrivateEnvironment(node) || name.startsWith('vault.')) && !value.includes('{{');
      return { name: context.resolveName(name), value, enabled: true, type: 'text', secret };
    });
  const subEnvironments: WorkspaceVariables['subEnvironments'] = new Map();
  for (const node of workspace.subEnvironments) {
    const baseName = node.get('name').toText() || 'Environment';
    let name = baseName;
    for (let number = 2; subEnvironments.has(name); number++) name = `${baseName} ${number}`;
    subEnvironments.set(name, convertVariables(node));
  }
  return { base: workspace.baseEnvironment ? convertVariables(workspace.baseEnvironment) : [], subEnvironments };
}

async function convertItems(resources: Resource[], context: Context): Promise<Item[]> {
  const items: Item[] = [];
  for (const resource of resources) {
    const { id, kind, node } = resource;
    const templates = new TemplateConverter(context, (message) => context.notes.addNote(message, node.get('name').raw));
    if (kind === 'unsupported') {
      templates.addNote('Only HTTP and GraphQL requests are imported, so this item was left out.');
      continue;
    }
    const item = await (kind === 'folder'
      ? convertFolder(resource, context, templates)
      : convertRequest(node, templates));
    convertScripts(node, templates, context);
    if (item.type !== 'folder') context.requestsById.set(id, item);
    context.dependencyIds.set(item, templates.dependencyIds);
    items.push(item);
  }
  return items;
}

async function convertFolder(
  { node, children }: Resource,
  context: Context,
  templates: TemplateConverter,
): Promise<Item> {
  const variables = flattenVariables(node.get('environment').raw).map(([name, value]) => ({
    name: context.resolveName(name),
    value: templates.convertText(value),
    enabled: true,
    local: false,
  }));
  const request = {
    ...createEmptySettings(),
    headers: convertHeaders(node, templates),
    auth: convertAuth(node.get('authentication'), templates),
    vars: { req: variables, res: [] },
    script: templates.scripts,
  };
  const name = node.get('name').toText() || 'Untitled';
  return {
    type: 'folder',
    name,
    root: { request, docs: getDescription(node) },
    items: await convertItems(children, context),
  };
}
