import { type ErrorData, toErrorData } from '@kennel/bruno-core';
import { loadProtocol } from '../protocols/registry.ts';
import type { SkipReason } from '../results.ts';
import { authorizeRequest } from './authorize.ts';
import type { RequestContext } from './context.ts';
import { decodeResponse } from './decode.ts';
import { inheritRequest } from './inherit.ts';
import { interpolateRequest } from './interpolate.ts';
import { runPreRequestScripts } from './pre-request.ts';
import { reportPrompts } from './prompts.ts';
import type { DecodedResponse } from './response.ts';
import { createCall, sendRequest } from './send.ts';
import { validateResponse } from './validate.ts';
import { verifyResponse } from './verify.ts';

/** Runs the pipeline stages for any protocol. Returns the `SkipReason` of a skipped request; throws on an error. */
export async function runStages(context: RequestContext): Promise<SkipReason | undefined> {
  const protocol = await loadProtocol(context.result.kind);
  const { request: inherited, encodeArguments } = await inheritRequest(protocol, context);
  if (reportPrompts(inherited, context)) return 'prompt';

  const { request: scripted, outcome } = await runPreRequestScripts(inherited, context);
  let sendError: ErrorData | undefined;
  let decoded: DecodedResponse;
  try {
    if (outcome?.failure) throw outcome.failure;
    if (outcome?.skipRequest) return 'script';

    const interpolated = interpolateRequest(scripted, protocol, encodeArguments, context);
    const call = await createCall(interpolated, protocol, context);
    const authorized = await authorizeRequest(interpolated, call, context);
    if (context.run.call.dryRun) return 'dryRun';

    context.result.sendStartMs = performance.now() - context.run.startTime;
    const raw = await sendRequest(authorized, context).catch((error: unknown) => {
      sendError = toErrorData(error);
      throw error;
    });
    decoded = await decodeResponse(raw, authorized, context);
    validateResponse(raw, decoded, context);
  } finally {
    // A script that registered `req.onFail` stays in the sandbox until this call, with or without an error.
    await outcome?.onFail?.(sendError);
  }

  await verifyResponse(decoded, context);
  return undefined;
}
