import { KennelError, toErrorData } from '@kennel/bruno-core';
import type { CallOptions, RunOptions } from '../options.ts';
import type { RunResult } from '../results.ts';
import type { RunContext } from '../run/context.ts';
import { loadRunEnvironment } from '../run/environment.ts';
import { selectRequests } from '../run/select.ts';
import { Session } from '../session/session.ts';
import { GroupVariables } from '../variables/group-variables.ts';
import { describeRequest, type RequestSignature } from './request.ts';

export type DescribeOptions = CallOptions & Pick<RunOptions, 'requests' | 'tags' | 'excludeTags'>;

export interface Description {
  /** Sorted in execution order. */
  signatures: RequestSignature[];
  /** The requests that have no signature because they do not parse. */
  parseFailures: RunResult['parseFailures'];
}

export async function describeCollection(run: RunContext, options: DescribeOptions): Promise<Description> {
  const environment = await loadRunEnvironment(run, { ...options, dryRun: true });
  const variables = new GroupVariables(run.variableSettings, {
    session: options.session ?? new Session(),
    environment,
    variables: options.variables,
  });
  const { requests, missing, parseFailures, error } = selectRequests(run.collection, options.requests, options);
  if (error)
    throw new KennelError(error.code, error.message, { ...error, place: error.place && { column: 1, ...error.place } });
  if (missing[0]) {
    const { request, candidates } = missing[0];
    throw new KennelError('REQUEST_NOT_FOUND', `The collection has no request "${request}"`, { candidates });
  }

  const signatures: RequestSignature[] = [];
  for (const file of requests) {
    try {
      signatures.push(await describeRequest(run, variables, file));
    } catch (cause) {
      parseFailures.push({ path: file.path, error: toErrorData(cause) });
    }
  }
  return { signatures, parseFailures };
}
