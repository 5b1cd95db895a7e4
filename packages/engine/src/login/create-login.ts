import { KennelError, type KennelWarning, toErrorData } from '@kennel/bruno-core';
import type { OAuth2Auth } from '@kennel/bruno-format';
import { readLogins, updateLogins } from '../auth/login-store.ts';
import { identifyLogin } from '../auth/oauth2-login.ts';
import type { AuthContext } from '../auth/scheme.ts';
import { maskError, maskWarnings } from '../secrets/mask-result.ts';
import type { Masker } from '../secrets/masker.ts';
import type { Login, PendingLogin } from '../session/login.ts';
import { startBrowserFlow } from './browser-flow.ts';
import { listLoopbackAddresses } from './callback-listener.ts';
import { startDeviceFlow } from './device-flow.ts';
import type { Flow } from './flow.ts';

export interface LoginSource {
  /** The interpolated OAuth 2 settings. */
  config: OAuth2Auth;
  auth: AuthContext;
  warnings: KennelWarning[];
}

export function createLogin({ config, auth, warnings }: LoginSource, masker: Masker): Login {
  const identity = identifyLogin(config, auth.source.root);
  const callbackUrl = URL.parse(config.callbackUrl ?? '');
  const throwMaskedError = (error: unknown): never => {
    const { code, message, ...details } = maskError(masker, toErrorData(error));
    throw new KennelError(code, message, details);
  };

  async function startLogin(startFlow: () => Promise<Flow>): Promise<PendingLogin> {
    const { stateDirectory } = auth.logins;
    if (!stateDirectory) throw new KennelError('INVALID_OPTIONS', 'A login needs the runner option stateDirectory');
    // Reads the token store first, so that a corrupt store is reported before the user signs in.
    readLogins(stateDirectory);
    const { credentials, redirectingUrl, ...flow } = await startFlow().catch(throwMaskedError);
    const completion = credentials
      .then((issued) =>
        updateLogins(stateDirectory, (logins) => {
          logins.set(identity.id, {
            ...identity,
            credentials: { ...issued, access_token: String(issued.access_token) },
          });
        }),
      )
      .catch(throwMaskedError);
    // A caller that cancels the flow need not await `completion`.
    completion.catch(() => {});
    return { ...flow, publicUrl: masker.containsSecret(flow.url) ? redirectingUrl : flow.url, completion };
  }

  return {
    ...identity,
    warnings: maskWarnings(masker, warnings).warningDetails,
    hasLoopbackCallback: callbackUrl !== null && listLoopbackAddresses(callbackUrl).length > 0,
    startBrowserFlow: (options = {}) =>
      startLogin(() => startBrowserFlow({ config, auth, signal: options.signal }, options.callbackUrl)),
    startDeviceFlow: (deviceUrl, { signal } = {}) =>
      startLogin(() => startDeviceFlow({ config, auth, signal }, deviceUrl)),
  };
}
