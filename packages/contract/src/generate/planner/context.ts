import type { Endpoint } from '../analysis/endpoint.ts';
import type { Binding } from '../inputs/bindings.ts';
import type { ValueSources } from '../inputs/input.ts';
import type { Resource } from '../resources/resource.ts';
import type { Executor, Outcome } from '../steps/executor.ts';
import type { Stage, Step } from '../steps/step.ts';

/** A server defect detected during probing. */
export interface Finding {
  kind: 'server-error' | 'behavior' | 'accepted-invalid-request' | 'contract';
  /** The HTTP method and path of the operation. */
  operation: string;
  message: string;
}

interface Success {
  step: Step;
  binding: Binding;
}

/** The state of planning one suite. */
export interface PlanContext extends ValueSources {
  executor: Executor;
  stage: Stage;
  /** In execution order. */
  steps: Step[];
  /** The first successful request to each endpoint. */
  successes: Map<Endpoint, Success>;
  /** The most informative error response from each endpoint. */
  failures: Map<Endpoint, Outcome>;
  /** The resource types that an endpoint's required inputs reference but that have no instance. */
  missingTypes: Map<Endpoint, string[]>;
  /** Cached outcomes of the failed requests of the current stage, to avoid duplicate requests. */
  failedRequests: Map<string, Outcome>;
  deletions: Map<Resource, Step>;
  /** The soft-deleted resources: those that remain readable after a DELETE. */
  survivors: Set<Resource>;
  /** Keyed by finding kind and operation. */
  findings: Map<string, Finding>;
  /** The remaining request budget, excluding cleanup requests. */
  remainingRequestCount: number;
}

export function addFinding(
  { findings }: PlanContext,
  kind: Finding['kind'],
  { endpoint }: Step,
  message: string,
): void {
  const operation = endpoint.operation.key;
  findings.getOrInsert(`${kind} ${operation}`, { kind, operation, message });
}
