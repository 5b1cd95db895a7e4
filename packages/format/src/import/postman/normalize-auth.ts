import type { YamlNode } from '../../yml/node.ts';
import type { AddNote } from '../common/body.ts';

const SUPPORTED_TYPES = ['noauth', 'basic', 'bearer', 'awsv4', 'apikey', 'digest', 'edgegrid', 'ntlm', 'oauth1'];

/** Returns the Postman auth that the converter translates to the behavior of `auth`. Undefined inherits. */
export function normalizeAuth(auth: YamlNode, addNote: AddNote): unknown {
  const type = auth.get('type').toText();
  if (type === '' || type === 'inherit') return undefined;
  if (type === 'oauth2') return convertStoredToken(auth.get(type), addNote) ?? auth.raw;
  if (!SUPPORTED_TYPES.includes(type)) addNote('Bruno has no auth of this type, so none is sent.');
  return auth.raw;
}

/** Postman sends the stored `accessToken`, and Bruno requests one. Returns undefined if `settings` permit a request. */
function convertStoredToken(settings: YamlNode, addNote: AddNote): object | undefined {
  // Version 2.1 has an array of rows, and version 2.0 an object.
  function getSetting(name: string): YamlNode {
    const row = settings.listElements().find((candidate) => candidate.get('key').raw === name);
    return row?.get('value') ?? settings.get(name);
  }
  const token = getSetting('accessToken').toText();
  if (!token.includes('{{') && (getSetting('accessTokenUrl').raw || getSetting('authUrl').raw)) return undefined;
  if (!token) {
    addNote('The OAuth 2 settings have neither a token nor a token URL, so no auth is sent.');
    return { type: 'noauth' };
  }
  if (getSetting('addTokenTo').raw === 'queryParams')
    return { type: 'apikey', apikey: { key: 'access_token', value: token, in: 'query' } };
  const prefix = getSetting('headerPrefix').toText('Bearer').trim();
  if (prefix === 'Bearer') return { type: 'bearer', bearer: { token } };
  return { type: 'apikey', apikey: { key: 'Authorization', value: `${prefix} ${token}`.trim() } };
}
