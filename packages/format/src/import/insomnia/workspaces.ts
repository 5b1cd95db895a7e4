import type { YamlNode } from '../../yml/node.ts';

/** A workspace, folder or request, in the same shape for export versions 4 and 5. */
export interface Resource {
  id: string;
  kind: 'folder' | 'request' | 'unsupported';
  node: YamlNode;
  children: Resource[];
}

export interface Workspace {
  name: string;
  children: Resource[];
  baseEnvironment: YamlNode | undefined;
  subEnvironments: YamlNode[];
}

const KINDS = new Map<unknown, Resource['kind']>([
  ['request_group', 'folder'],
  ['request', 'request'],
]);
/** Types that do not affect a request, or that are reported through their parent. */
const IGNORED_TYPES = /^(workspace|environment|api_spec|proto_|websocket_payload)/;

export function listWorkspaces(document: YamlNode): Workspace[] {
  if (document.has('resources')) return listVersion4Workspaces(document.get('resources').listElements());
  const environments = document.get('environments');
  return [
    {
      name: document.get('name').toText(),
      children: listVersion5Resources(document.get('collection')),
      baseEnvironment: environments.isMissing ? undefined : environments,
      subEnvironments: environments.get('subEnvironments').listElements(),
    },
  ];
}

function listVersion5Resources(list: YamlNode): Resource[] {
  return list
    .listElements()
    .toSorted(
      (a, b) => a.get('meta').get('sortKey').getNumberOrDefault(0) - b.get('meta').get('sortKey').getNumberOrDefault(0),
    )
    .map((node) => ({
      id: node.get('meta').get('id').toText(),
      kind: node.has('method') ? 'request' : node.has('url') || node.has('protoMethodName') ? 'unsupported' : 'folder',
      node,
      children: listVersion5Resources(node.get('children')),
    }));
}

function listVersion4Workspaces(nodes: YamlNode[]): Workspace[] {
  const getResourceId = (node: YamlNode): string => node.get('_id').toText();
  const getResourceType = (node: YamlNode): string => node.get('_type').toText();
  const parentIds = new Set(nodes.map(getResourceId).filter(Boolean));
  const workspaces = nodes.filter((node) => getResourceType(node) === 'workspace');
  const defaultParentId = workspaces[0] ? getResourceId(workspaces[0]) : '';
  // A partial export may omit the parent of a resource.
  const nodesByParent = Map.groupBy(
    nodes.toSorted((a, b) => a.get('metaSortKey').getNumberOrDefault(0) - b.get('metaSortKey').getNumberOrDefault(0)),
    (node) => (parentIds.has(node.get('parentId').toText()) ? node.get('parentId').toText() : defaultParentId),
  );
  const listEnvironments = (parentId: string): YamlNode[] =>
    nodesByParent.get(parentId)?.filter((node) => getResourceType(node) === 'environment') ?? [];

  function consumeChildResources(parentId: string): Resource[] {
    const children = nodesByParent.get(parentId) ?? [];
    // Deleting `parentId` prevents infinite recursion on duplicate IDs.
    nodesByParent.delete(parentId);
    return children
      .filter((node) => !IGNORED_TYPES.test(getResourceType(node)))
      .filter((node) => getResourceType(node) !== 'cookie_jar' || node.get('cookies').listElements().length > 0)
      .map((node) => {
        const kind = KINDS.get(getResourceType(node)) ?? 'unsupported';
        return {
          id: getResourceId(node),
          kind,
          node,
          children: kind === 'folder' ? consumeChildResources(getResourceId(node)) : [],
        };
      });
  }

  return (workspaces.length > 0 ? workspaces : [undefined]).map((node) => {
    const id = node ? getResourceId(node) : '';
    const [baseEnvironment] = listEnvironments(id);
    const subEnvironments = baseEnvironment ? listEnvironments(getResourceId(baseEnvironment)) : [];
    return {
      name: node?.get('name').toText() ?? '',
      baseEnvironment,
      subEnvironments,
      children: consumeChildResources(id),
    };
  });
}
