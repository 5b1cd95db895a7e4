import { findNearestNames, isSimilarName } from '@kennel/bruno-core';
import { isOpaqueValue } from '@kennel/bruno-format';
import { flattenSchema, type OpenApiDocument, type Parameter } from '@kennel/bruno-openapi';
import { type Diagnostic, type MatchedRequest, mayBeModified, URL_PATH } from './matched-request.ts';

/** OpenAPI ignores header parameters with these names. */
const RESERVED_HEADERS = new Set(['accept', 'content-type', 'authorization']);

/** Only the query is checked, because documents rarely list every header that a server accepts. */
export function* findUnknownParameters(request: MatchedRequest): Iterable<Diagnostic> {
  const { document, operation } = request;
  if (operation.parameters.some((parameter) => parameter.in === 'querystring')) return;
  const parameters = operation.parameters.filter((parameter) => parameter.in === 'query');
  const apiKeyNames = operation.security.flat().map(({ scheme }) => scheme.apiKey?.name);
  for (const name of listQueryNames(request)) {
    // A query token without `=` parses as a parameter name and may be a secret, so findings omit it.
    if (isTemplate(name) || isOpaqueValue(name) || apiKeyNames.includes(name)) continue;
    if (parameters.some((parameter) => acceptsName(document, parameter, name))) continue;
    const [nearest = ''] = findNearestNames(
      name,
      parameters.map((parameter) => parameter.name),
    );
    yield {
      at: URL_PATH,
      message: `${operation.key} has no query parameter "${name}".`,
      remedy: isSimilarName(name, nearest) ? `Did you mean "${nearest}"?` : 'Remove it, or add it to the document.',
    };
  }
}

export function* findMissingParameters(request: MatchedRequest): Iterable<Diagnostic> {
  const { operation } = request;
  for (const parameter of operation.parameters) {
    if (!parameter.required || isSent(request, parameter) !== false) continue;
    const kind = parameter.in === 'header' ? 'header' : 'query parameter';
    yield { at: URL_PATH, message: `${operation.key} requires the ${kind} "${parameter.name}".`, remedy: 'Add it.' };
  }
}

export function* findDeprecatedParameters(request: MatchedRequest): Iterable<Diagnostic> {
  for (const parameter of request.operation.parameters) {
    if (!parameter.deprecated || !isSent(request, parameter)) continue;
    const message = `The parameter "${parameter.name}" of ${request.operation.key} is deprecated.`;
    yield { at: URL_PATH, message, remedy: 'Remove it, or use its replacement.' };
  }
}

/** Returns undefined if the presence of `parameter` is known only at run time, as for a cookie. */
function isSent(request: MatchedRequest, parameter: Parameter): boolean | undefined {
  const { document, inherited, file } = request;
  const lowerCaseName = parameter.name.toLowerCase();
  if (inherited?.auth.mode === 'apikey' && inherited.auth.apikey?.key?.toLowerCase() === lowerCaseName) return true;
  if (parameter.in === 'query') {
    const names = listQueryNames(request);
    if (names.some((name) => acceptsName(document, parameter, name))) return true;
    return names.some(isTemplate) || /^\{\{[^{}]+\}\}$/.test(String(file.model.request.url)) ? undefined : false;
  }
  if (parameter.in !== 'header' || RESERVED_HEADERS.has(lowerCaseName)) return undefined;
  const names = (inherited?.headers ?? []).map(({ name }) => name.toLowerCase());
  if (names.includes(lowerCaseName)) return true;
  return mayBeModified(request) || names.some(isTemplate) ? undefined : false;
}

/** Bruno sends the query of the URL, not that of the parameter table. */
function listQueryNames({ file }: MatchedRequest): string[] {
  const query = /\?([^#]*)/s.exec(String(file.model.request.url))?.[1] ?? '';
  return [...new Set(new URLSearchParams(query).keys())];
}

const isTemplate = (name: string): boolean => name.includes('{{');

/** An exploded object is sent as its properties, and an array or a deep object may be sent as `name[key]`. */
function acceptsName(document: OpenApiDocument, parameter: Parameter, name: string): boolean {
  if (name === parameter.name || name.startsWith(`${parameter.name}[`)) return true;
  if (parameter.style !== 'form' || !parameter.explode || parameter.mediaType) return false;
  const { type, properties, additionalProperties } = flattenSchema(document, parameter.schema);
  const isFreeForm = type?.includes('object') && (additionalProperties || Object.keys(properties).length === 0);
  return Object.hasOwn(properties, name) || Boolean(isFreeForm);
}
