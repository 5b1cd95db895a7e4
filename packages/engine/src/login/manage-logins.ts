import type { StoredLogin } from '../auth/login-store.ts';
import type { LoginIdentity } from '../session/login.ts';

export interface LoginStatus extends LoginIdentity {
  /** The expiry time of the access token, if the server specified one. */
  expiresAt?: Date;
  hasRefreshToken: boolean;
}

/** Lists the logins in the token store of `stateDirectory`, without their tokens. */
export async function listLogins(stateDirectory: string): Promise<LoginStatus[]> {
  const { readLogins } = await import('../auth/login-store.ts');
  return Array.from(readLogins(stateDirectory).values(), toLoginStatus);
}

/** Deletes the logins with the given `ids` from the token store. The server is not asked to revoke their tokens. */
export async function removeLogins(stateDirectory: string, ids: readonly string[]): Promise<void> {
  const { updateLogins } = await import('../auth/login-store.ts');
  await updateLogins(stateDirectory, (logins) => {
    for (const id of ids) logins.delete(id);
  });
}

function toLoginStatus({ credentials: { expires_at, refresh_token }, ...identity }: StoredLogin): LoginStatus {
  return {
    ...identity,
    expiresAt: typeof expires_at === 'number' ? new Date(expires_at) : undefined,
    hasRefreshToken: typeof refresh_token === 'string',
  };
}
