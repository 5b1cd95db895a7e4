import { asArray, asObject, asString, mapValues } from '../json.ts';
import type { Server } from '../model.ts';
import type { Located, ReadContext } from './context.ts';

/** Matches a template expression of a path or a server URL, and captures its name. */
export const TEMPLATE_EXPRESSION = /\{([^{}]+)\}/g;

/** Returns undefined if `parent` declares no server. */
export function readServers({ documentUrl }: ReadContext, { node }: Located): Server[] | undefined {
  const servers = asArray(node.servers).map((server) => createServer(server, documentUrl));
  return servers.length > 0 ? servers : undefined;
}

export function createServer(definition: unknown, documentUrl: string | undefined): Server {
  const { url, name, description, variables: definitions } = asObject(definition);
  const template = asString(url)?.trim() ?? '/';
  const variables = mapValues(asObject(definitions), (variable) => {
    const values = asArray(asObject(variable).enum).map(String);
    return { default: asString(asObject(variable).default) ?? values[0] ?? '', enum: values };
  });
  const expanded = template.replace(TEMPLATE_EXPRESSION, (expression, key) => variables[key]?.default ?? expression);
  const isRelative = documentUrl && !expanded.includes('://');
  const resolved = (isRelative && resolveUrl(expanded, documentUrl)) || expanded;
  return {
    url: resolved.replace(/\/$/, ''),
    template,
    variables,
    name: asString(name),
    description: asString(description),
  };
}

/** Omits the credentials and the query of `documentUrl`. */
function resolveUrl(reference: string, documentUrl: string): string | undefined {
  const url = URL.parse(reference, documentUrl);
  return url ? url.origin + url.pathname : undefined;
}
