/** The public types. Their values cross a thread or process boundary, so they must be serializable. */
import type { ErrorCode, SourceLocation } from '@kennel/bruno-core';

export type Phase = 'pre-request' | 'post-response' | 'tests';

/** The script of a collection, a folder or a request. `line` is the number of its first line in `file`. */
export interface ScriptSource {
  code: string;
  file: string;
  line: number;
}

export interface ScriptRequest {
  name: string;
  method: string;
  url: string;
  /** Keys keep their original letter case. A `null` value suppresses a default header. */
  headers: Record<string, unknown>;
  disabledHeaders: { name: string; value: string }[];
  /** A string, a `Uint8Array`, form fields, `{query, variables}`, or any value that a script set. */
  body: unknown;
  pathParams: { name: string; value: string; type: string; enabled: boolean }[];
  tags: string[];
  /** The return value of `req.getAuthMode()` when the headers do not determine the mode. */
  authMode: string;
  timeout?: number;
  maxRedirects?: number;
  deletedHeaders: string[];
  parseResponseJson: boolean;
  grpc?: GrpcView;
}

export interface GrpcMessage {
  data: unknown;
  timestamp: number;
}

/** The fields of `bru.grpc` that are not derived from the request or the response. */
export interface GrpcView {
  methodType?: string;
  protoPath?: string;
  /** Whether the call has started, which makes the request metadata read-only. */
  started?: boolean;
  sent: GrpcMessage[];
  received: GrpcMessage[];
  /** The gRPC message that triggered the hook. */
  sending?: GrpcMessage;
  receiving?: GrpcMessage;
}

export interface ScriptResponse {
  status: number;
  statusText: string;
  headers: Record<string, string | string[]>;
  url: string;
  responseTime: number;
  bytes: Uint8Array;
  text: string;
  /** Whether `res.body` is `text` parsed as JSON (where it parses) or `text` itself. */
  parseJson: boolean;
  /** The same value as `res.body`, parsed on first use. For the caller's thread only. */
  readonly body: unknown;
  /** Additional fields of `res`, each with an accessor method: `stopReason` also defines `res.getStopReason()`. */
  extras?: Record<string, unknown>;
}

export interface ScriptLimits {
  /** The limit on CPU time. In developer mode it applies to each interval in which the event loop is blocked. */
  computeMs: number;
  /** The wall-clock limit, including sleeps and requests. Unlimited if undefined. */
  totalMs?: number;
}

/** Response values, such as an error status. The outcome reports whether a passing assertion tested one of them. */
export interface TrackedValues {
  values: unknown[];
  /** The code must also read one of these `res` fields, which excludes an equal value from another source. */
  fields?: string[];
  /** Only the scripts in this file, and the functions that they call, are tracked. */
  file: string;
}

export interface Job {
  request: ScriptRequest;
  /** Replaces `request.body` for a body that is costly to load. Called only when a script reads the body. */
  readRequestBody?: () => unknown;
  response?: ScriptResponse;
  tracked?: TrackedValues;
  collection: { name: string; root: string; additionalContextRoots: string[] };
  environmentName?: string;
  iteration: { index: number; total: number };
  limits: ScriptLimits;
  signal?: AbortSignal;
}

export interface ScriptJob extends Job {
  phase: Phase;
  /**
   * In execution order. They share globals, each has its own async scope, and an exception skips the remaining ones.
   */
  scripts: ScriptSource[];
  /** The assertion results that `bru.getAssertionResults()` returns. */
  assertionResults: unknown[];
}

export interface TestOutcome {
  description: string;
  status: 'pass' | 'fail';
  error?: string;
  expected?: unknown;
  actual?: unknown;
  place?: SourceLocation;
}

export interface ScriptFailure {
  code: Extract<ErrorCode, 'SCRIPT_ERROR' | 'SCRIPT_TIMEOUT' | 'SCRIPT_MEMORY' | 'SCRIPT_CRASH' | 'ABORTED'>;
  name: string;
  message: string;
  place?: SourceLocation;
  remedy?: string;
}

export interface ScriptOutcome {
  /** The test results in completion order, including tests that completed before a script failure. */
  tests: TestOutcome[];
  failure?: ScriptFailure;
  /** The request fields that the script modified. */
  request?: Partial<ScriptRequest>;
  /** The call sites that wrote `{{` to each field (`url`, `body`, `header:<lower-case name>`). See {@link CallSite}. */
  callSites?: Record<string, CallSite>;
  /** The response body set by `res.setBody`. */
  responseBody?: { value: unknown };
  /** `null` ends the iteration. */
  nextRequest?: string | null;
  skipRequest?: boolean;
  stopExecution?: boolean;
  /** Whether `expect` or `assert` ran outside `test`, where a passing assertion is not recorded. */
  hasExpectOutsideTest?: boolean;
  /** See {@link TrackedValues}. */
  assertsTrackedValue?: boolean;
  /** The APIs used that `bru run` lacks in the same sandbox mode, such as `URL` in safe mode. */
  extensionsUsed?: string[];
  /**
   * Defined if the script called `req.onFail`. Call it once, with the network error, or with no argument to release the
   * realm.
   */
  onFail?: (error?: { message: string; code?: string }) => Promise<void>;
}

