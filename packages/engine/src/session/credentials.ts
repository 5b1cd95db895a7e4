/** A token response, with `created_at` in milliseconds, and `expires_at` if it has `expires_in`. */
export type Credentials = Record<string, unknown>;

export function hasExpired({ expires_in, expires_at }: Credentials, marginMs = 0): boolean {
  return expires_in !== undefined && typeof expires_at === 'number' && Date.now() + marginMs >= expires_at;
}
