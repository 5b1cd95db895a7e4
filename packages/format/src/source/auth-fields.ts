import type { OAuth2Grant } from '../model/index.ts';

const PASSWORD = ['username', 'password'] as const;

/** The string fields, by auth mode, whose keys are the same in both dialects and in the model. */
export const AUTH_FIELDS = {
  basic: PASSWORD,
  digest: PASSWORD,
  wsse: PASSWORD,
  ntlm: [...PASSWORD, 'domain'],
  bearer: ['token'],
  apikey: ['key', 'value', 'placement'],
  awsv4: ['accessKeyId', 'secretAccessKey', 'sessionToken', 'service', 'region', 'profileName'],
  akamaiEdgegrid: ['accessToken', 'clientToken', 'clientSecret', 'nonce', 'timestamp', 'baseURL', 'headersToSign'],
} as const;

/** Returns the OAuth 2 request stages of `grant` that accept additional parameters. */
export function getParameterStages(grant: OAuth2Grant): ('authorization' | 'token' | 'refresh')[] {
  if (grant === 'implicit') return ['authorization'];
  return grant === 'authorization_code' ? ['authorization', 'token', 'refresh'] : ['token', 'refresh'];
}
