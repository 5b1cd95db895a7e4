import { matchOperation, type OpenApiDocument, type Operation } from '@kennel/bruno-openapi';

/**
 * Finds the operation of a request. `baseUrl` is the value of the variable that starts `url`, which may instead be the
 * URL of a resource. The match relative to `baseUrl` takes precedence only if its path has more literal text.
 */
export function matchUrl(
  document: OpenApiDocument,
  method: string,
  url: string,
  baseUrl?: string,
): Operation | undefined {
  const direct = matchOperation(document, method, url)?.operation;
  const belowBase = baseUrl ? matchOperation(document, method, url, { baseUrl })?.operation : undefined;
  if (!direct || !belowBase || direct === belowBase) return direct ?? belowBase;
  return countLiteralCharacters(belowBase) > countLiteralCharacters(direct) ? belowBase : direct;
}

function countLiteralCharacters({ path }: Operation): number {
  return path.replace(/\{[^}]*\}|\//g, '').length;
}
