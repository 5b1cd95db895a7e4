import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { type Row, type RunnerOptions, type RunOptions, readRows, type TlsSettings } from '@kennel/bruno-engine';
import { createUsageError } from '../command.ts';
import { readJsonFile, requireFile } from '../files.ts';
import { createNetworkPolicy, parseSandboxMode, readOperatorSecrets, splitCommaList } from '../shared-flags.ts';
import { findStateDirectory } from '../state-directory.ts';
import type { RunFlags } from './flags.ts';

const UNSUPPORTED_FLAGS: Partial<Record<keyof RunFlags, string>> = {
  'experimental-cache-modules': 'Leave it out, and keep shared state in variables.',
};

export async function createRunnerOptions(flags: RunFlags): Promise<RunnerOptions> {
  for (const [name, remedy] of Object.entries(UNSUPPORTED_FLAGS)) {
    if (flags[name as keyof RunFlags]) throw createUsageError(`--${name} is not supported`, { remedy });
  }
  const env = { ...process.env };
  return {
    policy: createNetworkPolicy(flags),
    sandbox: parseSandboxMode(flags.sandbox),
    scriptThread: 'auto',
    processEnv: env,
    proxyEnv: env,
    systemEnv: env,
    secretsEnvFile: flags['secrets-env-file'],
    noProxy: flags.noproxy,
    secrets: await readOperatorSecrets(flags['secrets-file']),
    timeoutMs: flags.timeout,
    tls: createTlsSettings(flags),
    stateDirectory: findStateDirectory(),
  };
}

export async function createRunOptions(flags: RunFlags): Promise<RunOptions> {
  const data = await readDataRows(flags);
  const iterations = flags['iteration-count'];
  if (iterations !== undefined && !(Number.isInteger(iterations) && iterations > 0))
    throw createUsageError('--iteration-count takes a whole number above 0');
  return {
    environment: flags.env || undefined,
    environmentFile: flags['env-file'] && resolve(requireFile(flags['env-file'], 'ENVIRONMENT_NOT_FOUND')),
    globalEnvironment: flags['global-env'],
    workspacePath: flags['workspace-path'] && requireFile(flags['workspace-path'], 'WORKSPACE_NOT_FOUND'),
    variables: parseOverrides('--env-var', flags['env-var']),
    globalVariables: parseOverrides('--global-env-var', flags['global-env-var']),
    persistVariables: flags['persist-vars'],
    tags: splitCommaList(...(flags.tags ?? [])),
    excludeTags: splitCommaList(...(flags['exclude-tags'] ?? [])),
    testsOnly: flags['tests-only'],
    skipUnparsable: true,
    shard: flags.shard === undefined ? undefined : parseShard(flags.shard),
    prerequisites: flags.prerequisites,
    retries: flags.retries,
    bail: flags.bail,
    delayMs: flags.delay,
    cookieJar: !flags['disable-cookies'],
    data,
    iterations,
    shareRowState: true,
    // Without iterations, `--parallel` is a no-op in `bru`.
    parallel: flags.parallel && (data?.length ?? iterations ?? 1) > 1,
    maxConcurrency: 256,
    http2: flags.http2,
    ...((flags.client ?? flags.stream ?? flags.websocket) !== undefined &&
      (await import('./protocol-options.ts')).parseProtocolOptions(flags)),
  };
}

function parseOverrides(flag: string, pairs: string[] = []): Record<string, string> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const separator = pair.indexOf('=');
      if (separator > 0) return [pair.slice(0, separator), pair.slice(separator + 1)];
      // The message omits `pair`, which may be a secret value without its name.
      throw new KennelError('INVALID_OVERRIDE', `${flag} takes name=value`);
    }),
  );
}

function parseShard(text: string): RunOptions['shard'] {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw createUsageError(`--shard takes I/N with I from 1 to N, not "${text}"`);
}

/** As in `bru`, with both files the JSON file determines the row count, and its fields override the CSV fields. */
async function readDataRows({
  'csv-file-path': csvPath,
  'json-file-path': jsonPath,
}: RunFlags): Promise<Row[] | undefined> {
  const csv = csvPath ? await readRows(requireFile(csvPath, 'CSV_NOT_FOUND'), 'csv') : undefined;
  const json = jsonPath ? await readRows(requireFile(jsonPath, 'JSON_NOT_FOUND'), 'json') : undefined;
  return json?.map((row, index) => ({ ...csv?.[index], ...row })) ?? csv;
}

function createTlsSettings(flags: RunFlags): TlsSettings {
  const config = flags['client-cert-config'] ? readJsonFile(flags['client-cert-config']) : {};
  return {
    insecure: flags.insecure,
    ca: flags.cacert && !flags.insecure ? readTrustedCertificates(flags.cacert, flags['ignore-truststore']) : undefined,
    onlyCa: flags['ignore-truststore'],
    clientCertificates: config.enabled && Array.isArray(config.certs) ? config.certs : [],
  };
}

// Node ignores `NODE_EXTRA_CA_CERTS` for a connection that sets the `ca` option.
function readTrustedCertificates(path: string, ignoreTruststore = false): string {
  const extraCaFile = process.env.NODE_EXTRA_CA_CERTS;
  const files = [
    requireFile(path),
    ...(!ignoreTruststore && extraCaFile && existsSync(extraCaFile) ? [extraCaFile] : []),
  ];
  return files.map((file) => readFileSync(file, 'utf8')).join('\n');
}
