import { isRecord } from '@kennel/bruno-core';
import type { YamlNode } from '../../yml/node.ts';
import type { AddNote } from '../common/body.ts';
import type { NoteCollector } from '../common/imported.ts';
import { normalizeAuth } from './normalize-auth.ts';
import { normalizeBody } from './normalize-body.ts';
import { normalizeUrl } from './normalize-url.ts';

const SCRIPT_EVENTS = ['prerequest', 'test'];

/**
 * Returns a copy of a collection, folder or request `item` that states the defaults and the inherited settings of
 * Postman's runtime, which Bruno's converter does not apply.
 */
export function normalizeItem(item: YamlNode, notes: NoteCollector, inheritedBehavior: object = {}): unknown {
  if (!isRecord(item.raw)) return item.raw;
  const addNote = (message: string): void => notes.addNote(message, item.get('name').raw);
  const protocolProfileBehavior = { ...inheritedBehavior, ...Object(item.get('protocolProfileBehavior').raw) };
  const event = mergeEvents(item.get('event'), addNote);
  if (!item.has('info') && item.get('variable').listElements().length > 0)
    addNote('The variables of this item were left out. Postman ignores them too.');

  const request = item.get('request');
  if (!request.raw) {
    const children = item.get('item').listElements();
    return {
      ...item.raw,
      event,
      auth: normalizeAuth(item.get('auth'), addNote),
      item: children.map((child) => normalizeItem(child, notes, protocolProfileBehavior)),
    };
  }
  const method = request.get('method').raw || 'GET';
  const bodyOptions = {
    method: typeof method === 'string' ? method.trim().toUpperCase() : '',
    disablesPruning: Boolean(protocolProfileBehavior.disableBodyPruning),
    hasPreRequestScript: event.some(({ listen }) => listen === 'prerequest'),
  };
  return {
    ...item.raw,
    event,
    protocolProfileBehavior,
    request: {
      description: request.get('description').raw,
      method,
      url: normalizeUrl(typeof request.raw === 'string' ? request : request.get('url')),
      auth: normalizeAuth(request.get('auth'), addNote),
      ...normalizeBody(request, bodyOptions, addNote),
    },
  };
}

/** Returns one event for each phase, because Postman runs every enabled script and the converter only the last. */
function mergeEvents(list: YamlNode, addNote: AddNote): { listen: string; script: object }[] {
  const events = isRecord(list.raw) ? [list] : list.listElements();
  if (events.some((event) => !SCRIPT_EVENTS.includes(event.get('listen').toText())))
    addNote('A script was left out, because its "listen" is neither "prerequest" nor "test".');
  return SCRIPT_EVENTS.flatMap((listen) => {
    const sources = events
      .filter((event) => event.isEnabled && event.get('listen').raw === listen)
      .map((event) => readScriptSource(event.get('script')))
      .filter((source) => source.trim());
    const exec = sources.length > 1 ? sources.map((source) => `await (async () => {\n${source}\n})();`) : sources;
    return exec.length > 0 ? { listen, script: { exec } } : [];
  });
}

/** `script` is a string, an array of lines, or an object with either in `exec`. */
function readScriptSource(script: YamlNode): string {
  const source = isRecord(script.raw) ? script.get('exec') : script;
  return (Array.isArray(source.raw) ? source.listElements() : [source]).map((line) => line.toText()).join('\n');
}
