// A poll is saved as an assertion and two script blocks. The pre-request block runs the request with `bru.runRequest`
// until the assertion passes, so `bru` reports only the final response. A `setNextRequest` loop would report, and fail,
// the checks of every earlier attempt.
import type { RequestDetails, RequestModel } from '../model/index.ts';
import { REQUEST_KINDS } from '../rules/kinds.ts';
import { createInvalidFieldError, toText } from './values.ts';

export interface PollFields {
  /** An assertion, such as `res.body.state: eq done`. */
  until: string;
  /** The delay between attempts, in milliseconds. Default: 1,000. */
  intervalMs?: number;
  /** The polling timeout, in milliseconds. Default: 30,000. */
  timeoutMs?: number;
}

/** The names of the request variables that store `PollFields`. */
export const POLL_VARIABLES = { until: 'pollUntil', intervalMs: 'pollIntervalMs', timeoutMs: 'pollTimeoutMs' } as const;

const MAX_DURATION_MS = 3_600_000;
const UNTIL = /^\s*([^\r\n]+?):[ \t]+(\S[^\r\n]*?)\s*$/;
const [BLOCK_START, BLOCK_END] = ['// poll: start', '// poll: end'];
const BLOCK = new RegExp(`^${BLOCK_START}$[^]*?^${BLOCK_END}$\\s*`, 'm');

/**
 * Returns `model`, which is saved at `path`, with `poll`. `null` removes the poll. `undefined` restores the script
 * blocks and the assertion of an existing poll, which a change to `scripts` or `assert` may have replaced.
 */
export function changePoll(model: RequestModel, poll: PollFields | null | undefined, path: string): RequestModel {
  const savedUntil = model.request.vars.req?.find(({ name }) => name === POLL_VARIABLES.until)?.value;
  const previous = UNTIL.test(toText(savedUntil)) ? toText(savedUntil) : undefined;
  if (poll === undefined) return previous ? { ...model, request: addPollLogic(model.request, previous, path) } : model;
  const request = previous ? removePoll(model.request, previous) : model.request;
  if (poll === null) return { ...model, request };

  const kind = REQUEST_KINDS[model.type];
  if (kind !== 'http' && kind !== 'graphql') throw createInvalidFieldError(`A ${kind} request cannot poll.`);
  const { intervalMs = 1_000, timeoutMs = 30_000 } = poll;
  for (const [name, value] of Object.entries({ intervalMs, timeoutMs })) {
    if (!Number.isInteger(value) || value < 1 || value > MAX_DURATION_MS)
      throw createInvalidFieldError(`poll.${name} must be an integer from 1 to ${MAX_DURATION_MS}.`);
  }
  const { name, value } = parseUntil(poll.until);
  const until = `${name}: ${value}`;
  const variables = Object.entries({ until, intervalMs, timeoutMs }).map(([field, setting]) => ({
    name: POLL_VARIABLES[field as keyof PollFields],
    value: String(setting),
    enabled: true,
    local: false,
  }));
  const vars = { ...request.vars, req: [...(request.vars.req ?? []), ...variables] };
  return { ...model, request: addPollLogic({ ...request, vars }, until, path) };
}

function parseUntil(until: string): { name: string; value: string } {
  const [, name, value] = UNTIL.exec(until) ?? [];
  if (name && value) return { name, value };
  throw createInvalidFieldError('poll.until is not an assertion.', {
    remedy: 'Write an expression, a colon, an operator and its operand, such as "res.body.state: eq done".',
  });
}

function addPollLogic(request: RequestDetails, until: string, path: string): RequestDetails {
  const condition = parseUntil(until);
  const hasCondition = request.assertions.some(
    ({ name, value, enabled }) => enabled && name === condition.name && value === condition.value,
  );
  const requestPath = path.replace(/\.\w+$/, '');
  // Bruno accepts only these characters in a variable name.
  const stateName = JSON.stringify(`poll.${requestPath.replace(/[^\w-]/g, '.')}`);
  return {
    ...request,
    assertions: hasCondition ? request.assertions : [...request.assertions, { ...condition, enabled: true }],
    script: { ...request.script, req: setBlock(request.script.req, renderLoop(stateName, requestPath)) },
    tests: setBlock(request.tests, renderCheck(stateName)),
  };
}

function removePoll(request: RequestDetails, until: string): RequestDetails {
  const variableNames: string[] = Object.values(POLL_VARIABLES);
  return {
    ...request,
    vars: { ...request.vars, req: request.vars.req?.filter(({ name }) => !variableNames.includes(name)) },
    assertions: request.assertions.filter(({ name, value }) => `${name}: ${value}` !== until),
    script: { ...request.script, req: removeBlock(request.script.req) },
    tests: removeBlock(request.tests),
  };
}

/** The poll block is prepended, so that a `return` or an exception in `script` cannot bypass it. */
function setBlock(script: string | null | undefined, code: string): string {
  return `${BLOCK_START}\n${code}\n${BLOCK_END}\n\n${removeBlock(script)}`.trimEnd();
}

function removeBlock(script: string | null | undefined): string {
  return toText(script).replace(BLOCK, '');
}

function renderLoop(stateName: string, requestPath: string): string {
  return `if (bru.getVar(${stateName}) === "requested") {
  bru.setVar(${stateName}, "sent");
} else {
  const deadline = Date.now() + Number(bru.getRequestVar("${POLL_VARIABLES.timeoutMs}"));
  const intervalMs = Number(bru.getRequestVar("${POLL_VARIABLES.intervalMs}"));
  let remainingMs;
  do {
    bru.setVar(${stateName}, "requested");
    const attempt = await bru.runRequest(${JSON.stringify(requestPath)});
    const state = bru.getVar(${stateName});
    bru.deleteVar(${stateName});
    if (state === "requested") throw new Error("poll: the path in bru.runRequest is not that of this request");
    if (state === "passed" || attempt.status === "skipped") break;
    remainingMs = Math.max(deadline - Date.now(), 0);
    await bru.sleep(Math.min(intervalMs, remainingMs));
  } while (remainingMs > intervalMs);
}`;
}

function renderCheck(stateName: string): string {
  return `if (bru.getVar(${stateName}) === "sent") {
  const { results } = await bru.getAssertionResults();
  const until = bru.getRequestVar("${POLL_VARIABLES.until}");
  const condition = results.find(({ lhsExpr, rhsExpr }) => bru.interpolate(lhsExpr + ": " + rhsExpr) === until);
  if (condition?.status === "pass") bru.setVar(${stateName}, "passed");
}`;
}
