import { startAsyncCall } from '../runtime/async-calls.ts';
import { callHost, isSafeMode } from '../runtime/bridge.ts';
import { job, report } from '../runtime/job.ts';
import { defineLazyProperties, isObject, toPlainValue } from '../runtime/values.ts';
import { finishedTests } from '../testing/test.ts';
import { cookies } from './cookies.ts';
import { sendRequest } from './send-request.ts';
import { utils } from './utils.ts';
import { iterationData, variableMembers } from './variables.ts';

function setNextRequest(name: unknown): void {
  report.nextRequest = name === null || name === undefined ? name : String(name);
}

const runner = {
  iterationData,
  setNextRequest,
  skipRequest(): void {
    report.skipRequest = true;
  },
  stopExecution(): void {
    report.stopExecution = true;
  },
};
defineLazyProperties(runner, { iterationIndex: () => job.iteration.index, totalIterations: () => job.iteration.total });

function summarizeResults(entries: unknown[], fields: string[]): object {
  const results = entries
    .filter(isObject)
    .map((entry) => Object.fromEntries(fields.map((name) => [name, entry[name]])));
  const countStatus = (status: string): number => results.filter((result) => result.status === status).length;
  const [total, passed, failed] = [results.length, countStatus('pass'), countStatus('fail')];
  return toPlainValue({ summary: { total, passed, failed, skipped: total - passed - failed }, results });
}

export const bru = {
  ...variableMembers,
  runner,
  cookies,
  utils,
  sendRequest,
  setNextRequest,
  cwd: (): string => job.collection.root,
  getEnvName: (): string | undefined => job.environmentName,
  getCollectionName: (): string => job.collection.name,
  isSafeMode: (): boolean => isSafeMode,

  async sleep(ms: unknown): Promise<string | undefined> {
    await startAsyncCall((id) => callHost('sleep', id, Number(ms)), isSafeMode);
    return isSafeMode ? 'slept' : undefined;
  },

  runRequest(path: unknown): Promise<unknown> {
    const response = startAsyncCall((id) => callHost('runRequest', id, String(path)));
    return isSafeMode ? response.catch(({ message }: Error) => ({ message })) : response;
  },

  async getTestResults(): Promise<object> {
    // The result of a test that has returned is recorded in the next microtask.
    await undefined;
    return summarizeResults(finishedTests, [
      'status',
      'description',
      ...(isSafeMode ? [] : ['expected', 'actual']),
      'error',
    ]);
  },

  async getAssertionResults(): Promise<object> {
    return summarizeResults(callHost('getAssertionResults'), [
      'status',
      'lhsExpr',
      'rhsExpr',
      'operator',
      'rhsOperand',
      'error',
    ]);
  },

  /** Only Bruno's desktop app renders visualizations. This method only validates the arguments, as Bruno does. */
  visualize(type: unknown, data?: { template?: unknown; content?: unknown }): void {
    if (!type) throw new Error('visualization type is required');
    if (type === 'html' && typeof data?.template !== 'string' && !data?.content) {
      throw new Error('html content or template is required');
    }
  },

  clearVisualizations(): void {},
};
