import { KennelError } from '@kennel/bruno-core';
import type { Collection } from '@kennel/bruno-format';
import type { OpenApiDocument } from '@kennel/bruno-openapi';
import { analyzeDocument } from './analysis/analyze.ts';
import type { Endpoint } from './analysis/endpoint.ts';
import { type SuiteValues, UserValues } from './inputs/user-values.ts';
import { resolveTarget, type SuiteDestination } from './output/target.ts';
import { type SuiteWriteOptions, writeSuite } from './output/write-suite.ts';
import { listUndeletedResources, type PlanOptions, planSuite } from './planner/plan-suite.ts';
import { PREDICTING_EXECUTOR } from './planner/predicting-executor.ts';
import { addPrerequisites, selectByTags } from './planner/selection.ts';
import type { ProbeOptions } from './probe/probe-suite.ts';
import { Credentials } from './render/credentials.ts';
import { renderFolders } from './render/layout.ts';
import { Renderer } from './render/renderer.ts';
import { type GenerationResult, groupUnreachedOperations } from './result.ts';

const REQUESTS_PER_OPERATION = 30;
/** Minimum length of a guarded credential. A shorter value may match unrelated text in the document. */
const MIN_GUARDED_LENGTH = 12;

export interface GenerateOptions
  extends SuiteWriteOptions,
    Pick<ProbeOptions, 'runner' | 'approve' | 'signal' | 'onProgress'> {
  /** Default: the variable `baseUrl`, else the document's first server. */
  baseUrl?: string;
  /** The security scheme to use if an operation has alternatives. Default: the first with a value in `variables`. */
  security?: string;
  /** Headers for every request. A literal credential is extracted into a variable. */
  headers?: Record<string, string>;
  /** Filters operations by tag. Operations that create and delete the required resources are also included. */
  tags?: string[];
  values?: SuiteValues;
  seed?: number;
  /** Whether to send the requests to the server and retain only the successful requests. */
  probe?: boolean;
  /** Maximum number of probe requests, excluding cleanup. Default: 30 per operation. */
  maxRequestCount?: number;
  /** Credentials for probing. Their values are never written. */
  variables?: Record<string, unknown>;
  /** Callback invoked before an existing collection is modified. */
  onBeforeEdit?(collection: Collection): Promise<unknown>;
}

/**
 * Writes a test suite for `document`, or regenerates the suite at `destination` and preserves user edits.
 *
 * @example
 * const { root, reachedCount } = await generateSuite(document, { parent: '.' }, { probe: true, variables: { token } });
 */
export async function generateSuite(
  document: OpenApiDocument,
  destination: SuiteDestination,
  options: GenerateOptions = {},
): Promise<GenerationResult> {
  const { values = {}, seed = 0, tags = [], secrets } = options;
  const target = await resolveTarget(destination, document.info.title.replaceAll(/\s+/g, ' ').trim() || 'Suite');
  const baseUrl = resolveBaseUrl(document, options);
  const credentials = new Credentials(document, {
    ...options,
    suppliedNames: Object.keys({ ...secrets, ...options.variables }),
  });
  const variables = { ...credentials.extractedValues, ...options.variables, baseUrl };
  const renderer = new Renderer(document, credentials);

  const allEndpoints = analyzeDocument(document);
  const selected = selectByTags(allEndpoints, tags);
  const offline: PlanOptions = {
    executor: PREDICTING_EXECUTOR,
    userValues: new UserValues(values, allEndpoints),
    seed,
    maxRequestCount: Infinity,
  };
  const endpoints = tags.length === 0 ? allEndpoints : await listNeededEndpoints(selected, allEndpoints, offline);
  const maxRequestCount = options.maxRequestCount ?? REQUESTS_PER_OPERATION * endpoints.length;
  const probed = options.probe
    ? await (await import('./probe/probe-suite.ts')).probeSuite(endpoints, {
        ...options,
        ...offline,
        maxRequestCount,
        document,
        baseUrl,
        renderer,
        variables,
      })
    : undefined;
  const plan = probed?.plan ?? (await planSuite(endpoints, offline));
  const { steps, unreached, findings, interruption } = plan;
  if (interruption) throw interruption.error;
  const unreachedGroups = groupUnreachedOperations(selected, unreached);
  if (steps.every(({ stage }) => stage === 'unsafe')) throw createEmptySuiteError(unreachedGroups);

  const suite = {
    document,
    renderer,
    folders: renderFolders(steps, renderer),
    baseUrl,
    violations: probed?.violations,
  };
  if (target.collection) await options.onBeforeEdit?.(target.collection);
  const written = await writeSuite(suite, target, {
    ...options,
    secrets: { ...secrets, ...selectGuardedCredentials(variables, credentials) },
  });
  return {
    ...written,
    requestCount: steps.length,
    negativeCount: steps.filter(({ stage }) => stage === 'negative').length,
    operationCount: selected.length,
    reachedCount: selected.filter((endpoint) => !unreached.has(endpoint)).length,
    unreached: unreachedGroups,
    credentialVariables: credentials.variables,
    leftovers: probed?.leftovers ?? listUndeletedResources(plan).map(({ producer }) => producer.operation.key),
    probe: probed && { requestCount: probed.requestCount, findings },
  };
}

async function listNeededEndpoints(
  selected: Endpoint[],
  allEndpoints: Endpoint[],
  offline: PlanOptions,
): Promise<Endpoint[]> {
  const needed = addPrerequisites(selected, await planSuite(allEndpoints, offline));
  return allEndpoints.filter((endpoint) => needed.has(endpoint));
}

function resolveBaseUrl({ servers }: OpenApiDocument, { baseUrl, variables, probe }: GenerateOptions): string {
  const chosen = baseUrl ?? variables?.baseUrl?.toString();
  const url = URL.parse(chosen ?? servers[0]?.url ?? '');
  if (url && /^https?:$/.test(url.protocol) && !url.password)
    return url.href.replace(/\/+$/, '').replaceAll('{', '%7B');
  if (chosen === undefined && !probe)
    return `http://localhost${URL.parse(servers[0]?.url ?? '', 'http://localhost')?.pathname.replace(/\/+$/, '') ?? ''}`;
  const message =
    chosen === undefined
      ? 'The document has no server with an absolute URL.'
      : 'The base URL is not an HTTP(S) URL without a password.';
  throw new KennelError('INVALID_URL', message, { remedy: 'Supply a base URL such as http://localhost:3000/api.' });
}

function selectGuardedCredentials(
  variables: Record<string, unknown>,
  credentials: Credentials,
): Record<string, string> {
  const entries = credentials.variables
    .filter((name) => !name.endsWith('Username'))
    .map((name) => [name, String(variables[name] ?? '')] as const);
  return Object.fromEntries(entries.filter(([, value]) => value.length >= MIN_GUARDED_LENGTH));
}

function createEmptySuiteError([group]: GenerationResult['unreached']): KennelError {
  const [first] = group?.operations ?? [];
  const example = first ? ` ${first.operation}: ${first.message ?? group?.cause}` : '';
  return new KennelError(
    'NO_USABLE_OPERATION',
    `The document has no operation that a suite can safely call with success.${example}`,
    {
      remedy: 'Check the base URL, and that the document has "paths".',
    },
  );
}
