import { report } from '../runtime/job.ts';

/** The number of tests whose body is executing or suspended. */
let activeTestCount = 0;

/** Calls `body`, which counts as an active test until it returns or its promise settles. */
export function runTestBody(body: () => unknown): unknown {
  const decrementActiveCount = (): void => void activeTestCount--;
  let result: unknown;
  activeTestCount++;
  try {
    result = body();
    return result;
  } finally {
    if (result instanceof Promise) result.then(decrementActiveCount, decrementActiveCount);
    else decrementActiveCount();
  }
}

/** Called for each chai assertion. Sets `report.hasExpectOutsideTest` if no test is active. */
export function recordAssertion(): void {
  if (activeTestCount === 0) report.hasExpectOutsideTest = true;
}
