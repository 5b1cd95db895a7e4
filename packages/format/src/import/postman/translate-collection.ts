import { type ImportedCollection, listRequests, listScopes, type NoteCollector } from '../common/imported.ts';
import { preserveResponseText } from '../common/scripts.ts';
import { createPostmanApi } from './script-api.ts';
import { shareGlobalFunctions } from './shared-globals.ts';
import { translateScript } from './translate-script.ts';

/** Translates the Postman scripts of `collection` in place. */
export function translateScripts(collection: ImportedCollection, notes: NoteCollector): void {
  const scopes = listScopes(collection);
  const requestNames = new Set(listRequests(collection.items).map(({ name }) => name));
  const api = createPostmanApi(
    requestNames,
    shareGlobalFunctions(scopes.flatMap(({ request }) => request.script ?? [])),
  );
  let readsResponseText = false;
  for (const { request } of scopes) {
    for (const phase of ['req', 'res'] as const) {
      const source = request.script?.[phase];
      if (!request.script || !source) continue;
      const { code, declaredNames } = translateScript(source, api, notes);
      request.script[phase] = code;
      readsResponseText ||= declaredNames.has('getResponseText');
    }
  }
  const request = collection.root?.request;
  if (!readsResponseText || !request) return;
  request.script ??= {};
  preserveResponseText(request.script);
}
