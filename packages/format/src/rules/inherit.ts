import { join } from 'node:path';
import type { Collection, RequestFile, SharedFile } from '../model/collection.ts';
import type { Auth, Entry, SharedModel } from '../model/index.ts';
import { normalizeTags } from './tags.ts';

export type ScriptPhase = 'pre-request' | 'post-response' | 'tests';

export interface InheritedScript {
  code: string;
  /** The absolute path of the file that contains the script. */
  file: string;
  /** The first line of `code` in `file`. Computed on first access, which parses the file again. */
  readonly line: number;
}

export interface NameAndValue {
  name: string;
  value: string;
}

/** The settings of a request, merged with those of its folders and its collection. */
export interface Inherited {
  headers: NameAndValue[];
  disabledHeaders: NameAndValue[];
  /** The effective auth; its `mode` is never `inherit`. */
  auth: Auth;
  /** The path of the folder or collection file that defines `auth`. Undefined if `auth` is not inherited. */
  authFrom: string | undefined;
  variables: Record<'collection' | 'folder' | 'request', Record<string, unknown>>;
  postResponseVariables: NameAndValue[];
  /** The non-empty scripts of each phase, in execution order. */
  scripts: Record<ScriptPhase, InheritedScript[]>;
  tags: string[];
}

/** An in-memory request needs only `path` and `model`. */
type Request = Pick<RequestFile, 'path' | 'model'> & Partial<RequestFile>;
type Level = Pick<SharedFile, 'path'> & Partial<Pick<SharedFile, 'locate'>> & { model: Pick<SharedModel, 'request'> };

/**
 * Merges the settings of `file` with those of its ancestors. Throws if the file of an ancestor folder does not parse.
 */
export function inherit(collection: Collection, file: Request): Inherited {
  const root = collection.shared('');
  const roots = root ? [root] : [];
  const folders = listAncestorFolders(file.path)
    .map((folder) => collection.shared(folder))
    .filter((shared) => shared !== undefined);
  const levels: Level[] = [...roots, ...folders, file];
  const postResponseLevels = collection.config.scripts?.flow === 'sequential' ? levels : levels.toReversed();
  const { auth, authFrom } = resolveAuth(file.model.request.auth, root, folders);

  return {
    headers: mergeHeaders(levels.map(({ model }) => model.request?.headers ?? [])),
    disabledHeaders: deduplicateEntries(
      collectItems(levels, ({ model }) => model.request?.headers).filter(({ enabled, name }) => !enabled && name),
    ),
    auth,
    authFrom,
    variables: { collection: mergeVariables(roots), folder: mergeVariables(folders), request: mergeVariables([file]) },
    postResponseVariables: deduplicateEntries(
      collectItems(levels, ({ model }) => model.request?.vars.res).filter(isEnabled),
    ),
    scripts: {
      'pre-request': collectScripts(collection, levels, 'req'),
      'post-response': collectScripts(collection, postResponseLevels, 'res'),
      tests: collectScripts(collection, postResponseLevels, 'tests'),
    },
    tags: normalizeTags(normalizeTags(file.model.tags).concat(collectItems(folders.toReversed(), getFolderTags))),
  };
}

/** Replaces `flatMap`, which is several times slower; this runs for every request. */
function collectItems<Source, Item>(
  sources: Iterable<Source>,
  getItems: (source: Source) => Item[] | null | undefined,
): Item[] {
  const items: Item[] = [];
  for (const source of sources) for (const item of getItems(source) ?? []) items.push(item);
  return items;
}

function listAncestorFolders(path: string): string[] {
  const names = path.split('/').slice(0, -1);
  return names.map((_, index) => names.slice(0, index + 1).join('/'));
}

function getFolderTags(folder: SharedFile): string[] {
  return folder.model.meta?.tags ?? [];
}

function isEnabled(entry: Entry<unknown>): boolean {
  return entry.enabled;
}

function deduplicateEntries(entries: Entry[]): NameAndValue[] {
  if (entries.length === 0) return [];
  return [...new Map(entries.map(({ name, value }) => [name, { name, value }])).values()];
}

/**
 * A header name keeps the index of its first occurrence, and takes all values from the innermost level that defines it.
 */
function mergeHeaders(levels: Entry[][]): NameAndValue[] {
  const byName = new Map<string, { level: Entry[]; headers: NameAndValue[] }>();
  for (const level of levels) {
    for (const { name, value } of level.filter(isEnabled)) {
      const previous = byName.get(name);
      if (previous?.level === level) previous.headers.push({ name, value });
      else byName.set(name, { level, headers: [{ name, value }] });
    }
  }
  return collectItems(byName.values(), ({ headers }) => headers);
}

/** As in Bruno, a folder with mode `none` does not stop the lookup in its ancestors. */
function resolveAuth(
  requestAuth: Auth,
  root: Level | undefined,
  folders: Level[],
): Pick<Inherited, 'auth' | 'authFrom'> {
  if (requestAuth.mode !== 'inherit') return { auth: requestAuth, authFrom: undefined };
  for (const level of [...folders.toReversed(), root]) {
    const auth = level?.model.request?.auth;
    const mode = auth?.mode;
    if (mode && mode !== 'none' && mode !== 'inherit') return { auth: { ...auth, mode }, authFrom: level?.path };
  }
  return { auth: { mode: 'none' }, authFrom: undefined };
}

function mergeVariables(levels: Level[]): Record<string, unknown> {
  const variables = collectItems(levels, ({ model }) => model.request?.vars.req).filter(isEnabled);
  return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
}

function collectScripts({ root }: Collection, levels: Level[], key: 'req' | 'res' | 'tests'): InheritedScript[] {
  return collectItems(levels, ({ path, model, locate }) => {
    const code = String((key === 'tests' ? model.request?.tests : model.request?.script[key]) ?? '');
    if (!code.trim()) return undefined;
    return [
      {
        code,
        file: join(root, path),
        get line(): number {
          return locate?.('request', ...(key === 'tests' ? [key] : ['script', key]))?.line ?? 1;
        },
      },
    ];
  });
}
