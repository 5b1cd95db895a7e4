import { execFile } from 'node:child_process';
import { homedir } from 'node:os';
import { promisify } from 'node:util';
import { KennelError } from '@kennel/bruno-core';
import type { ManagerContext } from './manager.ts';

const PROGRAM_TIMEOUT_MS = 30_000;

/** Runs the client credentials grant with `CLIENT_ID` and `CLIENT_SECRET`, and returns the authorization header. */
export async function authorizeClient(
  context: ManagerContext,
  tokenUrl: URL,
  parameters: Record<string, string>,
): Promise<Record<string, string>> {
  const { settings, requestJson } = context;
  const form = new URLSearchParams({
    grant_type: 'client_credentials',
    client_id: settings.requireValue('CLIENT_ID'),
    client_secret: settings.requireCredential('CLIENT_SECRET'),
    ...parameters,
  });
  const headers = { 'Content-Type': 'application/x-www-form-urlencoded' };
  const body = await requestJson<{ access_token?: string }>(tokenUrl, { method: 'POST', headers, body: `${form}` });
  return createBearerHeader(context, body.access_token);
}

export function createBearerHeader(context: ManagerContext, token: string | undefined): Record<string, string> {
  return { Authorization: `Bearer ${requireToken(context, token)}` };
}

/** Masks the `token` of a login response, and throws if there is none. */
export function requireToken({ registerSecret }: ManagerContext, token: string | undefined): string {
  if (!token) throw new Error('the login returned no token');
  registerSecret(token);
  return token;
}

/** Runs a provider's command line, and parses its JSON output. `remedy` is for its failure. */
export async function runCredentialProgram<Output>(
  { systemEnv }: ManagerContext,
  [program, ...args]: [string, ...string[]],
  remedy: string,
): Promise<Output> {
  // Windows searches `cwd` for the program, so it must not be the collection's directory.
  const options = { env: systemEnv, cwd: homedir(), timeout: PROGRAM_TIMEOUT_MS, windowsHide: true };
  try {
    const { stdout } = await promisify(execFile)(program, args, options);
    return JSON.parse(stdout);
  } catch (error) {
    // The message of `error` is omitted, because it may quote the standard output.
    const { code, stderr = '' } = error as { code?: unknown; stderr?: string };
    const cause = code === 'ENOENT' ? 'it is not installed' : stderr.trim().split('\n')[0] || 'it printed no JSON';
    throw new KennelError('SECRET_FETCH_FAILED', `${program} supplied no credentials: ${cause}`, { remedy });
  }
}
