import { setMaxListeners } from 'node:events';
import { setLruEntry } from '@kennel/bruno-core';
import { type Collection, isSecretEnvVariable } from '@kennel/bruno-format';
import { createSandbox, type Sandbox } from '@kennel/bruno-sandbox';
import type { AddressGuard, HttpTransport } from '@kennel/bruno-transports';
import { toProcessEnvEntries } from '../arguments/variables.ts';
import type { SelectProxy } from '../http/proxy-selector.ts';
import type { CallOptions, Policy, RunnerOptions } from '../options.ts';
import type { PipelineServices } from '../pipeline/context.ts';
import type { Approvals } from '../policy/approvals.ts';
import { createFileFinder } from '../policy/readable-files.ts';
import { SecretConfinement } from '../secrets/confinement.ts';
import { Masker } from '../secrets/masker.ts';
import type { RefreshChain } from '../session/refresh-chain.ts';
import type { VariableSettings } from '../variables/group-variables.ts';
import { Scope } from '../variables/scope.ts';

/** Bounds the size of each run's masker in a long-lived server that refreshes tokens. */
const MAX_LOGIN_SECRETS = 48;

/** The state that a runner shares between its runs. */
export interface RunnerServices {
  options: RunnerOptions;
  policy: Policy;
  guard: AddressGuard;
  approvals: Approvals;
  /** Shared across runs, because a supplied refresh token may be single-use. */
  refreshChains: Map<string, RefreshChain>;
  /** The values from secret managers, least recently fetched first. */
  fetchedSecrets: Map<string, true>;
  createProxySelector(): SelectProxy;
  /** Returns whether `collection` named the secret manager reference `key` when it was first opened. */
  isDeclared(collection: Collection, key: string): boolean;
  /** The recently used tokens of stored logins. A session may still contain them in a later run. */
  loginSecrets: Map<string, true>;
  loadTransport(call: CallOptions): Promise<HttpTransport>;
  /** Returns whether the operator's secrets may be sent to the host of `url`. */
  isHostTrusted(collection: Collection, url: URL): boolean;
  cacheDeclaredHosts(collection: Collection): Promise<void>;
}

export interface RunContext extends PipelineServices, Pick<RunnerServices, 'policy' | 'guard'> {
  runner: RunnerServices;
  sandbox: Sandbox;
  /** Has only the secrets from the runner's options, `.env`, secret managers and logins; none from the call or a script. */
  operatorSecrets: Masker;
  variableSettings: VariableSettings;
}

/** Creates the context of one run, with the settings of each layer, and closes its sandbox after `callback`. */
export async function withRunContext<Result>(
  services: RunnerServices,
  collection: Collection,
  call: RunContext['call'],
  callback: (run: RunContext) => Promise<Result>,
): Promise<Result> {
  const { options, policy, guard, approvals, refreshChains } = services;
  const { name, root, config } = collection;
  const { dryRun, cookieJar, stream, websocket, globalVariables } = call;
  const transport = await services.loadTransport(call);
  const suppliedEnv = [...Object.entries(options.processEnv ?? {}), ...toProcessEnvEntries(call.arguments)].filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  const dotEnv = collection.dotEnv();
  const processEnv = new Scope([...suppliedEnv, ...Object.entries(dotEnv)]);
  const [masker, operatorSecrets] = [new Masker(), new Masker()];
  const addOperatorSecret = (secret: string): void => {
    masker.addSecret(secret);
    operatorSecrets.addSecret(secret);
  };
  for (const secret of [
    ...listOperatorSecrets(options, dotEnv),
    ...services.fetchedSecrets.keys(),
    ...services.loginSecrets.keys(),
  ])
    addOperatorSecret(secret);
  const confinement = new SecretConfinement(
    operatorSecrets,
    (url) => !policy.confineSecrets || services.isHostTrusted(collection, url),
  );
  const findFile = createFileFinder(collection, policy);

  // Each pending request adds a listener, so the run derives a signal that has no listener limit.
  const signal = call.signal && AbortSignal.any([call.signal]);
  if (signal) setMaxListeners(0, signal);

  const sandbox = createSandbox({
    mode: options.sandbox ?? 'safe',
    thread: options.scriptThread ?? 'worker',
    processEnv: Object.fromEntries(suppliedEnv),
    secretFiles: policy.secretFiles,
  });
  const network = { transport, confinement, masker, findFile, dryRun, signal };
  try {
    return await callback({
      runner: services,
      collection,
      call: { ...call, signal },
      policy,
      guard,
      approvals,
      refreshChains,
      logins: {
        stateDirectory: options.stateDirectory,
        pendingRefreshes: new Map(),
        confineSecret(secret) {
          setLruEntry(services.loginSecrets, secret, true, MAX_LOGIN_SECRETS);
          addOperatorSecret(secret);
        },
      },
      sandbox,
      masker,
      operatorSecrets,
      confinement,
      findFile,
      variableSettings: { collection, masker, processEnv, secrets: options.secrets, globalVariables },
      httpSettings: { ...network, config, options, policy, cookieJar, selectProxy: services.createProxySelector() },
      protocolSettings: { ...network, collection, guard, stream, websocket, timeoutMs: options.timeoutMs },
      scriptSettings: {
        sandbox,
        masker,
        signal,
        collection: { name, root, additionalContextRoots: config.scripts?.additionalContextRoots ?? [] },
        limits: policy.scriptLimits,
        allowSendRequest: policy.allowSendRequest,
      },
      startTime: performance.now(),
    });
  } finally {
    await sandbox.close();
  }
}

/** Returns a copy of `run` whose requests and scripts ignore the call's `signal`. */
export function withoutSignal(run: RunContext): RunContext {
  return {
    ...run,
    call: { ...run.call, signal: undefined },
    httpSettings: { ...run.httpSettings, signal: undefined },
    protocolSettings: { ...run.protocolSettings, signal: undefined },
    scriptSettings: { ...run.scriptSettings, signal: undefined },
  };
}

function listOperatorSecrets(
  { secrets = {}, secretEnvNames = [], processEnv }: RunnerOptions,
  dotEnv: Record<string, string>,
): string[] {
  const secretEnv = secretEnvNames.map((name) => [name, processEnv?.[name] ?? ''] as const);
  return [
    ...Object.values(secrets),
    ...[...Object.entries(dotEnv), ...secretEnv].flatMap(([name, value]) =>
      isSecretEnvVariable(name, value) ? value : [],
    ),
  ];
}
