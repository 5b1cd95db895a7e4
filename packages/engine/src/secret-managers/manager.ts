import type { RedirectRules } from '../http/redirects.ts';
import type { ManagerSettings } from './settings.ts';

interface JsonRequest extends Pick<RedirectRules, 'forwardsCredentialsOn307'> {
  method?: 'GET' | 'POST';
  headers?: Record<string, string>;
  body?: string;
}

export interface ManagerContext {
  settings: ManagerSettings;
  /** The environment of the process, for the providers' own variables and programs. */
  systemEnv: Record<string, string | undefined>;
  /** Returns the parsed response body. Throws unless the status is 2xx and the body is a JSON object. */
  requestJson<Body>(url: URL, request?: JsonRequest): Promise<Body>;
  /** Adds a credential of the manager to the run's masker. */
  registerSecret(value: string): void;
}

export interface FetchedSecret {
  value: unknown;
  /** The errors of the listed secrets that could not be read, by key. */
  failures?: Map<string, unknown>;
}

interface SecretManager {
  /** Returns the URL that `reference` is read from. Throws if `reference` or a setting is invalid. */
  resolveUrl(reference: string): URL;
  /** Authenticates, and returns a function that fetches one reference. */
  connect(): Promise<(reference: string) => Promise<FetchedSecret>>;
}

export type CreateSecretManager = (context: ManagerContext) => SecretManager;
