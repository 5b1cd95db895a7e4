import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  type Collection,
  createFileCache,
  findCollectionRoot,
  openCollection,
  type RequestModel,
  resolveRequest,
} from '@kennel/bruno-format';
import {
  type AddressGuard,
  createAddressGuard,
  createHostAllowList,
  createHttpTransport,
  getPort,
  type HttpTransport,
} from '@kennel/bruno-transports';
import type { GrpcMethod } from '@kennel/bruno-transports/grpc';
import type { CurlExport } from './curl/export-curl.ts';
import type { DescribeOptions, Description } from './describe/collection.ts';
import { createProxySelectorFactory } from './http/proxy-selector.ts';
import type { CallOptions, Policy, RequestArguments, RunnerOptions, RunOptions } from './options.ts';
import { Approvals, createApproval } from './policy/approvals.ts';
import type { RequestResult, RunResult } from './results.ts';
import { type RunnerServices, withRunContext } from './run/context.ts';
import { findDeclaredHosts } from './run/declared-hosts.ts';
import { findDeclaredReferences } from './run/declared-references.ts';
import type { Download, DownloadOptions } from './run/download.ts';
import { joinToFolder, locateInCollection, scopeToFolder } from './run/locate.ts';
import type { LoginOptions } from './run/logins.ts';
import { runGroups } from './run/run-groups.ts';
import { runSingleRequest } from './run/run-single.ts';
import type { Login } from './session/login.ts';
import { getTokenStorePath } from './session/login-settings.ts';

const DEFAULT_POLICY: Policy = {
  allowPrivate: true,
  allowedHosts: [],
  allowSendRequest: true,
  insecureHosts: [],
  confineSecrets: false,
  scriptLimits: { computeMs: 60_000 },
};

export interface RequestOptions extends CallOptions {
  /** Returns the request that would be sent, without network access and without changing `session`. */
  dryRun?: boolean;
  /** If this is set and no environment is selected, an undefined variable is the error `E_ENV_REQUIRED`. */
  arguments?: RequestArguments;
}

/** Reuses connections and parsed files between runs. Each run reads the files that have changed. */
export interface Runner {
  open(path: string): Promise<Collection>;
  /**
   * Records the hosts that `collection` declares. Call it before an edit, so that a host that the edit adds is not
   * trusted.
   */
  cacheDeclaredHosts(collection: Collection): Promise<void>;
  /** Trusts none of the hosts in the collection at `root`. For a collection that the caller has created. */
  clearDeclaredHosts(root: string): void;
  runCollection(collection: string | Collection, options?: RunOptions): Promise<RunResult>;
  /** `request` is a path or a name in the collection, or a request model that has no file. */
  runRequest(
    collection: string | Collection,
    request: string | RequestModel,
    options?: RequestOptions,
  ): Promise<RequestResult>;
  /** Returns `request` as a curl command, with secrets as shell variables. It sends nothing and runs no script. */
  exportCurl(collection: string | Collection, request: string, options?: CallOptions): Promise<CurlExport>;
  /** Returns the JSON Schemas of each request's arguments and response. It runs no request or script. */
  describe(collection: string | Collection, options?: DescribeOptions): Promise<Description>;
  /** Returns a function that downloads the files of one document, such as an OpenAPI one, through the address guard. */
  createDownloader(options?: DownloadOptions): Promise<Download>;
  /** Lists the methods of the gRPC server at `url` by reflection, through the address guard. */
  fetchGrpcMethods(url: string, options?: DownloadOptions): Promise<GrpcMethod[]>;
  /** Returns the browser logins of a collection, or of the folder or request at a path in one. It sends nothing. */
  findLogins(target: string | Collection, options?: LoginOptions): Promise<Login[]>;
  close(): Promise<void>;
}

