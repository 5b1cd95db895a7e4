import { join } from 'node:path';
import type { Credentials } from './credentials.ts';

/** The token store settings and state that all requests of one run share. */
export interface LoginSettings {
  /** The directory of the token store. If undefined, logins are disabled. */
  stateDirectory: string | undefined;
  /** By login id. Concurrent requests share one refresh, and therefore also its failure. */
  pendingRefreshes: Map<string, Promise<Credentials>>;
  /** Masks `value` and restricts it to trusted hosts, in this run and in later runs of the runner. */
  confineSecret(value: string): void;
}

export function getTokenStorePath(stateDirectory: string): string {
  return join(stateDirectory, 'logins.json');
}
