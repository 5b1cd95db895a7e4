import type { Assertion, Step } from './step.ts';

export interface Outcome {
  /** The HTTP status code, or 0 if no response was received. */
  status: number;
  /** The parsed JSON body. */
  body?: unknown;
  location?: string;
  /** The error message extracted from the response body. */
  message: string;
  failedAssertions: Assertion[];
}

/** Executes steps: against a live server when probing, otherwise by predicting responses from the document. */
export interface Executor {
  /** Whether outcomes are responses of a live server. */
  readonly isLive: boolean;
  /** `variables` has the values of the captured variables that `step` uses. */
  execute(step: Step, variables: Record<string, unknown>): Promise<Outcome>;
}
