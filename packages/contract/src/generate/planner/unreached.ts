import type { Endpoint, KeyGroup } from '../analysis/endpoint.ts';
import { generateBindings } from '../inputs/bindings.ts';
import { listKeyNouns } from '../resources/nouns.ts';
import type { PlanContext } from './context.ts';
import { generateSafeBindings } from './execution.ts';

/** The causes of unreached operations. Causes that the `values` option can resolve are listed first. */
export const UNREACHED_CAUSES = {
  rejected: 'the server rejected every request',
  'server-error': 'the server failed',
  'not-found': 'the server found no such resource',
  forbidden: 'the credentials are not sufficient',
  'no-producer': 'no operation supplies a required value',
  unstable: 'the request worked only once',
  'request-limit': 'the request limit was reached',
  blocked: 'another operation has to succeed first',
  unsupported: 'the response is a stream or a redirect',
  unsafe: 'it would change data that the suite did not create',
} as const;

export type UnreachedCause = keyof typeof UNREACHED_CAUSES;

export interface Unreached {
  cause: UnreachedCause;
  /** The server's response, or a description of the missing prerequisite. */
  message?: string;
  /** If the cause is `blocked`, the prerequisite endpoint. */
  blocker?: Endpoint;
}

/** Determines why `endpoint` has no successful request. */
export function explainUnreachedEndpoint(context: PlanContext, endpoint: Endpoint): Unreached {
  const { catalog, failures, missingTypes, successes } = context;
  if (endpoint.role === 'unsafe' || endpoint.role === 'unsupported') return { cause: endpoint.role };
  const isUnreached = (creator: Endpoint | undefined) =>
    creator !== undefined && creator !== endpoint && !successes.has(creator);
  const blocker = endpoint.keyGroups
    .filter((_, index) => !hasOwnedBinding(context, endpoint, index))
    .map((group) => catalog.findCreator(group, listKeyNouns(group)))
    .find(isUnreached);
  if (blocker) return { cause: 'blocked', blocker };

  const failure = failures.get(endpoint);
  if (failure)
    return { cause: classifyStatus(failure.status), message: `${failure.status || ''} ${failure.message}`.trim() };
  const missingType = missingTypes.get(endpoint);
  const creator = missingType && catalog.findCreatorOfType(missingType);
  if (creator && isUnreached(creator)) return { cause: 'blocked', blocker: creator };
  if (missingType) return { cause: 'no-producer', message: `No value for a ${missingType[0]}` };

  if (!generateSafeBindings(context, { endpoint, scope: '' }).next().done) {
    return context.remainingRequestCount > 0 ? { cause: 'unsafe' } : { cause: 'request-limit' };
  }
  if (endpoint.role !== 'read') return { cause: 'unsafe' };
  const group = endpoint.keyGroups.find((_, index) => bindPrefix(context, endpoint, index).next().done) as KeyGroup;
  return { cause: 'no-producer', message: `No value for ${group.keys.map(({ name }) => name).join(', ')}` };
}

/** Yields the bindings of the key groups up to `groupIndex`. */
function bindPrefix(context: PlanContext, endpoint: Endpoint, groupIndex: number): ReturnType<typeof generateBindings> {
  const prefix: Endpoint = { ...endpoint, role: 'read', keyGroups: endpoint.keyGroups.slice(0, groupIndex + 1) };
  return generateBindings({ endpoint: prefix, scope: '' }, context);
}

function hasOwnedBinding(context: PlanContext, endpoint: Endpoint, groupIndex: number): boolean {
  const last = bindPrefix(context, endpoint, groupIndex).next().value?.at(-1);
  return last?.source === 'resource' && last.resource.isOwned && last.isCertain;
}

function classifyStatus(status: number): UnreachedCause {
  if (status === 0 || status >= 500) return 'server-error';
  if (status === 401 || status === 403) return 'forbidden';
  return status === 404 ? 'not-found' : 'rejected';
}
