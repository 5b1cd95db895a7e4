import { type CaseObservation, CHECK_LISTS, type Check, type Result, type RunOutcome } from './outcome.ts';
import { parseRoute } from './responses.ts';
import type { Case } from './scenario.ts';
import type { ReceivedRequest } from './servers.ts';

/** Replaces the values at `keys`, which vary between runs, with the names of their types. */
function replaceWithTypes<Value extends object>(object: Value, ...keys: string[]): Value {
  const types = Object.entries(object).flatMap(([key, value]) => (keys.includes(key) ? [[key, typeof value]] : []));
  return { ...object, ...Object.fromEntries(types) };
}

function normalizeWireRequest({ headers, ...request }: ReceivedRequest): object {
  const boundary = /boundary=(-{8,}\w+)$/.exec(headers['content-type'] ?? '')?.[1];
  return boundary ? JSON.parse(JSON.stringify(request).replaceAll(boundary, '<boundary>')) : request;
}

/** Developer mode adds a stack, and chai's operands, to a failed test. */
function normalizeCheck(check: Check, { engineSpecificErrors }: Case): object {
  const { stack, errorName, actual, expected, uid, ...checkResult } = check as Check & Record<string, unknown>;
  return engineSpecificErrors ? replaceWithTypes(checkResult, 'error') : checkResult;
}

/** The report may mask the request and the response headers, so those are compared on the wire and through probes. */
function normalizeResult({ kennel: _, ...result }: Result, testCase: Case): object {
  const { request, response, status } = result;
  const hasResponse = status === 'pass';
  return {
    // `bru` omits this field for some errors.
    ...(status === 'error' && { shouldStopRunnerExecution: false }),
    // Kennel's error messages differ from `bru`'s, except those that a script throws.
    ...replaceWithTypes(result, 'runDuration', ...(testCase.outcome === 'pre-request error' ? [] : ['error'])),
    ...Object.fromEntries(
      CHECK_LISTS.map((list) => [list, result[list]?.map((check) => normalizeCheck(check, testCase))]),
    ),
    request: hasResponse ? [request.method, request.url, request.headers].map((value) => typeof value) : typeof request,
    response: {
      ...replaceWithTypes(response, 'responseTime', 'duration', 'headers', ...(hasResponse ? [] : ['statusText'])),
      // Only the path is compared: `bru` corrupts the origin, and Kennel masks credentials in the query.
      url:
        typeof response.url === 'string'
          ? response.url.replace(/^(https?:\/\/[\w.:]+?(?=\/|http))+|\?.*/g, '')
          : response.url,
    },
  };
}

/** Returns the data of a case that must be equal under both runners. */
export function normalizeCase({ wire, results }: CaseObservation, testCase: Case): unknown {
  const normalized = {
    wire: wire.map(normalizeWireRequest),
    results: results.map((result) => normalizeResult(result, testCase)),
  };
  // In developer mode, `bru`'s chai prefixes the objects that a script created with `Object`.
  const text = JSON.stringify(normalized).replaceAll('Object{', '{');
  return JSON.parse(testCase.ignore ? text.replace(testCase.ignore, '<ignored>') : text);
}

/** Returns the data of a whole run that must be equal under both runners. */
export function normalizeRun({ exit, report, received }: RunOutcome): unknown {
  return {
    exit,
    traffic: received.map((request) => parseRoute(request).id ?? normalizeWireRequest(request)),
    report: report.map(({ kennel: _, ...iteration }) => ({
      ...iteration,
      results: iteration.results.map(({ test }) => test.filename),
    })),
  };
}
