import { AUTH_FIELDS } from '../../source/auth-fields.ts';
import type { Pair } from '../syntax/tree.ts';
import { getField, parseFileReference, pickFields } from './entries.ts';
import { OAUTH2_RULES } from './oauth2.ts';
import { type BlockRule, createPairsRule } from './rule.ts';

function createAuthRule(mode: keyof typeof AUTH_FIELDS): BlockRule {
  return createPairsRule(`auth.${mode}`, (pairs) => pickFields(pairs, AUTH_FIELDS[mode]));
}

export const AUTH_RULES: Record<string, BlockRule> = {
  'auth:basic': createAuthRule('basic'),
  'auth:bearer': createAuthRule('bearer'),
  'auth:apikey': createAuthRule('apikey'),
  'auth:digest': createAuthRule('digest'),
  'auth:ntlm': createAuthRule('ntlm'),
  'auth:wsse': createAuthRule('wsse'),
  'auth:awsv4': createAuthRule('awsv4'),
  'auth:oauth1': createPairsRule('auth.oauth1', readOAuth1),
  'auth:akamai-edgegrid': createPairsRule('auth.akamaiEdgegrid', readEdgeGrid),
  ...OAUTH2_RULES,
};

function readOAuth1(pairs: Pair[]): object {
  const privateKey = getField(pairs, 'private_key');
  const keyFile = parseFileReference(privateKey);
  return {
    consumerKey: getField(pairs, 'consumer_key'),
    consumerSecret: getField(pairs, 'consumer_secret'),
    accessToken: getField(pairs, 'access_token'),
    accessTokenSecret: getField(pairs, 'token_secret'),
    callbackUrl: getField(pairs, 'callback_url'),
    signatureMethod: getField(pairs, 'signature_method'),
    privateKey: keyFile ?? privateKey,
    privateKeyType: keyFile === undefined ? 'text' : 'file',
    ...pickFields(pairs, ['verifier', 'timestamp', 'nonce', 'version', 'realm', 'placement']),
    includeBodyHash: getField(pairs, 'include_body_hash') === 'true',
  };
}

function readEdgeGrid(pairs: Pair[]): object {
  const size = Number(getField(pairs, 'maxBodySize') || Number.NaN);
  return { ...pickFields(pairs, AUTH_FIELDS.akamaiEdgegrid), maxBodySize: Number.isNaN(size) ? null : size };
}
