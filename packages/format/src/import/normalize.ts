import type { Item } from '../author/items.ts';
import type { Auth, RequestModel } from '../model/index.ts';
import { createEmptySettings } from '../rules/defaults.ts';
import type { ImportedCollection, NoteCollector } from './common/imported.ts';
import { appendQueryRows } from './common/query.ts';

/**
 * Normalizes each request to match the source tool's behavior. With `isExistingCollection`, a request without auth
 * must not inherit the auth of the destination collection.
 */
export function normalizeRequests(
  { root, items }: ImportedCollection,
  isExistingCollection: boolean,
  notes: NoteCollector,
): void {
  const auth = root?.request?.auth;
  const hasAuth = auth?.mode && auth.mode !== 'none';
  const rootAuth = hasAuth ? auth : { mode: isExistingCollection ? ('none' as const) : ('inherit' as const) };

  (function visitItems(level: Item[], inherited: Partial<Auth>): void {
    for (const item of level) {
      if (item.type !== 'folder') normalizeRequest(item, inherited, notes);
      else visitItems(item.items ?? [], resolveAuth(item.root?.request?.auth, inherited));
    }
  })(items, rootAuth);
}

function resolveAuth(ownAuth: Partial<Auth> | undefined, inherited: Partial<Auth>): Partial<Auth> {
  return !ownAuth?.mode || ownAuth.mode === 'inherit' ? inherited : ownAuth;
}

function normalizeRequest(model: RequestModel, inherited: Partial<Auth>, notes: NoteCollector): void {
  const request = {
    ...createEmptySettings(),
    assertions: [],
    docs: '',
    ...(model.request as Partial<RequestModel['request']>),
  };
  request.method &&= request.method.trim();
  // Every imported URL is already encoded, and `encodeUrl` would encode its "%" again.
  Object.assign(model, {
    request,
    tags: model.tags ?? [],
    examples: model.examples ?? [],
    settings: { ...model.settings, encodeUrl: false },
  });

  const { mode, apikey, oauth2 } = resolveAuth(model.request.auth, inherited);
  // Bruno ignores auth mode `none` on a folder, and omits a query API key if the URL starts with a variable.
  const isKeyInQuery = mode === 'apikey' && apikey?.placement === 'queryparams';
  if (isKeyInQuery)
    appendQueryRows(model.request, [{ name: apikey.key ?? '', value: apikey.value ?? '', enabled: true }]);
  if (isKeyInQuery || mode === 'none') model.request.auth = { mode: 'none' };
  if (mode === 'oauth2' && ['authorization_code', 'implicit'].includes(String(oauth2?.grantType))) {
    notes.addNote('This OAuth 2 grant needs a browser. Sign in with kennel login before a run.', model.name);
  }
}
