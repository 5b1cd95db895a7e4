import type { CaseObservation, RunOutcome } from './outcome.ts';
import type { ReceivedRequest } from './servers.ts';

export type Dialect = 'bru' | 'yml';
export type Sandbox = 'safe' | 'developer';
export type Variant = `${Dialect} ${Sandbox}`;

/** A name that starts with `~` is disabled. Tuples allow duplicate names. */
export type Pairs = Record<string, unknown> | [string, unknown][];

/** The fields that a collection, a folder and a request have in common. */
export interface InheritableFields {
  seq?: number;
  tags?: string[];
  headers?: Pairs;
  /** An object that maps the mode to its settings, or the name of a mode without settings. */
  auth?: Record<string, object> | 'none' | 'inherit';
  vars?: Pairs;
  /** Post-response variables. */
  captures?: Pairs;
  pre?: string;
  post?: string;
  tests?: string;
}

export interface ResponseSpec {
  status?: number;
  statusText?: string;
  headers?: Record<string, string | string[]>;
  /** Serialized as JSON unless it is a string or a `Buffer`. */
  body?: unknown;
  fault?: 'disconnect' | 'timeout';
}

export interface Difference {
  select(observation: CaseObservation, run: RunOutcome): unknown;
  bru: unknown;
  kennel: unknown;
}

/**
 * A parity case: a single request and its test. Any text in a scenario may use these placeholders: `@origin`, `@host`
 * and `@port` for the main server, and `@proxyPort` and `@socksPort`. A case may also use `@id`, the first path segment
 * that identifies its traffic, and the URLs that end in it: `@url`, `@localhostUrl` (the same server as `localhost`),
 * `@otherPortUrl` (another port) and `@tls`.
 */
export interface Case extends InheritableFields {
  /** The request's name, if it differs from the file name. */
  name?: string;
  method?: string;
  /** The request URL. Defaults to `@url`. */
  url?: string;
  pathParams?: Pairs;
  queryTable?: Pairs;
  /** An object that maps the body mode to its content. */
  body?: Record<string, unknown>;
  settings?: Record<string, unknown>;
  /** The assertions, each in the form `expression: operator operand`. */
  assert?: string[];
  /** The file's text, instead of the output of Bruno's writer. */
  raw?: Partial<Record<Dialect, string>>;
  only?: Dialect | Sandbox;
  /** Keyed by the path that follows `@id`; `/` is the fallback. */
  replies?: Record<string, ResponseSpec | ((request: ReceivedRequest) => ResponseSpec)>;
  /** Matches text in the compared JSON that is random, or that a documented difference covers. */
  ignore?: RegExp;
  /** Whether the failure messages of the checks depend on the JavaScript engine, and are excluded from comparison. */
  engineSpecificErrors?: boolean;
  /**
   * The expected outcome under `bru`, which prevents a vacuous comparison. By default the request is sent and its
   * scripts complete.
   */
  outcome?: 'script error' | 'pre-request error' | 'error' | 'skipped' | 'not run';
  /** Expected fields of the last request received from `bru`, for cases about routing, such as proxies. */
  expectedRequest?: Partial<ReceivedRequest>;
  difference?: Difference;
}

export interface EnvironmentFile {
  vars?: Pairs;
  secrets?: string[];
  extends?: string;
}

/** A collection and the CLI arguments that run it. */
export interface Scenario {
  title: string;
  /** The dialect and sandbox combinations to run. Defaults to both dialects in the safe sandbox. */
  variants?: Variant[];
  /** The placeholder `@ext` expands to the file extension of the dialect. */
  args?: string[];
  processEnv?: Record<string, string>;
  config?: Record<string, unknown>;
  collection?: InheritableFields;
  folders?: Record<string, InheritableFields>;
  /**
   * The environments by path without extension. A path outside the collection is a workspace environment, always YAML.
   */
  environments?: Record<string, EnvironmentFile>;
  files?: Record<string, string | Uint8Array>;
  /** The target of each symbolic link to a directory, by the link's path. */
  links?: Record<string, string>;
  /** The collection's path in the temporary directory. */
  root?: string;
  /** The command's working directory, relative to the collection root. */
  cwd?: string;
  /** Keyed by path without the extension. */
  cases: Record<string, Case>;
  /** The expected exit code of `bru`. For codes above 1, no report is written. */
  exit?: number;
}

export function listVariants(scenario: Scenario): Variant[] {
  return scenario.variants ?? ['bru safe', 'yml safe'];
}

export function parseVariant(variant: Variant): [Dialect, Sandbox] {
  return variant.split(' ') as [Dialect, Sandbox];
}

export interface IndexedCase extends Case {
  id: string;
  path: string;
}

export function listCases(scenario: Scenario, variant: Variant): IndexedCase[] {
  return Object.entries(scenario.cases)
    .map(([path, testCase], index) => ({ seq: index + 1, ...testCase, id: `c${index + 1}`, path }))
    .filter(({ only }) => !only || parseVariant(variant).includes(only));
}

/** Scripts do not depend on the dialect, so two runs cover both dialects and both sandboxes. */
export const BOTH_SANDBOXES: Variant[] = ['bru safe', 'yml developer'];
