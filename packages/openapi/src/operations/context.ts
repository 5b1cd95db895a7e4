import type { ReportWarning } from '../errors.ts';
import { appendPointer, asObject, type JsonObject } from '../json.ts';
import { followReferences } from '../references.ts';

export interface ReadContext {
  content: JsonObject;
  /** The base of relative server URLs, if the document was downloaded. */
  documentUrl?: string;
  reportWarning: ReportWarning;
}

/** An object of the document's content, and its JSON pointer. */
export interface Located {
  node: JsonObject;
  pointer: string;
}

/** Returns the dereferenced members of the map or array `parent[field]`. An unresolved member is undefined. */
export function listMembers({ content }: ReadContext, parent: Located, field: string): [string, Located | undefined][] {
  const members = parent.node[field];
  return Object.entries(Array.isArray(members) ? members : asObject(members)).map(([key, member]) => [
    key,
    followReferences(content, member, appendPointer(parent.pointer, field, key)),
  ]);
}

/** Like `listMembers`, but omits unresolved members, which the loader has reported. */
export function listResolvedMembers(context: ReadContext, parent: Located, field: string): [string, Located][] {
  return listMembers(context, parent, field).filter((entry): entry is [string, Located] => entry[1] !== undefined);
}
