import { posix } from 'node:path';
import {
  type Auth,
  type FolderItem,
  getParentPath,
  type Item,
  inherit,
  isInFolder,
  type RequestModel,
} from '@kennel/bruno-format';
import type { Operation } from '@kennel/bruno-openapi';
import type { MatchedRequest } from './match-requests.ts';
import type { Plan, PlanContext } from './plan.ts';
import { BASE_URL, findMostFrequent, getUrlPrefix } from './request-urls.ts';

/** Plans a request for each of `operations`, in the folder of its tag and with the most common URL prefix. */
export function planNewRequests(
  plan: Plan,
  context: PlanContext,
  operations: Set<Operation>,
  matches: MatchedRequest[],
): void {
  const { collection, converted, folder: linkedFolder } = context;
  const siblings = matches.filter(({ file }) => isInFolder(linkedFolder, file.path));
  const prefix = findMostFrequent(siblings.map(({ file, operation }) => getUrlPrefix(file, operation))) || BASE_URL;
  const findFolder = createFolderFinder(context, siblings);
  const usedNames = new Set(collection.list().requests.map(({ model }) => model.name?.toLowerCase()));
  const tagFolders = converted.after.items.filter((item) => item.type === 'folder');
  const tagFolderByModel = new Map(tagFolders.flatMap((item) => item.items?.map((model) => [model, item]) ?? []));

  const requests = converted.after.requests
    .filter(({ operation }) => operations.has(operation))
    .map(({ operation, model, notes }) => {
      const tagFolder = tagFolderByModel.get(model);
      const existingFolder = findFolder(operation, tagFolder);
      const folder = existingFolder ?? linkedFolder;
      const name = usedNames.has(model.name?.toLowerCase()) ? `${model.name} (${operation.key})` : String(model.name);
      const hasOwnServer = model.request.vars.req?.some((variable) => variable.name === 'baseUrl');
      const url = model.request.url?.replace(BASE_URL, () => (hasOwnServer ? BASE_URL : prefix));
      const request = { ...model.request, url, auth: selectAuth(context, folder, model) };
      plan.report.notes.push(...notes.map((note) => `${name}: ${note}`));
      const newFolder = existingFolder === undefined ? tagFolder : undefined;
      return { operation, folder, newFolder, model: { ...model, name: name.replace(/\s+/g, ' '), request } };
    });

  for (const [folder, members] of Map.groupBy(requests, (request) => request.folder)) {
    const items = [...Map.groupBy(members, ({ newFolder }) => newFolder)].flatMap(([newFolder, group]): Item[] => {
      plan.report.added.push(...group.map(({ operation, model }) => ({ operation: operation.key, name: model.name })));
      const models = group.map(({ model }) => model);
      return newFolder ? [{ ...newFolder, items: models }] : models;
    });
    plan.edits.push({ type: 'add', folder, items });
  }
}

/** Derives the target folder from the paths of `siblings`, because the user may have renamed or moved folders. */
function createFolderFinder({ collection, folder }: PlanContext, siblings: MatchedRequest[]) {
  const isGroupedByPath = collection.config.openapi?.[0]?.groupBy === 'path';
  const getGroup = ({ tags, path }: Operation) => (isGroupedByPath ? path.split('/')[1] : tags[0]);
  const groups = Map.groupBy(siblings, ({ operation, after }) => getGroup(after ?? operation));
  const subfolders = collection.list().folders.filter((path) => getParentPath(path) === folder);
  const found = new Map<string | undefined, string | undefined>();
  return (operation: Operation, tagFolder: FolderItem | undefined): string | undefined =>
    found.getOrInsertComputed(getGroup(operation), (group) => {
      const name = tagFolder?.name.toLowerCase();
      return (
        findMostFrequent(groups.get(group)?.map(({ file }) => getParentPath(file.path)) ?? []) ??
        subfolders.find((path) => posix.basename(path).toLowerCase() === name)
      );
    });
}

/** If the shared auth is user-defined, the request inherits it when its mode matches the required mode. */
function selectAuth(context: PlanContext, folder: string, model: RequestModel): Auth {
  const { collection, converted, hasStoredCopy } = context;
  const { auth } = model.request;
  if (hasStoredCopy && collection.shared(context.folder)) return auth;
  const required = auth.mode === 'inherit' ? (converted.after.root?.request?.auth as Auth) : auth;
  if (context.folder !== '') return required;
  const inheriting = { ...model, request: { ...model.request, auth: { mode: 'inherit' as const } } };
  const inherited = inherit(collection, { path: posix.join(folder, 'request'), model: inheriting }).auth;
  if (required.mode === 'none') return auth;
  return inherited.mode === required.mode ? inheriting.request.auth : required;
}
