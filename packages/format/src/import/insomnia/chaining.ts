import type { Item } from '../../author/items.ts';
import type { RequestModel } from '../../model/index.ts';
import { listRequests } from '../common/imported.ts';
import {
  formatAssignment,
  formatBodyExpression,
  formatHeaderExpression,
  type PropertyPath,
  prependScript,
} from '../common/scripts.ts';
import { reserveUniqueName } from '../common/secrets.ts';

/** A header name, or a path into a JSON body. */
type ResponseField = string | PropertyPath;

/** Parses the body of a response for which JSON parsing is disabled. `bru` parses an error response regardless. */
const PARSED_BODY = "(typeof res.getBody() === 'string' ? JSON.parse(res.getBody()) : res.getBody())";

/** Replaces `{% response %}` tags by runtime variables, which the referenced request sets. */
export class ResponseChain {
  readonly #requestNames: Map<string, string>;
  readonly #variableNames: Set<string>;
  readonly #captures = new Map<string, Map<string, { name: string; field: ResponseField }>>();

  /** `requestNames` maps each request ID to its name. `variableNames` are the names in use. */
  constructor(requestNames: Map<string, string>, variableNames: Set<string>) {
    this.#requestNames = requestNames;
    this.#variableNames = variableNames;
  }

  getRequestName(requestId: string): string | undefined {
    return this.#requestNames.get(requestId);
  }

  reserveName(hint: string): string {
    return reserveUniqueName(hint, this.#variableNames);
  }

  /** Returns the variable for `field` in the response of `requestId`, or undefined if that request is missing. */
  captureValue(requestId: string, field: ResponseField): string | undefined {
    if (!this.#requestNames.has(requestId)) return undefined;
    const hint = `${this.#requestNames.get(requestId)} ${[field].flat().at(-1) ?? 'body'}`;
    return this.#captures
      .getOrInsertComputed(requestId, () => new Map())
      .getOrInsertComputed(JSON.stringify(field), () => ({ name: this.reserveName(hint), field })).name;
  }

  /** The assignments precede the script of the request, which may throw or return. */
  addCaptureScripts(requestsById: Map<string, RequestModel>, isBodyText: boolean): void {
    for (const [id, { request }] of requestsById) {
      for (const { name, field } of this.#captures.get(id)?.values() ?? []) {
        const expression =
          typeof field === 'string'
            ? formatHeaderExpression(field)
            : formatBodyExpression(field, isBodyText ? PARSED_BODY : undefined);
        prependScript(request.script, 'res', formatAssignment(name, expression));
      }
    }
  }
}

/**
 * Sorts `items` so that each request runs after its response dependencies. Bruno runs subfolders before sibling
 * requests, so a request that must precede a folder is wrapped in a new folder.
 */
export function sortItemsByDependency(
  items: Item[],
  listDependencies: (item: Item) => RequestModel[],
  globalDependencies: RequestModel[],
): Item[] {
  const owners = new Map(items.flatMap((item) => listRequests([item]).map((request) => [request, item] as const)));
  const visited = new Set<Item>();
  const sorted: Item[] = [];
  function visitItem(item: Item | undefined): void {
    if (!item || visited.has(item)) return;
    visited.add(item);
    for (const request of listDependencies(item)) visitItem(owners.get(request));
    sorted.push(item);
  }
  for (const request of globalDependencies) visitItem(owners.get(request));
  for (const item of [...items.filter(({ type }) => type === 'folder'), ...items]) visitItem(item);

  const lastFolderIndex = sorted.findLastIndex(({ type }) => type === 'folder');
  return sorted.map((item, index) => {
    if (item.type === 'folder')
      return { ...item, items: sortItemsByDependency(item.items ?? [], listDependencies, globalDependencies) };
    return index < lastFolderIndex ? { type: 'folder', name: item.name ?? '', items: [item] } : item;
  });
}
