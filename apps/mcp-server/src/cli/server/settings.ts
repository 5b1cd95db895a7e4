import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { resolveRealPath } from '@kennel/bruno-format';
import type { ServerSettings } from '../../context/settings.ts';
import { TOOLSETS, type Toolset } from '../../mcp/tool.ts';
import { createUsageError, type Flag, type FlagValues } from '../command.ts';
import { requireFile } from '../files.ts';
import {
  createNetworkPolicy,
  parseSandboxMode,
  readOperatorSecrets,
  SHARED_FLAGS,
  splitCommaList,
} from '../shared-flags.ts';
import { findStateDirectory } from '../state-directory.ts';

export const SERVER_FLAGS = {
  ...SHARED_FLAGS,
  'allow-send-request': { type: 'boolean', help: 'Let scripts use bru.sendRequest and axios' },
  'pass-env': {
    type: 'strings',
    value: 'NAME',
    help: 'Let {{process.env.NAME}} see this variable, as a secret (repeatable)',
  },
  toolsets: { type: 'strings', value: 'A,B', help: `Serve only these tools: ${TOOLSETS.join(', ')}` },
  'read-only': { type: 'boolean', help: 'As --toolsets read. With --collection: only GET, HEAD and OPTIONS' },
  collection: { type: 'string', value: 'DIR', help: 'Serve each request of this collection as a tool' },
  bru: { type: 'string', value: 'FILE', help: 'Serve this one request as a tool' },
  prefix: { type: 'string', value: 'NAME', help: 'Start the names of those tools with NAME_' },
  name: { type: 'string', value: 'NAME', help: 'With --bru: the whole name of the tool' },
  tags: { type: 'strings', value: 'A,B', help: 'With --collection: only requests with one of these tags' },
} as const satisfies Record<string, Flag>;

export type ServerFlags = FlagValues<typeof SERVER_FLAGS>;

/**
 * Under MCP the caller is untrusted, so the policy denies everything that the flags and process variables do not allow.
 */
export async function createServerSettings(flags: ServerFlags, paths: string[]): Promise<ServerSettings> {
  const env = { ...process.env };
  const directories = paths.map(resolveDirectory);
  const secretsEnvFile = flags['secrets-env-file'];
  const passedNames = splitCommaList(...(flags['pass-env'] ?? []));
  const uploadDirectories = splitCommaList(env.BRUNO_UPLOAD_DIRS?.replaceAll(delimiter, ','))
    .filter(existsSync)
    .map(resolveDirectory);
  return {
    directories,
    environment: flags.env,
    workspacePath: env.BRUNO_WORKSPACE_PATH,
    runner: {
      policy: {
        allowPrivate: false,
        ...createNetworkPolicy(flags),
        allowSendRequest: flags['allow-send-request'] ?? false,
        proxyHosts: splitCommaList(env.BRUNO_PROXY_HOSTS),
        insecureHosts: splitCommaList(env.BRUNO_INSECURE_TLS_HOSTS),
        readableFolders: [...directories, ...uploadDirectories],
        secretFiles: [flags['secrets-file'], secretsEnvFile].flatMap((path) =>
          path ? resolveRealPath(resolve(path)) : [],
        ),
        confineSecrets: true,
        defaultTimeoutMs: 30_000,
        scriptLimits: { computeMs: 5_000, totalMs: 60_000 },
        maxRows: 1_000,
      },
      sandbox: parseSandboxMode(flags.sandbox),
      processEnv: Object.fromEntries(
        [...Object.keys(env).filter((name) => name.startsWith('MCP_VAR_')), ...passedNames].map((name) => [
          name,
          process.env[name],
        ]),
      ),
      secretEnvNames: passedNames,
      secrets: await readOperatorSecrets(flags['secrets-file']),
      secretsEnvFile: secretsEnvFile && resolve(requireFile(secretsEnvFile, 'ENVIRONMENT_NOT_FOUND')),
      proxyEnv: env,
      systemEnv: env,
      noProxy: flags.noproxy,
      tls: { insecure: flags.insecure },
      stateDirectory: findStateDirectory(),
      timeoutMs: flags.timeout,
    },
  };
}

export function selectToolsets(flags: ServerFlags): Toolset[] {
  const names = flags.toolsets ? splitCommaList(...flags.toolsets) : [...TOOLSETS];
  const unknown = names.find((name) => !TOOLSETS.includes(name as Toolset));
  if (unknown) throw createUsageError(`Unknown toolset "${unknown}"`, { candidates: [...TOOLSETS] });
  return flags['read-only'] ? ['read'] : (names as Toolset[]);
}

function resolveDirectory(path: string): string {
  if (existsSync(path)) return resolveRealPath(path);
  throw new KennelError('NOT_FOUND', `"${path}" is neither a command nor a directory`, {
    remedy: 'See kennel --help.',
  });
}
