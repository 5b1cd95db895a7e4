import type { Auth } from '../model/index.ts';
import { AUTH_FIELDS } from '../source/auth-fields.ts';
import type { YamlNode } from './node.ts';
import { toOAuth2 } from './oauth2.ts';

const NO_AUTH: Auth = {
  mode: 'none',
  awsv4: null,
  basic: null,
  bearer: null,
  digest: null,
  ntlm: null,
  oauth2: null,
  wsse: null,
  apikey: null,
  akamaiEdgegrid: null,
};

const KEY_PLACEMENTS = new Map<unknown, string>([
  ['query', 'queryparams'],
  ['header', 'header'],
]);

/** As in Bruno, an unknown `type` yields mode `none`. */
export function toAuth(auth: YamlNode): Auth {
  return { ...NO_AUTH, ...(auth.raw === 'inherit' ? { mode: 'inherit' } : toAuthSettings(auth)) };
}

function toAuthSettings(auth: YamlNode): object {
  const mode = auth.get('type').raw;
  switch (mode) {
    case 'basic':
    case 'digest':
    case 'wsse':
    case 'ntlm':
    case 'awsv4':
      return { mode, [mode]: pickFields(auth, AUTH_FIELDS[mode], null) };
    case 'bearer':
      return { mode, bearer: pickFields(auth, AUTH_FIELDS.bearer, '') };
    case 'apikey': {
      const placement = KEY_PLACEMENTS.get(auth.get('placement').raw) ?? null;
      return { mode, apikey: { ...pickFields(auth, AUTH_FIELDS.apikey, null), placement } };
    }
    case 'akamai-edgegrid': {
      const maxBodySize = auth.get('maxBodySize').getNumberOrDefault(null);
      return { mode, akamaiEdgegrid: { ...pickFields(auth, AUTH_FIELDS.akamaiEdgegrid, ''), maxBodySize } };
    }
    case 'oauth1':
      return { mode, oauth1: toOAuth1(auth) };
    case 'oauth2':
      return { mode, oauth2: toOAuth2(auth) };
    default:
      return {};
  }
}

function toOAuth1(auth: YamlNode): object {
  const key = auth.get('privateKey');
  const isMapping = typeof key.raw === 'object' && !key.isMissing;
  return {
    ...pickFields(auth, ['consumerKey', 'consumerSecret', 'accessToken', 'accessTokenSecret'], null),
    ...pickFields(auth, ['callbackUrl', 'verifier', 'timestamp', 'nonce', 'realm'], null),
    signatureMethod: auth.get('signatureMethod').getValueOrDefault('HMAC-SHA1'),
    privateKey: (isMapping ? key.get('value') : key).getValueOrDefault(null),
    privateKeyType: isMapping ? key.get('type').raw : 'text',
    version: auth.get('version').getValueOrDefault('1.0'),
    placement: auth.get('placement').getValueOrDefault('header'),
    includeBodyHash: auth.get('includeBodyHash').getValueOrDefault(false),
  };
}

function pickFields(auth: YamlNode, names: readonly string[], fallback: string | null): object {
  return Object.fromEntries(names.map((name) => [name, auth.get(name).getValueOrDefault(fallback)]));
}
