import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import type { Credentials } from '../session/credentials.ts';
import type { LoginIdentity } from '../session/login.ts';
import { getTokenStorePath } from '../session/login-settings.ts';
import { acquireFileLock } from './store-lock.ts';

const STORE_VERSION = 1;

export interface StoredLogin extends LoginIdentity {
  credentials: Credentials;
}

/** Returns the stored logins by id. It needs no lock, because each write is an atomic rename. */
export function readLogins(stateDirectory: string): Map<string, StoredLogin> {
  const path = getTokenStorePath(stateDirectory);
  let content: { version?: unknown; logins?: unknown };
  try {
    content = Object(JSON.parse(new TextDecoder().decode(readFileSync(path))));
  } catch (error) {
    if (Object(error).code === 'ENOENT') return new Map();
    // The message of a `SyntaxError` quotes the input, which contains tokens.
    throw error instanceof SyntaxError ? createCorruptionError(path) : createAccessError(path, error);
  }
  const { version, logins } = content;
  if (typeof version === 'number' && version > STORE_VERSION) {
    const message = `The token store ${path} has version ${version}, and this Kennel reads version ${STORE_VERSION}`;
    throw new KennelError('TOKEN_STORE_UNUSABLE', message, { remedy: 'Upgrade Kennel.' });
  }
  if (version !== STORE_VERSION || !Array.isArray(logins) || !logins.every(isStoredLogin))
    throw createCorruptionError(path);
  return new Map(logins.map((login) => [login.id, login]));
}

/** Calls `modifyLogins` under a lock that excludes every other process, then stores its changes, even if it throws. */
export async function updateLogins<Result>(
  stateDirectory: string,
  modifyLogins: (logins: Map<string, StoredLogin>) => Result | Promise<Result>,
): Promise<Result> {
  const path = getTokenStorePath(stateDirectory);
  using _lock = await lockStore(path).catch((error: unknown) => {
    throw error instanceof KennelError ? error : createAccessError(path, error);
  });
  const logins = readLogins(stateDirectory);
  const previousText = serializeLogins(logins);
  try {
    return await modifyLogins(logins);
  } finally {
    const text = serializeLogins(logins);
    if (text !== previousText) writeStore(path, text);
  }
}

async function lockStore(path: string): Promise<Disposable> {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  return acquireFileLock(`${path}.lock`);
}

function serializeLogins(logins: Map<string, StoredLogin>): string {
  return `${JSON.stringify({ version: STORE_VERSION, logins: [...logins.values()] }, null, 2)}\n`;
}

/** Always creates a new file with mode 0600, whereas `writeFileAtomically` preserves the previous mode. */
function writeStore(path: string, text: string): void {
  const temporaryPath = `${path}.tmp`;
  try {
    rmSync(temporaryPath, { force: true });
    writeFileSync(temporaryPath, text, { flag: 'wx', mode: 0o600, flush: true });
    renameSync(temporaryPath, path);
  } catch (error) {
    throw createAccessError(path, error);
  }
}

function isStoredLogin(value: unknown): value is StoredLogin {
  const { id, collection, credentialsId, endpoint, clientId, scope, credentials } = Object(value);
  return [id, collection, credentialsId, endpoint, clientId, scope, credentials?.access_token].every(
    (field) => typeof field === 'string',
  );
}

function createCorruptionError(path: string): KennelError {
  return new KennelError('TOKEN_STORE_UNUSABLE', `The token store ${path} is corrupt, and was not modified`, {
    remedy: 'Repair the file, or delete it and run kennel login again for each collection.',
  });
}

function createAccessError(path: string, cause: unknown): KennelError {
  return new KennelError('TOKEN_STORE_UNUSABLE', `Cannot access the token store ${path}: ${Object(cause).message}`, {
    remedy: 'Check the permissions and the free space of its directory, or set XDG_STATE_HOME to another one.',
    cause,
  });
}
