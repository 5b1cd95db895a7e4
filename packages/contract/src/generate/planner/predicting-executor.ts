import type { Endpoint } from '../analysis/endpoint.ts';
import { getSampleBody } from '../resources/entity.ts';
import type { Executor } from '../steps/executor.ts';
import { requiresCreatedStatus } from '../steps/step.ts';

const DEFAULT_STATUSES = { '2xx': 200, '4xx': 400 };

/** Whether a create response may contain an id, even if undocumented. Without an id, dependent steps are skipped. */
function mayReturnId({ role, isItem, hasLocationHeader }: Endpoint, status: number): boolean {
  return role === 'create' && !isItem && !hasLocationHeader && status !== 204;
}

/** Offline executor: returns each step's expected status and a sample body with the documented structure. */
export const PREDICTING_EXECUTOR: Executor = {
  isLive: false,
  async execute({ endpoint, expectedStatus }) {
    const [status = 200] = Array.isArray(expectedStatus) ? expectedStatus : [DEFAULT_STATUSES[expectedStatus]];
    return {
      status: requiresCreatedStatus(endpoint) && status === 200 ? 201 : status,
      body: getSampleBody(endpoint.responseShape) ?? (mayReturnId(endpoint, status) ? { id: 1 } : undefined),
      location: endpoint.hasLocationHeader ? '/sample' : undefined,
      message: '',
      failedAssertions: [],
    };
  },
};
