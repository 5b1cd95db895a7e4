import type { Auth, OAuth2Grant } from '../../model/auth.ts';
import type { YamlNode } from '../../yml/node.ts';
import type { TemplateConverter } from './templates.ts';

const GRANTS: OAuth2Grant[] = ['client_credentials', 'password', 'authorization_code', 'implicit'];

/** As in Insomnia, absent or disabled auth is inherited from the enclosing folder. */
export function convertAuth(node: YamlNode, templates: TemplateConverter): Auth {
  const type = node.get('type').toText();
  if (!type || !node.isEnabled) return { mode: 'inherit' };
  const readField = (key: string): string => templates.convertField(node, key);
  const readFields = <Key extends string>(...keys: Key[]): Record<Key, string> =>
    Object.fromEntries(keys.map((key) => [key, readField(key)])) as Record<Key, string>;
  const createHeaderAuth = (key: string, value: string): Auth => ({
    mode: 'apikey',
    apikey: { key, value, placement: 'header' },
  });
  const grantType = GRANTS.find((grant) => grant === node.get('grantType').raw);

  if (type === 'none') return { mode: 'none' };
  if (type === 'basic' || type === 'digest') return { mode: type, [type]: readFields('username', 'password') };
  if (type === 'ntlm') return { mode: type, ntlm: readFields('username', 'password', 'domain') };
  if (type === 'bearer') {
    const { prefix, token } = readFields('prefix', 'token');
    if (!token) return { mode: 'none' };
    if (/^(Bearer)?$/.test(prefix.trim())) return { mode: 'bearer', bearer: { token } };
    return createHeaderAuth('Authorization', prefix === 'NO_PREFIX' ? token : `${prefix.trim()} ${token}`);
  }
  if (type === 'apikey') {
    const { key, value, addTo } = readFields('key', 'value', 'addTo');
    if (addTo === 'queryParams') return { mode: 'apikey', apikey: { key, value, placement: 'queryparams' } };
    return addTo === 'cookie' ? createHeaderAuth('Cookie', `${key}=${value}`) : createHeaderAuth(key, value);
  }
  if (type === 'iam') {
    const settings = readFields('accessKeyId', 'secretAccessKey', 'sessionToken', 'service', 'region');
    return { mode: 'awsv4', awsv4: { ...settings, profileName: '' } };
  }
  if (type === 'oauth2' && grantType) {
    if (Object.values(readFields('audience', 'resource')).some(Boolean))
      templates.addNote('The OAuth 2 audience and resource were left out. Add them as additional parameters.');
    const prefix = readField('tokenPrefix') || 'Bearer';
    const oauth2 = {
      ...readFields('accessTokenUrl', 'authorizationUrl', 'clientId', 'clientSecret', 'scope', 'state'),
      ...(grantType === 'password' && readFields('username', 'password')),
      grantType,
      callbackUrl: readField('redirectUrl'),
      pkce: node.get('usePkce').raw === true,
      credentialsPlacement: readField('credentialsInBody') === 'true' ? 'body' : 'basic_auth_header',
      credentialsId: 'credentials',
      tokenPlacement: 'header',
      tokenHeaderPrefix: prefix === 'NO_PREFIX' ? '' : prefix,
      autoFetchToken: true,
    };
    return { mode: 'oauth2', oauth2 };
  }
  templates.addNote('An auth of this type is not imported, so none is sent.');
  return { mode: 'none' };
}
