import type { LoginIdentity, LoginStatus } from '@kennel/bruno-engine';
import { escapeTerminalText } from '@kennel/bruno-reporters';

export function printLine(text: string): void {
  process.stdout.write(`${escapeTerminalText(text, '')}\n`);
}

export function formatLogin({ endpoint, clientId, scope, credentialsId }: LoginIdentity): string {
  return `${endpoint} (credential "${credentialsId}", client "${clientId}"${scope && `, scope "${scope}"`})`;
}

export function formatLoginStatus(status: LoginStatus): string {
  const { collection, expiresAt, hasRefreshToken } = status;
  const expiry = expiresAt
    ? `${expiresAt.getTime() > Date.now() ? 'expires' : 'expired'} at ${expiresAt.toISOString()}`
    : 'has no expiry time';
  const refresh = hasRefreshToken ? 'A refresh token is stored.' : 'There is no refresh token.';
  return `${collection}: ${formatLogin(status)}\n  The access token ${expiry}. ${refresh}`;
}
