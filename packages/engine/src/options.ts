import type { ClientCertificate } from '@kennel/bruno-format';
import type { SandboxOptions, ScriptLimits } from '@kennel/bruno-sandbox';
import type { GroupResult, RequestResult, RunEvent, RunResult } from './results.ts';
import type { Login } from './session/login.ts';
import type { Session } from './session/session.ts';
import type { ResponseValidator } from './validators.ts';

/** The permissions and limits of a runner. The defaults are for a trusted collection. */
export interface Policy {
  /** Whether loopback and private addresses are allowed without an entry in `allowedHosts`. */
  allowPrivate: boolean;
  /** Names, addresses and CIDR ranges that may be reached although they are private or reserved. */
  allowedHosts: readonly string[];
  dnsTimeoutMs?: number;
  /** Whether scripts may use `bru.sendRequest` and `axios`. */
  allowSendRequest: boolean;
  /** The hosts for which the collection's proxy is used. Default: all. */
  proxyHosts?: readonly string[];
  /** Hosts whose certificates are not checked. */
  insecureHosts: readonly string[];
  /**
   * Directories, besides the collection, from which files other than dot-files may be read. Default: no restriction.
   */
  readableFolders?: readonly string[];
  /** The real paths of files with credentials, which may not be read although they are in a readable directory. */
  secretFiles?: readonly string[];
  /** Send `secrets` and `.env` values only to hosts that the collection named when it was first opened. */
  confineSecrets: boolean;
  /** The timeout of a request that has no timeout setting. */
  defaultTimeoutMs?: number;
  /** For a request without a timeout: the maximum time without a byte sent or received. Default: 5 minutes. */
  inactivityTimeoutMs?: number;
  scriptLimits: ScriptLimits;
  maxResponseBytes?: number;
  maxRows?: number;
}

export interface TlsSettings {
  insecure?: boolean;
  /** PEM certificates to trust. */
  ca?: string;
  /** Trusts only the certificates in `ca`, without the default root certificates. */
  onlyCa?: boolean;
  /** Matched after the collection's client certificates. */
  clientCertificates?: ClientCertificate[];
}

/** Settings that apply to every run of a runner. */
export interface RunnerOptions {
  policy?: Partial<Policy>;
  sandbox?: 'safe' | 'developer';
  /**
   * `inline` starts sooner but blocks this thread. `auto` is `inline` except for a script with a loop. Default:
   * `worker`.
   */
  scriptThread?: SandboxOptions['thread'];
  /** The values of `{{process.env.X}}`. The collection's `.env` overrides them. Default: none. */
  processEnv?: Record<string, string | undefined>;
  /** The names in `processEnv` whose values are secret. */
  secretEnvNames?: readonly string[];
  /** Values for secret variables, by name. */
  secrets?: Record<string, string>;
  /** The source of `http_proxy`, `https_proxy` and `no_proxy`. */
  proxyEnv?: Record<string, string | undefined>;
  /**
   * The environment of the process. If it is set, the runner follows the operating system's proxy settings, and secret
   * managers may use the `az` and `aws` logins.
   */
  systemEnv?: Record<string, string | undefined>;
  /** A dotenv file with the address and credentials of each secret manager, relative to the collection. */
  secretsEnvFile?: string;
  /** Disables the proxies of the collection, of `proxyEnv` and of the operating system. */
  noProxy?: boolean;
  tls?: TlsSettings;
  /** The directory of the token store, for browser logins. Default: none, so no login is stored or used. */
  stateDirectory?: string;
  /** Overrides the timeout of every request. */
  timeoutMs?: number;
}

export interface EnvironmentOptions {
  environment?: string;
  /** A `.json`, `.bru` or `.yml` file. If `environment` is also set, its variables take precedence. */
  environmentFile?: string;
  globalEnvironment?: string;
  workspacePath?: string;
}

export type Row = Record<string, unknown>;

export interface DataOptions {
  /** The data rows: one iteration per row, with the row's fields as variables. */
  data?: Row[];
  /** The path of a CSV or JSON file with the rows for `data`. */
  dataFile?: string;
}

/** An isolated part of a run. Groups share no variable, cookie or token. */
export interface GroupOptions extends DataOptions {
  name?: string;
  /** The requests and folders to run, in order. Duplicates run again. Default: all. */
  requests?: string[];
  environment?: string;
  /** Overrides the run's `variables`. */
  variables?: Record<string, unknown>;
  /** Runs the group's requests concurrently. */
  parallel?: boolean;
  /**
   * Blocks the group until `group` has completed `requestsCompleted` requests (default 1). Requires `parallel` on the
   * run.
   */
  startAfter?: { group: string; requestsCompleted?: number };
}

/** The limits at which a stream is stopped. */
export interface StreamBounds {
  /** The maximum number of received messages. */
  maxMessages?: number;
  maxDurationMs?: number;
  /** The maximum time without a received message, after the first message and after all are sent. 0 disables it. */
  idleTimeoutMs?: number;
  /** The delay between sent messages. */
  sendIntervalMs?: number;
  maxTranscriptBytes?: number;
}

export interface WebSocketBounds extends StreamBounds {
  /** Whether results include frame payloads. Scripts always receive them. */
  includePayloads?: boolean;
  /** The maximum size of each payload in a result. */
  maxFrameBytes?: number;
  /** Responds to the pings of engine.io, the transport of socket.io. */
  engineIoKeepalive?: boolean;
}

