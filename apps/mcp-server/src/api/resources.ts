import { unescape as decode } from 'node:querystring';
import { KennelError } from '@kennel/bruno-core';
import type { RequestArguments } from '@kennel/bruno-engine';
import type { ServedResources } from '../mcp/server-definition.ts';
import { describeOperation, executeOperation, type Operation } from './operation.ts';

const SCHEME = 'bruno://';
// A `:name` segment, a name in OData's `Set(:name)`, or a `{{variable}}`.
const PATH_PARAMETER = /(?<=\/):([^/]+)|(?<=[(,=]'?):([a-z_]\w*)|\{\{([^{}]+)\}\}/gi;

interface Route {
  operation: Operation;
  /** The URI's path, as a template. */
  path: string;
  /** The request argument for each `{name}` in `path`, in order. */
  parameters: { part: 'params' | 'vars'; name: string }[];
  /** The required variables that are not in `path`. They are read from the URI's query. */
  queryVars: string[];
}

/** Exposes each GET request as a resource at its URL path. Reading the resource sends the request. */
export function createOperationResources(operations: Operation[]): ServedResources {
  const usedPatterns = new Set<string>();
  const routes = operations
    .filter(({ file: { model } }) => model.type === 'http-request' && model.request.method?.toUpperCase() === 'GET')
    .map(createRoute)
    .map((route) => {
      const pathPattern = route.path.replace(/\{\w+\}/g, '{}');
      const path = usedPatterns.has(pathPattern) ? `${route.path};${route.operation.name}` : route.path;
      usedPatterns.add(pathPattern);
      return { ...route, path };
    });
  const isStaticRoute = ({ parameters, queryVars }: Route): boolean => parameters.length + queryVars.length === 0;
  const describeRoute = ({ operation }: Route): { name: string; description: string } => ({
    name: operation.name,
    description: describeOperation(operation),
  });
  // Sorts static routes before parameterized routes, so that `/users/me` matches before `/users/{id}`.
  const bySpecificity = routes.toSorted((a, b) => a.parameters.length - b.parameters.length);

  return {
    resources: routes.filter(isStaticRoute).map((route) => ({ uri: SCHEME + route.path, ...describeRoute(route) })),
    resourceTemplates: routes
      .filter((route) => !isStaticRoute(route))
      .map((route) => {
        const query = route.queryVars.length ? `{?${route.queryVars.map(toTemplateName)}}` : '';
        return { uriTemplate: SCHEME + route.path + query, ...describeRoute(route) };
      }),
    async readResource(uri, call) {
      for (const route of bySpecificity) {
        const requestArguments = matchRoute(uri, route);
        if (!requestArguments) continue;
        const { status, headers, text, failed } = await executeOperation(route.operation, requestArguments, call);
        if (failed) throw new KennelError('ERROR_STATUS', `${uri} returned ${status}: ${text}`);
        return { uri, mimeType: String(headers['content-type'] ?? 'text/plain').split(';')[0], text };
      }
      return undefined;
    },
  };
}

function createRoute(operation: Operation): Route {
  const urlPath = /^(?:[^/?#]*:\/\/)?[^/?#]*([^?#]*)/.exec(String(operation.file.model.request.url ?? ''))?.[1] || '/';
  const parameters: Route['parameters'] = [];
  let [path, end] = ['', 0];
  for (const { 0: parameter, 1: segment, 2: key, 3: variable, index } of urlPath.matchAll(PATH_PARAMETER)) {
    const name = segment ?? key ?? variable ?? '';
    // Dynamic, prompt and `process.env` variables are not arguments.
    const isArgument = !/^(\$|\?|process\.env\.)/.test(name);
    if (isArgument) parameters.push({ part: variable ? 'vars' : 'params', name });
    path +=
      encodePathLiteral(urlPath.slice(end, index)) +
      (isArgument ? `{${toTemplateName(name)}}` : encodePathLiteral(name));
    end = index + parameter.length;
  }
  const required = operation.input.properties?.vars?.required ?? [];
  const queryVars = required.filter(
    (name) => !parameters.some((parameter) => parameter.part === 'vars' && parameter.name === name),
  );
  return { operation, path: path + encodePathLiteral(urlPath.slice(end)), parameters, queryVars };
}

function encodePathLiteral(text: string): string {
  return text.replace(/[^\w/.~%:@=,()$+-]+/gu, (characters) =>
    Buffer.from(characters).toString('hex').toUpperCase().replace(/../g, '%$&'),
  );
}

function toTemplateName(name: string): string {
  return name.replace(/\W/g, '_');
}

/**
 * Returns undefined if `uri` does not match the route. Query parameters not in `queryVars` are passed to the request.
 */
function matchRoute(uri: string, { path, parameters, queryVars }: Route): RequestArguments | undefined {
  const pattern = path.replace(/[.()$+]/g, '\\$&').replace(/\{\w+\}/g, '([^/;?]+)');
  const [matched, ...values] = new RegExp(`^${SCHEME}${pattern}(\\?.*)?$`).exec(uri) ?? [];
  if (!matched) return undefined;

  const requestArguments = {
    vars: new Map<string, string>(),
    params: new Map<string, string>(),
    query: new Map<string, string[]>(),
  };
  for (const [index, { part, name }] of parameters.entries())
    requestArguments[part].set(name, decode(values[index] ?? ''));
  for (const [name, value] of new URLSearchParams(values.at(-1))) {
    const variable = queryVars.find((candidate) => toTemplateName(candidate) === name);
    if (variable) requestArguments.vars.set(variable, value);
    else requestArguments.query.set(name, [...(requestArguments.query.get(name) ?? []), value]);
  }
  return Object.fromEntries(
    Object.entries(requestArguments).map(([part, map]) => [part, Object.fromEntries<unknown>(map)]),
  );
}
