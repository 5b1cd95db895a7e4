import { isRecord } from '@kennel/bruno-core';
import type { YamlNode } from '../../yml/node.ts';

/** Returns `url` with a `raw` that is built from its parts, because Postman sends the parts and the converter `raw`. */
export function normalizeUrl(url: YamlNode): unknown {
  if (!isRecord(url.raw)) return url.raw;
  const variables = url
    .get('variable')
    .listElements()
    .map((row) => ({
      description: row.get('description').raw,
      key: row.get('key').toText(row.get('id').toText()),
      value: row.get('value').toText(),
    }));
  const host = joinSegments(url.get('host'), '.');
  if (!host) return { ...url.raw, variable: variables };

  const [protocol, port] = [url.get('protocol').toText(), url.get('port').toText()];
  const [user, password] = ['user', 'password'].map((key) => url.get('auth').get(key).toText());
  const origin = `${protocol && `${protocol}://`}${user && `${user}:${password}@`}${host}${port && `:${port}`}`;
  // Bruno substitutes only a whole segment, so a variable with a suffix, such as `:id.json`, is inlined.
  const path = joinSegments(url.get('path'), '/').replace(
    /(?<=^|\/):([^/.]+)(?=\.)/g,
    (reference, name) => variables.find(({ key }) => key === name)?.value || reference,
  );
  const hasPath = path !== '' || url.get('path').listElements().length > 0;
  const query = url
    .get('query')
    .listElements()
    .filter((row) => row.isEnabled)
    .map(formatQueryPair);
  const raw = `${origin}${hasPath ? `/${path.replace(/^\//, '')}` : ''}${query.length > 0 ? `?${query.join('&')}` : ''}`;
  return { ...url.raw, raw, variable: variables };
}

function joinSegments(segments: YamlNode, separator: string): string {
  if (!Array.isArray(segments.raw)) return segments.toText();
  return segments
    .listElements()
    .map((segment) => (segment.has('value') ? segment.get('value') : segment).toText())
    .join(separator);
}

function formatQueryPair(row: YamlNode): string {
  const [key, value] = ['key', 'value'].map((name) => row.get(name).toText().replace(/[&#]/g, encodeURIComponent));
  return row.get('value').isMissing ? `${key}` : `${key}=${value}`;
}