/** A permission that the policy denies and that the user can grant. */
export interface Approval {
  /**
   * `private`: to connect to a private address. `secrets`: to send the operator's secrets to an undeclared host.
   * `reference`: to fetch an undeclared `reference` from the secret manager at `host`.
   */
  kind: 'private' | 'secrets' | 'reference';
  host: string;
  port: number;
  /** The provider type and the reference, separated by a space. */
  reference?: string;
}

type Scalar = string | number | boolean;

/** The arguments of one request. Each value is encoded for its position, and is never expanded as a template. */
export interface RequestArguments {
  /** Overrides the variables of the files and the session. Also available as `process.env.MCP_VAR_<NAME>`. */
  vars?: Record<string, Scalar>;
  /** The values of the URL's `:name` path parameters. */
  params?: Record<string, Scalar>;
  /** Overrides the URL's query parameters. An array repeats a name, and `null` removes it. */
  query?: Record<string, Scalar | Scalar[] | null>;
  /** Is merged into the saved JSON, GraphQL variables or form fields, and replaces a text body. */
  body?: unknown;
}

/** The options that `runRequest` and `runCollection` share. */
export interface CallOptions extends EnvironmentOptions {
  /** Overrides the variables of the environment and the session. */
  variables?: Record<string, unknown>;
  globalVariables?: Record<string, unknown>;
  /** The initial state. Each group or row receives a copy; a run without them updates this object. */
  session?: Session;
  /** Whether cookies are stored and sent. Default: true. */
  cookieJar?: boolean;
  /** Whether results include bodies. Default: true. */
  keepBodies?: boolean;
  /** Whether a binary response has `bytes`, which stay in memory. Default: false. */
  keepBinaryBodies?: boolean;
  /** `browser` sends HTTP requests with a browser's headers and ciphers, over HTTP/2 where the server offers it. */
  client?: 'bruno' | 'browser';
  /** Send HTTP requests over HTTP/2: negotiated over TLS, with prior knowledge otherwise. */
  http2?: boolean;
  websocket?: WebSocketBounds;
  /** The limits for event streams and gRPC streams. */
  stream?: StreamBounds;
  /** Each validator receives every HTTP exchange. */
  validators?: ResponseValidator[];
  /**
   * Called before any script or request, if the requests name hosts that need approval. The approvals that it
   * returns are valid for the lifetime of the runner. If it throws, the call rejects.
   */
  approve?(needed: Approval[]): Approval[] | Promise<Approval[]>;
  /**
   * Called before any script or request, for each browser login that the requests need and that is not stored. If it
   * throws, the call rejects.
   */
  requestLogin?(login: Login): Promise<void>;
  signal?: AbortSignal;
}

/** The fields of a `RunResult` that `rerunFailed` reads. */
export interface PreviousRun extends Pick<RunResult, 'shard'> {
  groups: (Pick<GroupResult, 'index' | 'planIndex'> &
    Partial<Pick<GroupResult, 'missingRequests'>> & {
      error?: unknown;
      results: Pick<RequestResult, 'path' | 'outcome' | 'uncheckedError' | 'skipReason'>[];
    })[];
  parseFailures?: { path: string }[];
}

export interface RunOptions extends CallOptions, DataOptions {
  requests?: string[];
  /** Requests and folders, relative to the collection's root, that run first in each group, row and shard. */
  setup?: string[];
  /** Requests and folders that run last in each started group, also after a failure, `bail` or an abort of `signal`. */
  teardown?: string[];
  /** Adds the requests that set variables which the selection reads and no scope defines. */
  prerequisites?: boolean;
  /**
   * Replaces the selection with the requests that failed or did not start in this run, which must have had the same
   * groups and rows. `prerequisites` defaults to true.
   */
  rerunFailed?: PreviousRun;
  /** The maximum number of repetitions of a failed request whose traffic had no side effect. At most 10. */
  retries?: number;
  /** Whether a folder in `requests` includes its subfolders. Default: true. */
  recursive?: boolean;
  /** Runs the other requests if one in `requests` does not parse. The run fails in both cases. */
  skipUnparsable?: boolean;
  tags?: string[];
  excludeTags?: string[];
  /** Selects only the requests that have a test or an assertion in their own file. */
  testsOnly?: boolean;
  groups?: GroupOptions[];
  /** The number of iterations, if there are no data rows. */
  iterations?: number;
  /** Each row inherits the final state of the previous row, as in `bru run`. */
  shareRowState?: boolean;
  /** Runs groups and rows concurrently or, if there are none, the requests. */
  parallel?: boolean;
  /** The maximum number of concurrent requests. 0 is unlimited. */
  maxConcurrency?: number;
  /** Stop at the first failure. */
  bail?: boolean;
  /** The delay between sequential requests. */
  delayMs?: number;
  /** Runs shard `index` (from 1) of `count`. Rows are sharded if there are any, and otherwise top-level folders. */
  shard?: { index: number; count: number };
  /** The names of the variables to include in `capturedVariables`, if a script sets them. */
  captureVariables?: string[];
  /** After the run, writes the variables that scripts changed to their files, except those that contain a secret. */
  persistVariables?: boolean;
  /**
   * A listener that throws or rejects causes one `LISTENER_FAILED` warning, and still receives later events.
   * Only the promise that it returns for `run-end` is awaited.
   */
  onEvent?: (event: RunEvent) => unknown;
}
