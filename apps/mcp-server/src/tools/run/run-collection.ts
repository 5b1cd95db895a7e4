import { join } from 'node:path';
import { containsPath, KennelError, toErrorData } from '@kennel/bruno-core';
import type { RunEvent } from '@kennel/bruno-engine';
import { createReporterMultiplexer } from '@kennel/bruno-reporters';
import * as v from 'valibot';
import type { CallContext } from '../../context/call.ts';
import { DEFAULT_SESSION } from '../../context/session-store.ts';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { formatContract } from '../../results/contract.ts';
import { fitRun } from '../../results/fit-run.ts';
import { formatSummary } from '../../results/run.ts';
import { MAX_RESULT_CHARS } from '../../results/size-limit.ts';
import { createFullView, DEFAULT_HEADER_BYTES } from '../../results/view.ts';
import { runContractFields } from '../../schema/contract-fields.ts';
import {
  anyObject,
  defineOptionalBoolean,
  defineOptionalInteger,
  defineOptionalString,
  defineOptionalStrings,
  withDescription,
} from '../../schema/fields.ts';
import { client, http2, stream, websocket } from '../../schema/protocol-fields.ts';
import { createValidator } from '../openapi/validator.ts';
import { resolveRerun } from './rerun.ts';
import { variables } from './single-request.ts';

const DEFAULT_RESULT_CHARS = 12_000;
const DEFAULT_BODY_BYTES = 10_240;
const PROGRESS_INTERVAL_MS = 100;

const group = v.strictObject({
  name: defineOptionalString(),
  requests: defineOptionalStrings(),
  environment: defineOptionalString(),
  variables: v.optional(anyObject),
  parallel: defineOptionalBoolean("Run this group's requests at once"),
  data: v.optional(v.array(anyObject)),
  dataFile: defineOptionalString(),
  startAfter: v.optional(
    withDescription(
      v.strictObject({ group: v.string(), requestsCompleted: defineOptionalInteger(undefined, 1) }),
      'Wait for another group. Needs parallel on the run',
    ),
  ),
});

const inputSchema = v.strictObject({
  collectionPath: defineOptionalString('A collection or a folder in one. Optional when one is served'),
  collectionRoot: defineOptionalString(),
  requests: defineOptionalStrings('Paths, names or folders, in this order, repeats allowed. Omit for all'),
  groups: v.optional(
    withDescription(v.array(group), 'Instead of requests: runs that share no variables, cookies or tokens'),
  ),
  setup: defineOptionalStrings('Run first in each group and row. From the root'),
  teardown: defineOptionalStrings('Run last, also after a failure'),
  prerequisites: defineOptionalBoolean('Also run the requests that set the unset variables these read'),
  rerunFailed: defineOptionalString("A runId: its failures and their prerequisites, with that run's arguments"),
  retries: defineOptionalInteger('For failed GETs, unsent requests and 429', 0, 10),
  environment: defineOptionalString(),
  variables,
  tags: defineOptionalStrings(),
  excludeTags: defineOptionalStrings(),
  data: v.optional(withDescription(v.array(anyObject), 'One isolated run per row, up to 1000')),
  dataFile: defineOptionalString('The same from a CSV or JSON file'),
  parallel: defineOptionalBoolean('Run groups and rows at once; with neither, the requests'),
  maxConcurrency: defineOptionalInteger('0: no limit'),
  bail: defineOptionalBoolean('Skip the rest after a failure'),
  cookieJar: defineOptionalBoolean('Default true'),
  session: defineOptionalString('Continue this session instead of starting clean'),
  captureVariables: defineOptionalStrings('Script-set variables to return'),
  report: v.optional(
    withDescription(
      v.strictObject({ json: defineOptionalString(), junit: defineOptionalString(), html: defineOptionalString() }),
      'Files to write, inside the collection',
    ),
  ),
  ...runContractFields,
  client,
  http2,
  stream,
  websocket,
  includeResponseBody: defineOptionalBoolean(),
  includeResponseHeaders: defineOptionalBoolean(),
  maxResponseBodyBytes: defineOptionalInteger(`Default ${DEFAULT_BODY_BYTES}`),
  maxResponseHeaderBytes: defineOptionalInteger(`Per value. Default ${DEFAULT_HEADER_BYTES}`),
  maxResultChars: defineOptionalInteger(`Default ${DEFAULT_RESULT_CHARS}`, 1_000),
});

