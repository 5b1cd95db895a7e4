import { createUnsentFault } from '../messages.ts';
import { expectStopReason, type Fault } from '../outcome.ts';
import type { CallRecord } from './invoke.ts';

const OK = 0;

export function findCallFault({ method, status, stopState, received, unsent, failure }: CallRecord): Fault | undefined {
  if (failure) {
    return { description: 'The reply fits its type', error: `A reply could not be decoded (${failure.message}).` };
  }
  // For any other `stopReason` the client cancelled the call, so `status.code` is client-generated.
  if (stopState.stopReason === 'closed' && status.code !== OK) {
    return {
      description: 'The gRPC status is OK',
      error: `It is ${status.code} ${status.name}${status.details && ` (${status.details})`}. To expect that, assert on res.status.`,
      expectedBy: {
        values: [status.code, status.details || status.name],
        fields: ['status', 'statusCode', 'statusText'],
      },
    };
  }
  const fault = createUnsentFault(unsent, stopState.stopReason);
  if (fault) return fault;
  if (received.length > 0 || (method.responseStream && stopState.stopReason === 'closed')) return undefined;
  const error = `The call stopped (${stopState.stopReason}) without a message.`;
  return { description: 'The server replies', error, expectedBy: expectStopReason(stopState.stopReason) };
}
