import type { Hop, InterceptHop, SendHop } from '../http/hop.ts';
import type { LoginSettings } from '../session/login-settings.ts';
import type { RefreshChain } from '../session/refresh-chain.ts';
import type { TokenStore } from '../session/tokens.ts';
import type { WarningCollector } from '../shared/warnings.ts';

export interface AuthContext {
  /** Sends an auxiliary request, such as a token request. Follows redirects and uses no cookies. */
  sendRequest: SendHop;
  /**
   * Like `sendRequest`, but ignores the run's abort signal: the response has the only copy of a rotated refresh token.
   */
  sendWithoutCancellation: SendHop;
  tokens: TokenStore;
  logins: LoginSettings;
  /** The collection root, the absolute path of the request, and the name of the selected environment. */
  source: { root: string; path: string; environment: string | undefined };
  /** For the refresh tokens that were supplied as secrets, keyed by token URL and token. */
  refreshChains: Map<string, RefreshChain>;
  /** Returns a variable that was supplied to the run, such as `$oauth2.<id>.refresh_token`. */
  getSecret(name: string): string | undefined;
  /** Adds `value` to the run's masker. */
  registerSecret(value: string): void;
  /** `path` is relative to the collection, and subject to the policy. */
  readFile(path: string): Buffer;
  /** Returns the value of `{{process.env.<name>}}`. */
  getProcessEnv(name: string): string | undefined;
  warnings: WarningCollector;
}

export interface Authorizer {
  /** Modifies the request once, before it is first sent. */
  prepareRequest?(request: Hop): void | Promise<void>;
  interceptHop?: InterceptHop;
}

/** The templates in `config` are expanded. */
export type AuthScheme<Config> = (config: Config, context: AuthContext) => Authorizer;
