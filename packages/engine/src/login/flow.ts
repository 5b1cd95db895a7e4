import { KennelError } from '@kennel/bruno-core';
import type { OAuth2Auth } from '@kennel/bruno-format';
import type { AuthContext } from '../auth/scheme.ts';
import { parseUrl } from '../http/url.ts';
import type { Credentials } from '../session/credentials.ts';
import type { PendingLogin } from '../session/login.ts';

export interface FlowContext {
  /** The interpolated OAuth 2 settings. */
  config: OAuth2Auth;
  auth: AuthContext;
  signal: AbortSignal | undefined;
}

/** A login flow in progress. Its tokens are not stored yet. */
export interface Flow extends Omit<PendingLogin, 'completion' | 'publicUrl'> {
  /** A URL of the callback listener that redirects to `url`. */
  redirectingUrl?: string;
  credentials: Promise<Credentials>;
}

export const RETRY_REMEDY = 'Start the login again.';

/** Rejects every other scheme, because the system would start the program that is registered for it. */
export function parseBrowserUrl(text: string): URL {
  const url = parseUrl(text);
  if (url.protocol === 'http:' || url.protocol === 'https:') return url;
  throw new KennelError('INVALID_URL', `The login URL has the scheme ${url.protocol}, and must have http: or https:`, {
    remedy: 'Check the authorization URL of the OAuth 2 settings, or the device URL.',
  });
}

/** `oauthCode` is the `error` field of the server's response, and `reason` includes its description. */
export function createRefusalError(oauthCode: unknown, reason: string): KennelError {
  return oauthCode === 'access_denied'
    ? new KennelError('LOGIN_FAILED', `The login was denied (${reason})`, {
        remedy: 'Start the login again, and grant the requested access.',
      })
    : new KennelError('LOGIN_FAILED', `The authorization server refused the login (${reason})`, {
        remedy: 'Check the client ID, the scope and the callback URL against the registration of the client.',
      });
}
