import type { Collection, RequestModel } from '@kennel/bruno-format';
import * as v from 'valibot';
import type { CallContext } from '../../context/call.ts';
import { createSessionOptions } from '../../context/call.ts';
import { fitResult } from '../../results/fit-result.ts';
import { MAX_RESULT_CHARS } from '../../results/size-limit.ts';
import type { ToolResult } from '../../results/view.ts';
import { createFullView, DEFAULT_BODY_BYTES } from '../../results/view.ts';
import { contractFields } from '../../schema/contract-fields.ts';
import {
  anyObject,
  collectionPath,
  defineOptionalInteger,
  defineOptionalString,
  withDescription,
} from '../../schema/fields.ts';
import { client, http2, stream, type websocket } from '../../schema/protocol-fields.ts';
import { createValidator } from '../openapi/validator.ts';

export const maxBodyBytes = defineOptionalInteger(`Default ${DEFAULT_BODY_BYTES}`, 0, 1024 * 1024);
export const variables = v.optional(
  withDescription(anyObject, 'Over the environment, in memory only: the way to pass a secret'),
);

/** The arguments of every tool that sends one request. */
export const callFields = {
  collectionPath,
  environment: defineOptionalString(),
  variables,
  session: defineOptionalString('Holds script-set variables, cookies and tokens across calls. Default "default"'),
  maxBodyBytes,
  client,
  http2,
  stream,
  ...contractFields,
};

export const resultOutput = v.looseObject({
  runId: v.string(),
  outcome: v.optional(v.picklist(['passed', 'failed', 'error', 'skipped'])),
  status: v.optional(v.number()),
  error: defineOptionalString(),
  tests: v.optional(v.array(anyObject)),
  response_body: defineOptionalString(),
});

/** A `maxBodyBytes` above the default disables the limit on the result's length. */
export function getMaxResultChars({ maxBodyBytes = 0 }: { maxBodyBytes?: number }): number {
  return maxBodyBytes > DEFAULT_BODY_BYTES ? Number.POSITIVE_INFINITY : MAX_RESULT_CHARS;
}

type CallInput = v.InferOutput<v.ObjectSchema<typeof callFields, undefined>> & {
  dryRun?: boolean;
  websocket?: v.InferOutput<typeof websocket>;
};

/** Sends `request` in a session, and caches its result for `read_response`. */
export async function sendSingleRequest(
  collection: Collection,
  request: string | RequestModel,
  input: CallInput,
  call: CallContext,
): Promise<ToolResult & { runId: string }> {
  const { root } = collection;
  const { context } = call;
  const runner = await context.getRunner();
  const validator = await createValidator(call, collection, input);
  const result = await runner.runRequest(collection, request, {
    validators: validator && [validator],
    ...(await createSessionOptions(collection, input, call)),
    variables: input.variables,
    dryRun: input.dryRun,
    client: input.client,
    http2: input.http2,
    stream: input.stream,
    websocket: input.websocket,
  });
  const runId = context.runs.addRun({ root, groups: [{ index: 0, results: [result] }] });
  return { runId, ...fitResult(result, createFullView(root, input.maxBodyBytes), getMaxResultChars(input)) };
}