/**
 * The source text of the call that passed a value, including its arguments; empty unless the value contains `{{`. The
 * host uses it to distinguish a template written in a script from the same text in a response.
 */
export type CallSite = string;

export type VariableScope =
  | 'runtime'
  | 'environment'
  | 'global'
  | 'collection'
  | 'folder'
  | 'request'
  | 'oauth2'
  | 'iteration'
  | 'process'
  | 'secret';

export interface ScriptCookie {
  key: string;
  value: string;
  domain?: string | null;
  path?: string | null;
  secure?: boolean;
  httpOnly?: boolean;
  /** An ISO date, or `Infinity` as text. */
  expires?: string | null;
  [attribute: string]: unknown;
}

/** The subset of an axios configuration that `bru.sendRequest` and `axios` support. */
export interface OutgoingRequest {
  url: string;
  method?: string;
  baseURL?: string;
  headers?: Record<string, unknown>;
  params?: Record<string, unknown>;
  /** Text, a `Uint8Array` or a JSON value. */
  data?: unknown;
  auth?: { username?: string; password?: string };
  timeout?: number;
  maxRedirects?: number;
  responseType?: string;
}

/** The response for any HTTP status. `data` is a `Uint8Array` for `responseType: 'arraybuffer'`. */
export interface OutgoingResponse {
  status: number;
  statusText: string;
  headers: Record<string, string | string[]>;
  data: unknown;
}

export type LogLevel = 'log' | 'debug' | 'info' | 'warn' | 'error';

/**
 * All side effects available to a script. The caller owns the state, so a terminated script keeps its earlier writes.
 * An error thrown here propagates to the script with its `message` and `code`.
 */
export interface ScriptHost {
  /** Returns the value, interpolated in the scopes where Bruno's getter interpolates. */
  getVariable(scope: VariableScope, name: string): unknown;
  hasVariable(scope: VariableScope, name: string): boolean;
  /** Returns the stored values of `scope`, without interpolation. */
  getVariables(scope: VariableScope): Record<string, unknown>;
  /** Must not throw, because the call is one-way from a script in another thread or process. */
  setVariable(scope: VariableScope, name: string, value: unknown, callSite: CallSite): void;
  deleteVariable(scope: VariableScope, name: string): void;
  clearVariables(scope: VariableScope): void;
  /** Returns the variables that an expression can reference as identifiers. */
  getExpressionVariables(use: 'assertion' | 'post-response'): Record<string, unknown>;
  interpolate(text: string, callSite: CallSite): string;
  resetOauth2Credential(id: string): void;

  /** `url` may contain templates. */
  getCookies(url: string, order: 'byPath' | 'stored'): ScriptCookie[];
  setCookie(url: string, cookie: ScriptCookie): void;
  /** Deletes all cookies of `url` if `name` is undefined. */
  deleteCookies(url: string, name?: string): void;
  clearCookies(): void;

  sendRequest(request: OutgoingRequest): Promise<OutgoingResponse>;
  /** Resolves to the `response` of Bruno's JSON report. */
  runRequest(path: string): Promise<unknown>;
  log(level: LogLevel, text: string): void;
}

/** `operands` are already split and interpolated, but not yet parsed as literals. */
export interface AssertionCheck {
  expression: string;
  operator: string;
  operands: string[];
}

export interface AssertionOutcome {
  status: 'pass' | 'fail';
  error?: string;
  expected?: unknown;
  actual?: unknown;
  /** The compatibility warning, set if `bru run` may report a different status. */
  warning?: string;
  /** See {@link TrackedValues}. */
  assertsTrackedValue?: boolean;
}

export interface Assignment {
  name: string;
  expression: string;
}

/** The sandbox of one run. Calls may be concurrent and nested. A script failure is a result, never a rejection. */
export interface Sandbox {
  runScripts(job: ScriptJob, host: ScriptHost): Promise<ScriptOutcome>;
  /** Returns one outcome per entry of `checks`, in order. */
  checkAssertions(job: Job, checks: AssertionCheck[], host: ScriptHost): Promise<AssertionOutcome[]>;
  /** Post-response variables: stores each value in the runtime scope, and lists the expressions that threw. */
  assignVariables(job: Job, assignments: Assignment[], host: ScriptHost): Promise<{ name: string; error: string }[]>;
  /** Starts loading the engine in the background, which reduces the latency of the first script. */
  warmUp(): void;
  close(): Promise<void>;
}

export interface SandboxOptions {
  /** `developer` runs scripts in a forked Node process, which is not a security boundary. */
  mode: 'safe' | 'developer';
  /**
   * The thread for safe mode. `worker` uses a pooled thread, so a CPU-bound script does not block the event loop.
   * `inline` uses the calling thread and starts faster. `auto` is `inline`, except for a script that contains a loop.
   */
  thread: 'worker' | 'inline' | 'auto';
  /** The complete set of environment variables of the developer-mode process. */
  processEnv?: Record<string, string>;
  /** The real paths of files that `require` must not read. */
  secretFiles?: readonly string[];
}
