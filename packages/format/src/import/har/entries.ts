import type { YamlNode } from '../../yml/node.ts';
import type { NoteCollector } from '../common/imported.ts';

export interface NamedValue {
  name: string;
  value: string;
}

export interface HarEntry {
  method: string;
  url: URL;
  headers: NamedValue[];
  postData: YamlNode;
  status: number;
  responseHeaders: NamedValue[];
  responseText: string;
  /** Whether the entry is a script, style sheet, image, font or other static asset. */
  isStatic: boolean;
}

const STATIC_RESOURCE_TYPE = /^(script|stylesheet|image|font|media|manifest|texttrack)$/;
const STATIC_MEDIA_TYPE = /^(image|font|audio|video)\/|^text\/css|(java|ecma)script|wasm|font-|manifest\+json/i;
const STATIC_PATH = /\.(m?js|css|map|png|jpe?g|gif|svg|ico|webp|avif|woff2?|[ot]tf|eot|wasm|webmanifest)$/i;

export function findHeader(headers: NamedValue[], name: string): string | undefined {
  return headers.find((header) => header.name.toLowerCase() === name)?.value;
}

export function listNamedValues(list: YamlNode): NamedValue[] {
  return list.listElements().map((row) => ({ name: row.get('name').toText(), value: row.get('value').toText() }));
}

/** Returns the completed HTTP exchanges of `document` in chronological order, without CORS preflights. */
export function listEntries(document: YamlNode, notes: NoteCollector): HarEntry[] {
  const getStartTime = (node: YamlNode): number => Date.parse(node.get('startedDateTime').toText()) || 0;
  const nodes = document.get('log').get('entries').listElements();
  return nodes
    .toSorted((a, b) => getStartTime(a) - getStartTime(b))
    .flatMap((node) => {
      const entry = parseEntry(node);
      if (entry && findHeader(entry.headers, 'access-control-request-method')) return [];
      if (entry && (entry.status >= 200 || entry.isStatic)) return entry;
      notes.addNote('Entries that are not HTTP, or that have no response, were left out.');
      return [];
    });
}

function parseEntry(node: YamlNode): HarEntry | undefined {
  const [request, response] = [node.get('request'), node.get('response')];
  const url = URL.parse(request.get('url').toText());
  const method = request.get('method').toText('GET').trim().toUpperCase();
  if (!url || !/^https?:$/.test(url.protocol) || !/^[A-Z-]+$/.test(method)) return undefined;
  const content = response.get('content');
  const resourceType = node.get('_resourceType').toText();
  const isStatic =
    method === 'GET' &&
    (STATIC_RESOURCE_TYPE.test(resourceType) ||
      STATIC_PATH.test(url.pathname) ||
      (!/^(xhr|fetch)$/.test(resourceType) && STATIC_MEDIA_TYPE.test(content.get('mimeType').toText())));
  const text = isStatic ? '' : content.get('text').toText();
  return {
    method,
    url,
    headers: listNamedValues(request.get('headers')),
    postData: request.get('postData'),
    status: Number(response.get('status').raw),
    // Some browsers join the values of a repeated header with a newline.
    responseHeaders: listNamedValues(response.get('headers')).flatMap(({ name, value }) =>
      value.split('\n').map((line) => ({ name, value: line })),
    ),
    responseText: content.get('encoding').raw === 'base64' ? Buffer.from(text, 'base64').toString() : text,
    isStatic,
  };
}
