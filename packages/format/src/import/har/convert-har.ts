import type { RequestModel } from '../../model/index.ts';
import { isCredentialName } from '../../rules/credentials.ts';
import type { YamlNode } from '../../yml/node.ts';
import type { ImportedCollection, NoteCollector } from '../common/imported.ts';
import { listEntries } from './entries.ts';
import { convertEntry } from './request.ts';
import { listSetCookies } from './response-values.ts';
import { VariableRegistry } from './variables.ts';

/** Converts a recording into requests in their recorded order, each with an assertion on its status. */
export async function convertHar(document: YamlNode, notes: NoteCollector): Promise<ImportedCollection> {
  const allEntries = listEntries(document, notes);
  const entries = allEntries.filter((entry) => !entry.isStatic || listSetCookies(entry).length > 0);
  const variables = new VariableRegistry();
  const requestKeys = new Set<string>();
  const candidates: { model: RequestModel; isOptional: boolean; messages: string[] }[] = [];
  for (const entry of entries) {
    const messages: string[] = [];
    const model = await convertEntry({ entry, variables, addNote: (message) => messages.push(message) });
    variables.addResponse(entry, model);
    const { method, url, headers, body, assertions } = model.request;
    const credentials = headers.filter(({ name }) => isCredentialName(name));
    const key = JSON.stringify([method, url, credentials, body, assertions]);
    candidates.push({ model, isOptional: entry.isStatic || requestKeys.has(key), messages });
    requestKeys.add(key);
  }

  // A static asset or duplicate request is retained if a later request uses a value or cookie from its response.
  const retained = candidates.filter(({ model, isOptional }) => !isOptional || variables.producers.has(model));
  for (const { model, messages } of retained) for (const message of messages) notes.addNote(message, model.name);
  const omittedCount = allEntries.length - retained.length;
  if (omittedCount > 0) notes.addNote(`Static assets and repeated requests were left out: ${omittedCount}.`);
  return {
    name: entries[0]?.url.hostname ?? '',
    items: retained.map(({ model }) => model),
    environments: [{ name: 'recorded', variables: variables.listEnvironmentVariables() }],
  };
}
