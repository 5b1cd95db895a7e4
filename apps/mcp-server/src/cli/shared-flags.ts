import type { Policy } from '@kennel/bruno-engine';
import { createUsageError, type Flag, type FlagValues } from './command.ts';
import { requireFile } from './files.ts';
import { readSecretsFile } from './secrets-file.ts';

const SECRET_PREFIX = 'BRUNO_SECRET_';

/** The flags common to the server and `kennel run`. */
export const SHARED_FLAGS = {
  env: { type: 'string', value: 'NAME', help: 'The environment to use' },
  timeout: { type: 'number', value: 'MS', help: "A timeout for every request, over the request's own" },
  insecure: { type: 'boolean', alias: 'k', help: 'Do not check TLS certificates' },
  'allow-host': {
    type: 'strings',
    value: 'HOST',
    help: 'Allow a private or reserved name, address or CIDR range (repeatable)',
  },
  'max-response-mb': { type: 'number', value: 'MB', help: 'The largest response, after decompression (default 256)' },
  'secrets-file': { type: 'string', value: 'FILE', help: 'Values for secret variables, as NAME=value lines or JSON' },
  'secrets-env-file': {
    type: 'string',
    value: 'FILE',
    help: 'Addresses and credentials of secret managers, as dotenv',
  },
  noproxy: { type: 'boolean', help: 'Use no proxy' },
  sandbox: { type: 'string', value: 'MODE', help: 'safe (default), or developer: scripts get Node, and no isolation' },
} as const satisfies Record<string, Flag>;

export function splitCommaList(...values: (string | undefined)[]): string[] {
  return values
    .flatMap((value) => value?.split(',') ?? [])
    .map((entry) => entry.trim())
    .filter(Boolean);
}

export function createNetworkPolicy(flags: FlagValues<typeof SHARED_FLAGS>): Partial<Policy> {
  const megabytes = flags['max-response-mb'];
  return {
    allowedHosts: splitCommaList(...(flags['allow-host'] ?? []), process.env.BRUNO_SSRF_ALLOWLIST),
    dnsTimeoutMs: Number(process.env.BRUNO_DNS_TIMEOUT_MS) || undefined,
    maxResponseBytes: megabytes ? Math.round(megabytes * 1024 * 1024) : undefined,
  };
}

export function parseSandboxMode(mode = 'safe'): 'safe' | 'developer' {
  if (mode === 'safe' || mode === 'developer') return mode;
  throw createUsageError(`Unknown --sandbox "${mode}"`, { candidates: ['safe', 'developer'] });
}

/** Reads the secrets in `file`. `BRUNO_SECRET_<name>` variables override them. */
export async function readOperatorSecrets(file: string | undefined): Promise<Record<string, string>> {
  const fromFile = file ? readSecretsFile(requireFile(file)) : {};
  const fromProcess = Object.entries(process.env).filter(([name]) => name.startsWith(SECRET_PREFIX));
  return Object.fromEntries(
    [...Object.entries(fromFile), ...fromProcess].map(([name, value]) => [
      name.replace(SECRET_PREFIX, ''),
      String(value),
    ]),
  );
}
