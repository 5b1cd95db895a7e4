import { unescape as decodePercent } from 'node:querystring';
import type { OpenApiDocument, Operation, Server } from '../model.ts';
import { matchSegment, parseSegmentTemplate } from './path-template.ts';

export interface OperationMatch {
  operation: Operation;
  /** The percent-decoded path parameter values, by name. */
  pathParameters: Record<string, string>;
}

interface RouteNode {
  literals: Map<string, RouteNode>;
  /** Sorted by decreasing length of their literal text. */
  templates: { literals: string[]; node: RouteNode }[];
  /** Routes by HTTP method. `names` lists the operation's path parameters, which follow any base path variables. */
  routes: Map<string, { operation: Operation; names: string[] }>;
}

const routeTrees = new WeakMap<OpenApiDocument, { withBasePath: RouteNode; withoutBasePath: RouteNode }>();

/**
 * Finds the operation for `method` and `url`, which is absolute or a path. The host is ignored. The path may start with
 * the path of `baseUrl`, with the base path of one of the operation's servers, or with neither, in that order.
 */
export function matchOperation(
  document: OpenApiDocument,
  method: string,
  url: string,
  { baseUrl }: { baseUrl?: string } = {},
): OperationMatch | undefined {
  const { withBasePath, withoutBasePath } = routeTrees.getOrInsertComputed(document, () => ({
    withBasePath: buildRouteTree(document, ({ servers }) => servers.flatMap(listServerUrls)),
    withoutBasePath: buildRouteTree(document, () => ['']),
  }));
  const segments = splitPath(url);
  const baseSegments = splitPath(baseUrl ?? '');
  const hasBase = baseSegments.length > 0 && baseSegments.every((segment, index) => segment === segments[index]);
  const searchRouteTree = (root: RouteNode, index: number) =>
    findRoute(root, method.toUpperCase(), segments, index, []);
  return (
    (hasBase ? searchRouteTree(withoutBasePath, baseSegments.length) : undefined) ??
    searchRouteTree(withBasePath, 0) ??
    searchRouteTree(withoutBasePath, 0)
  );
}

/** Returns the decoded path segments of `url`. Empty segments, and so a trailing slash, are ignored. */
function splitPath(url: string): string[] {
  const path = url.replace(/[?#].*/s, '').replace(/^([^/]*:)?\/\/[^/]*/, '');
  return path
    .split('/')
    .filter(Boolean)
    .map((segment) => decodePercent(segment));
}

/** A variable in a base path matches any segment, unless it has an `enum` or its default spans segments. */
function listServerUrls({ url, template, variables }: Server): string[] {
  const isOpen = Object.values(variables).every((variable) => !variable.default.includes('/'));
  const enumerated = Object.entries(variables).flatMap(([name, variable]) =>
    variable.enum.map((value) => template.replaceAll(`{${name}}`, () => value)),
  );
  return [url, ...enumerated, ...(isOpen ? [template] : [])].map((candidate) => candidate.replace(/^\{[^/]*/, ''));
}

function buildRouteTree({ operations }: OpenApiDocument, listBaseUrls: (operation: Operation) => string[]): RouteNode {
  const root = createNode();
  for (const operation of operations) {
    const templates = splitPath(operation.path).map(parseSegmentTemplate);
    const route = { operation, names: templates.flatMap(({ names }) => names) };
    for (const baseUrl of new Set(listBaseUrls(operation))) {
      const segments = [...splitPath(baseUrl).map(parseSegmentTemplate), ...templates];
      segments
        .reduce((node, { literals }) => insertSegment(node, literals), root)
        .routes.getOrInsert(operation.method, route);
    }
  }
  return root;
}

const createNode = (): RouteNode => ({ literals: new Map(), templates: [], routes: new Map() });

function insertSegment(parent: RouteNode, literals: string[]): RouteNode {
  if (literals.length === 1) return parent.literals.getOrInsertComputed(literals.join(''), createNode);
  const existing = parent.templates.find((template) => template.literals.join('{}') === literals.join('{}'));
  if (existing) return existing.node;
  const node = createNode();
  parent.templates.push({ literals, node });
  parent.templates.sort((left, right) => right.literals.join('').length - left.literals.join('').length);
  return node;
}

function findRoute(
  node: RouteNode,
  method: string,
  segments: string[],
  index: number,
  values: string[],
): OperationMatch | undefined {
  const segment = segments[index];
  if (segment === undefined) {
    const route = node.routes.get(method);
    if (!route) return undefined;
    const entries = route.names.map((name, nameIndex) => [name, values.at(nameIndex - route.names.length)]);
    return { operation: route.operation, pathParameters: Object.fromEntries(entries) };
  }
  const literalNode = node.literals.get(segment);
  let match = literalNode && findRoute(literalNode, method, segments, index + 1, values);
  for (const template of node.templates) {
    if (match) break;
    const segmentValues = matchSegment(template.literals, segment);
    match = segmentValues && findRoute(template.node, method, segments, index + 1, [...values, ...segmentValues]);
  }
  return match;
}