export function createRunner(options: RunnerOptions = {}): Runner {
  const policy = { ...DEFAULT_POLICY, ...options.policy };
  const openOptions = { cache: createFileCache(), linkRoots: policy.readableFolders };
  const allowed = createHostAllowList(policy.allowedHosts);
  // The hosts and the secret manager references of each collection, from when it was first opened.
  const declarationsByRoot = new Map<string, Set<string>>();
  const approvals = new Approvals();
  const guard = createAddressGuard({
    ...policy,
    isApproved: (host, port) => approvals.isGranted({ kind: 'private', host, port }),
  });
  const transports = new Map<string, Promise<HttpTransport>>();
  const services: RunnerServices = {
    options,
    policy,
    guard,
    approvals,
    refreshChains: new Map(),
    fetchedSecrets: new Map(),
    createProxySelector: createProxySelectorFactory(options, guard),
    isDeclared: ({ root }, key) => declarationsByRoot.get(root)?.has(key) ?? false,
    loginSecrets: new Map(),
    cacheDeclaredHosts,
    loadTransport: ({ client = 'bruno', http2 = false }) =>
      transports.getOrInsertComputed(`${client} ${http2}`, () => createTransport(guard, { client, http2 })),
    isHostTrusted: ({ root }, url) =>
      declarationsByRoot.get(root)?.has(url.hostname) ||
      allowed.has(url.hostname, getPort(url)) ||
      approvals.isGranted(createApproval('secrets', url)),
  };

  async function open(source: string | Collection): Promise<Collection> {
    const collection = typeof source === 'string' ? await openCollection(source, openOptions) : source;
    if (policy.confineSecrets && !declarationsByRoot.has(collection.root)) {
      const secretNames = [options.secrets, options.secretEnvNames, collection.dotEnv()].flatMap((names) =>
        Object.keys(names ?? {}),
      );
      const hasLogins = options.stateDirectory && existsSync(getTokenStorePath(options.stateDirectory));
      if (secretNames.length || options.secretsEnvFile || hasLogins) await cacheDeclaredHosts(collection);
    }
    return collection;
  }

  /** For a `target` inside a collection, opens that collection. `folder` is `target` relative to its root. */
  async function openEnclosingCollection(
    target: string | Collection,
  ): Promise<{ collection: Collection; folder: string }> {
    const location = typeof target === 'string' ? locateInCollection(target) : undefined;
    return { collection: await open(location?.root ?? target), folder: location?.relativePath ?? '' };
  }

  async function cacheDeclaredHosts(collection: Collection): Promise<void> {
    const { root } = collection;
    if (!policy.confineSecrets || declarationsByRoot.has(root)) return;
    const hosts = findDeclaredHosts(collection, options.processEnv ?? {});
    declarationsByRoot.set(
      root,
      options.secretsEnvFile ? hosts.union(findDeclaredReferences(collection, options)) : hosts,
    );
    // An enclosing collection also contains the requests of this one.
    const outer = findCollectionRoot(dirname(root));
    if (outer)
      await openCollection(outer, openOptions).then(cacheDeclaredHosts, () => declarationsByRoot.set(outer, new Set()));
  }

  return {
    open,
    cacheDeclaredHosts,
    clearDeclaredHosts: (root) => void declarationsByRoot.set(root, new Set()),
    async runCollection(target, call = {}) {
      const { collection, folder } = await openEnclosingCollection(target);
      return withRunContext(services, collection, call, (run) => runGroups(run, scopeToFolder(folder, call)));
    },
    async runRequest(target, request, call = {}) {
      const { collection, folder } = await openEnclosingCollection(target);
      const source =
        typeof request === 'string'
          ? resolveRequest(collection, joinToFolder(folder, request))
          : { path: '' as const, model: request };
      return withRunContext(services, collection, call, (run) => runSingleRequest(run, source));
    },
    async exportCurl(target, request, call = {}) {
      const { exportCurl } = await import('./curl/export-curl.ts');
      const { collection, folder } = await openEnclosingCollection(target);
      const source = resolveRequest(collection, joinToFolder(folder, request));
      return withRunContext(services, collection, { ...call, dryRun: true }, (run) => exportCurl(run, source));
    },
    async describe(target, call = {}) {
      const { describeCollection } = await import('./describe/collection.ts');
      const { collection, folder } = await openEnclosingCollection(target);
      return withRunContext(services, collection, call, (run) => describeCollection(run, scopeToFolder(folder, call)));
    },
    createDownloader: async (call = {}) => (await import('./run/download.ts')).createDownloader(services, call),
    fetchGrpcMethods: async (url, call = {}) =>
      (await import('./run/reflect.ts')).fetchGrpcMethods(services, url, call),
    async findLogins(target, call = {}) {
      const { findLogins } = await import('./run/logins.ts');
      const { collection, folder } = await openEnclosingCollection(target);
      return withRunContext(services, collection, call, (run) => findLogins(run, folder));
    },
    async close() {
      for (const transport of transports.values()) await (await transport).close();
    },
  };
}

async function createTransport(guard: AddressGuard, { client, http2 }: CallOptions): Promise<HttpTransport> {
  if (client === 'browser')
    return (await import('@kennel/bruno-transports/browser')).createBrowserTransport({ guard, http2 });
  if (http2) return (await import('@kennel/bruno-transports/http2')).createHttp2Transport({ guard });
  return createHttpTransport({ guard });
}

/**
 * Runs a collection, or a folder in one, once.
 *
 * @example
 * const run = await runCollection('./api', { environment: 'dev', variables: { password } });
 * if (!run.summary.ok) process.exitCode = 1;
 */
export async function runCollection(
  collection: string | Collection,
  options: RunnerOptions & RunOptions = {},
): Promise<RunResult> {
  const runner = createRunner(options);
  try {
    return await runner.runCollection(collection, options);
  } finally {
    await runner.close();
  }
}
