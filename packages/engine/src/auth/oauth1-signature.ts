import { createHmac, createSign } from 'node:crypto';
import { KennelError } from '@kennel/bruno-core';
import type { OAuth1Auth } from '@kennel/bruno-format';
import type { Hop } from '../http/hop.ts';
import type { AuthContext } from './scheme.ts';
import { percentEncode, requireSetting } from './signing.ts';

export type Pair = [name: string, value: string];

interface Signer {
  method: string;
  hashName: string;
  signRequest(request: Hop, params: Pair[]): string;
}

const METHODS = ['HMAC-SHA1', 'HMAC-SHA256', 'HMAC-SHA512', 'RSA-SHA1', 'RSA-SHA256', 'RSA-SHA512', 'PLAINTEXT'];

export function createSigner(config: OAuth1Auth, context: AuthContext): Signer {
  const method = config.signatureMethod || 'HMAC-SHA1';
  if (!METHODS.includes(method)) {
    throw new KennelError('AUTH_UNSUPPORTED', `OAuth 1 has no signature method "${method}"`, { candidates: METHODS });
  }
  const [family, hashName = 'SHA1'] = method.split('-');
  const tokenSecret = (config.accessToken && config.accessTokenSecret) || '';
  const sharedKey = `${percentEncode(config.consumerSecret ?? '')}&${percentEncode(tokenSecret)}`;

  return {
    method,
    hashName,
    signRequest(request, params) {
      if (family === 'PLAINTEXT') {
        // `sharedKey` is percent-encoded again in the request, a form that the masker cannot derive from the secrets.
        context.registerSecret(sharedKey);
        return sharedKey;
      }
      const text = buildBaseString(request, params);
      if (family === 'HMAC') return createHmac(hashName, sharedKey).update(text).digest('base64');
      return signWithRsa(text, hashName, loadPrivateKey(config, context));
    },
  };
}

function buildBaseString({ method, url }: Hop, params: Pair[]): string {
  // A space sorts before every encoded character, so this orders by name and then by value.
  const sorted = params.map((pair) => pair.map(percentEncode).join(' ')).sort();
  return [method, url.origin + url.pathname, sorted.join('&').replaceAll(' ', '=')].map(percentEncode).join('&');
}

function loadPrivateKey(config: OAuth1Auth, { readFile }: AuthContext): string {
  const key = requireSetting(config.privateKey, 'OAuth 1 with RSA', 'a private key');
  return config.privateKeyType === 'file' ? String(readFile(key)) : key.replaceAll('\\n', '\n');
}

function signWithRsa(text: string, hashName: string, key: string): string {
  try {
    return createSign(hashName).update(text).sign(key, 'base64');
  } catch (cause) {
    throw new KennelError('AUTH_FAILED', 'The OAuth 1 private key could not be read', {
      remedy: 'Give an RSA key in PEM form, with no passphrase.',
      cause,
    });
  }
}