export const runCollection: Tool = defineTool({
  name: 'run_collection',
  toolset: 'run',
  description:
    'Run requests with their scripts and tests, as CI would. Check summary.ok. Only failures have detail, unless maxResultChars or includeResponse* is set; read_response has the rest. A plain run leaves its state for run_request.',
  input: inputSchema,
  output: v.looseObject({
    runId: v.string(),
    summary: v.looseObject({
      ok: v.boolean(),
      total: v.number(),
      passed: v.number(),
      failed: v.number(),
      skipped: v.number(),
    }),
    groups: v.optional(v.array(anyObject)),
    omitted: defineOptionalString(),
  }),
  getMaxResultChars: (options) => Math.max(getRunBudget(options), MAX_RESULT_CHARS),
  async run(givenInput, call) {
    const { context, signal } = call;
    const { input, previous } = resolveRerun(context.runs, givenInput);
    const { collectionPath, collectionRoot, session: sessionName, report, ...options } = input;
    const { collection, folder } = await context.collections.openCollection(collectionPath ?? collectionRoot);
    const { root } = collection;
    if (collectionRoot && context.collections.confinePath(collectionRoot) !== root) {
      const containsCollectionPath = containsPath(context.collections.confinePath(collectionRoot), join(root, folder));
      throw new KennelError(
        'INVALID_ARGUMENTS',
        `collectionRoot ${containsCollectionPath ? "is not the collection's root" : 'does not contain collectionPath'}`,
        { candidates: [root] },
      );
    }
    if (previous && previous.root !== root)
      throw new KennelError('INVALID_ARGUMENTS', 'rerunFailed names a run of another collection', {
        candidates: [previous.root],
      });
    if (report && Object.keys(report).length === 0)
      throw new KennelError('INVALID_ARGUMENTS', 'report names no format', { candidates: ['json', 'junit', 'html'] });

    const validator = await createValidator(call, collection, options);
    const environment = context.resolveEnvironmentName(collection, options.environment);
    const { Session, scopeToFolder } = await import('../../engine.ts');
    const session = sessionName ? await context.sessions.getSession(sessionName, root, environment) : new Session();

    const reportWriter = report && (await import('./report-files.ts')).createReportWriter(collection, report);
    const { onEvent, failures } = createReporterMultiplexer({
      progress: { onEvent: createProgressListener(call) },
      ...reportWriter?.reporters,
    });
    const run = await (await context.getRunner()).runCollection(collection, {
      ...scopeToFolder(folder, options),
      rerunFailed: previous,
      environment,
      session,
      signal,
      validators: validator && [validator],
      approve: call.createApprover(sessionName ?? DEFAULT_SESSION),
      requestLogin: call.requestLogin,
      onEvent,
    });
    if (options.updateBaseline) await validator?.saveBaseline(run);
    const isSingleGroup = !options.groups && !options.data && !options.dataFile;
    if (isSingleGroup && !sessionName && !run.cancelled)
      context.sessions.setSession(DEFAULT_SESSION, root, environment, session);

    run.warnings.unshift(...formatReporterFailures(failures, report));
    const reports = reportWriter?.listWrittenReports();
    const view = {
      ...createFullView(root),
      bodyBytes:
        options.includeResponseBody === false ? undefined : (options.maxResponseBodyBytes ?? DEFAULT_BODY_BYTES),
      headerBytes:
        options.includeResponseHeaders === false ? undefined : (options.maxResponseHeaderBytes ?? DEFAULT_HEADER_BYTES),
    };
    const budget = getRunBudget(options);
    const contract = run.contract && formatContract(run.contract, root, Math.min(budget, MAX_RESULT_CHARS) / 3);
    const runId = context.runs.addRun({ root, groups: run.groups, parseFailures: run.parseFailures, input });
    return {
      runId,
      summary: formatSummary(run.summary),
      contract,
      ...fitRun(run, view, {
        maxChars: budget - JSON.stringify({ reports, contract }).length,
        isBrief: !hasDetailOption(options),
      }),
      reports,
    };
  },
});

function hasDetailOption(options: v.InferOutput<typeof inputSchema>): boolean {
  const sizeLimit = options.maxResultChars ?? options.maxResponseBodyBytes ?? options.maxResponseHeaderBytes;
  const { includeResponseBody, includeResponseHeaders, websocket } = options;
  return (
    Boolean(includeResponseBody || includeResponseHeaders || websocket?.includePayloads) || sizeLimit !== undefined
  );
}

function getRunBudget({
  maxResultChars,
  includeResponseBody,
  includeResponseHeaders,
}: v.InferOutput<typeof inputSchema>): number {
  return (
    maxResultChars ?? (includeResponseBody || includeResponseHeaders ? Number.POSITIVE_INFINITY : DEFAULT_RESULT_CHARS)
  );
}

/** A reporter's failure is a warning, not an error, so that the call still returns the run's results. */
function formatReporterFailures(
  failures: ReadonlyMap<string, unknown>,
  pathsByFormat: Record<string, string | undefined> = {},
): string[] {
  return [...failures].map(
    ([name, error]) =>
      `The ${name} report was not written to ${pathsByFormat[name] ?? 'the client'}: ${toErrorData(error).message}.`,
  );
}

function createProgressListener({ reportProgress }: CallContext): (event: RunEvent) => void {
  let [completedCount, total, lastReportTime] = [0, 0, Number.NEGATIVE_INFINITY];
  return (event) => {
    if (event.type === 'run-start') total = event.total;
    if (event.type !== 'request-end') return;
    if (++completedCount === total || performance.now() - lastReportTime >= PROGRESS_INTERVAL_MS) {
      lastReportTime = performance.now();
      reportProgress(completedCount, Math.max(completedCount, total), `${event.result.path}: ${event.result.outcome}`);
    }
  };
}
