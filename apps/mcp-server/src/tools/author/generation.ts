// Lazily loaded together with the generator.
import { type GenerateOptions, type GenerationResult, generateSuite } from '@kennel/bruno-contract/generate';
import { KennelError } from '@kennel/bruno-core';
import type { CallContext } from '../../context/call.ts';
import { DEFAULT_SESSION } from '../../context/session-store.ts';
import { loadServedDocument } from '../openapi/documents.ts';
import { resolveDestination } from './destination.ts';
import { truncateListByLength } from './truncate-list.ts';
import { createWriteOptions, prepareForWriting } from './writing.ts';

const MAX_MESSAGE_LENGTH = 100;
/** Rejected requests have the largest output limit, because the caller can fix them through the `values` argument. */
const REJECTED_CHARS = 1000;
const OTHER_GROUP_CHARS = 250;
const RUN_RESULT_CHARS = 3000;
const FILE_LIST_CHARS = 4000;

type GenerateSuiteInput = Parameters<typeof resolveDestination>[1] &
  Pick<GenerateOptions, 'baseUrl' | 'security' | 'headers' | 'tags' | 'values' | 'seed' | 'probe' | 'variables'> & {
    spec: string;
    name?: string;
  };

export async function generateServedSuite(
  input: GenerateSuiteInput,
  call: CallContext,
): Promise<{ collectionPath: string }> {
  const { spec, outputPath, collectionPath, format, name, ...options } = input;
  const { context, signal } = call;
  if (options.probe && !context.settings.hasRunTools) {
    throw new KennelError('INVALID_ARGUMENTS', 'probe sends requests, and this server does not have the run toolset');
  }
  const destination = await resolveDestination(context, { outputPath, collectionPath, format });
  const document = await loadServedDocument(call, undefined, spec);
  const result = await generateSuite(
    document,
    { ...destination, name },
    {
      ...options,
      ...createWriteOptions(context),
      create: 'create' in destination ? destination.create : undefined,
      async onBeforeEdit(collection) {
        context.collections.confinePath(collection.root);
        await prepareForWriting(context, collection);
      },
      runner: await context.getRunner(),
      approve: call.createApprover(DEFAULT_SESSION),
      signal,
      onProgress: ({ requestCount, maxRequestCount, reachedCount }) =>
        call.reportProgress(
          requestCount,
          Math.max(requestCount, maxRequestCount),
          `${reachedCount} operations reached`,
        ),
    },
  );
  return formatGenerationResult(result);
}

function formatGenerationResult({ root, unreached, probe, leftovers, conflicts, ...counts }: GenerationResult): {
  collectionPath: string;
} {
  const findings = Map.groupBy(probe?.findings ?? [], ({ kind }) => kind);
  const details = {
    unreached: Object.fromEntries(
      unreached.map(({ cause, operations }) => [
        cause,
        summarizeOperations(operations, cause === 'rejected' ? REJECTED_CHARS : OTHER_GROUP_CHARS),
      ]),
    ),
    findings:
      probe &&
      Object.fromEntries(
        Array.from(findings, ([kind, group]) => [kind, summarizeOperations(group, OTHER_GROUP_CHARS)]),
      ),
    notDeleted: truncateListByLength(leftovers, FILE_LIST_CHARS),
    conflicts: truncateListByLength(conflicts, FILE_LIST_CHARS),
    // For `run_collection`, with the credentials as `variables`.
    runArguments: { collectionPath: root, contract: true, maxResultChars: RUN_RESULT_CHARS },
  };
  return { collectionPath: root, ...counts, ...details };
}

function summarizeOperations(
  entries: { operation: string; message?: string; blockedCount?: number }[],
  maxChars: number,
): string[] | undefined {
  const lines = entries.map(({ operation, message, blockedCount }) =>
    [
      operation,
      blockedCount ? ` (blocks ${blockedCount})` : '',
      message ? `: ${message.slice(0, MAX_MESSAGE_LENGTH)}` : '',
    ].join(''),
  );
  return truncateListByLength(lines, maxChars);
}
