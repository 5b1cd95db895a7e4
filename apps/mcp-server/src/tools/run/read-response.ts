import { KennelError } from '@kennel/bruno-core';
import { get } from '@usebruno/query';
import * as v from 'valibot';
import { findStoredResponse, requireResponse } from '../../context/stored-response.ts';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { fitBodyPage, fitResult } from '../../results/fit-result.ts';
import { outlineJson } from '../../results/json-outline.ts';
import { takeWithinBudget } from '../../results/size-limit.ts';
import { createFullView, DEFAULT_BODY_BYTES } from '../../results/view.ts';
import { defineOptionalInteger, defineOptionalString, withDescription } from '../../schema/fields.ts';
import { formatEntryPage, PAGE_SIZE, selectEntries } from './result-entries.ts';
import { getMaxResultChars, maxBodyBytes, resultOutput } from './single-request.ts';

const MAX_DIFF_CHARS = 8_000;

export const readResponse: Tool = defineTool({
  name: 'read_response',
  toolset: 'run',
  description:
    'Read a result of a recent run without sending again. Without request, lists the results, failures first.',
  hints: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
  input: v.strictObject({
    runId: v.string(),
    request: defineOptionalString('A path, a name, or an id from the list'),
    group: v.optional(withDescription(v.union([v.string(), v.number()]), 'A name or index')),
    query: defineOptionalString('Only this part of a JSON body, as in res(path): items[0].id, ..name'),
    offset: defineOptionalInteger('Into the body in bytes, or into the list'),
    maxBodyBytes,
    compareTo: defineOptionalString('Diff against this runId, or runId#id'),
  }),
  output: resultOutput,
  getMaxResultChars,
  async run({ runId, request, group, query, compareTo, offset = 0, maxBodyBytes = DEFAULT_BODY_BYTES }, { context }) {
    const run = context.runs.getRun(runId);
    const entries = selectEntries(run, group, request);
    const [first] = entries;
    if (compareTo !== undefined && (entries.length !== 1 || query !== undefined))
      throw new KennelError(
        'INVALID_ARGUMENTS',
        `compareTo takes one result and no query; ${entries.length} results match`,
        {
          remedy: 'Select the result with request or group.',
          candidates: entries.slice(0, 5).map(({ id }) => id),
        },
      );
    if (!first || (request === undefined && query === undefined && entries.length > 1))
      return { runId, ...formatEntryPage(run, entries, offset) };

    const { id, result } = first;
    const otherIds = entries.slice(1, PAGE_SIZE).map((entry) => entry.id);
    const identity = { runId, id, group: first.group, otherMatches: otherIds.length ? otherIds : undefined };
    if (compareTo !== undefined) {
      const { compareResponses } = await import('../../engine.ts');
      const baseline = findStoredResponse(context, compareTo, result.path);
      const { differences, ...comparison } = compareResponses(baseline, requireResponse(result));
      return {
        ...identity,
        path: result.path,
        ...comparison,
        differences: takeWithinBudget(differences, MAX_DIFF_CHARS),
      };
    }
    const maxChars = getMaxResultChars({ maxBodyBytes });
    if (!result.response || (query === undefined && offset === 0)) {
      const view = {
        ...createFullView(run.root, maxBodyBytes),
        textChars: Math.max(2_000, maxBodyBytes),
        listLength: 1_000,
      };
      return { ...identity, ...fitResult(result, view, maxChars) };
    }
    const body = query === undefined ? result.response.body : queryBody(result.response.body, query);
    return {
      ...identity,
      path: result.path,
      ...fitBodyPage({ ...result.response, body }, offset, maxBodyBytes, maxChars),
    };
  },
});

function queryBody(body = '', query: string): string {
  let value: unknown;
  try {
    value = JSON.parse(body);
  } catch {
    throw new KennelError('NOT_JSON', 'The body is not JSON, so it cannot be queried', {
      remedy: 'Read it with offset and maxBodyBytes.',
    });
  }
  const found = JSON.stringify(get(value, query));
  if (found !== undefined) return found;
  throw new KennelError('NO_MATCH', `Nothing in the body matches ${query}`, {
    remedy: `The body's shape is ${outlineJson(body)}`,
  });
}
