import type { KennelError } from '@kennel/bruno-core';
import type { InheritedScript } from '@kennel/bruno-format';
import type { GrpcView, ScriptRequest, TrackedValues } from '@kennel/bruno-sandbox';
import type { ProtocolDetail, StopReason, StopState } from '../results.ts';

/** A protocol's additions to the decoded response. */
export interface ProtocolOutcome {
  /** For gRPC and WebSocket, which have no HTTP status. Scripts receive `code`; the result's `status` is 0. */
  status?: { code: number; text: string };
  detail?: ProtocolDetail;
  /** Additional protocol-specific fields of `res`. */
  extras?: Record<string, unknown>;
  /** The fields of `req` that have other values after the response. */
  requestChanges?: Partial<ScriptRequest>;
  /** Runs the scripts for each received message, through `runHook`. */
  runReceiveHooks?(runHook: (scripts: InheritedScript[], view: GrpcView) => Promise<void>): Promise<void>;
  fault?: Fault;
  /** Ends the request as an error. The result keeps the response, and no further script runs. */
  error?: KennelError;
}

/** A failure that has a response, such as a gRPC status other than OK. It becomes a failed check. */
export interface Fault {
  /** The expected condition, as the check's description. */
  description: string;
  error: string;
  /**
   * A passing check on one of these values clears the fault; if absent, no check does. Only the request's own checks
   * count, because a folder's HTTP check, such as "the status is below 400", passes for every gRPC code.
   */
  expectedBy?: Omit<TrackedValues, 'file'>;
}

/** Returns the `expectedBy` value for a fault that a check on `stopReason` clears. */
export function expectStopReason(stopReason: StopReason): Fault['expectedBy'] {
  return { values: [stopReason], fields: ['stopReason', 'statusText'] };
}

export function toScriptStopFields({ stopReason, truncated }: StopState): Record<string, unknown> {
  return { stopReason, sessionTruncated: truncated };
}
