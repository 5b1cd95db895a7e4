import type { Endpoint, InputLocation } from '../analysis/endpoint.ts';

/** The stages in execution order. Each stage is a folder of the suite. */
export const STAGES = ['create', 'read', 'update', 'negative', 'action', 'cleanup', 'unsafe'] as const;

export type Stage = (typeof STAGES)[number];

/** `body` is the whole body. Every other location is an object of parameter values by name. */
export type RequestValues = Partial<Record<InputLocation, unknown>>;

export interface Assertion {
  /** The JavaScript expression to assert on. */
  expression: string;
  /** Bruno's operator and operand. */
  expectation: string;
}

/** Assigns a value of a response to a variable. */
export interface Capture {
  variable: string;
  /** The JavaScript expression that extracts the value. */
  expression: string;
}

/** One request of a suite. */
export interface Step {
  /** An identifier that is stable between generations. */
  id: string;
  endpoint: Endpoint;
  stage: Stage;
  /** Overrides the operation name as the request name of a verification step. */
  title?: string;
  /** The description of the invalid input in a negative case. */
  defect?: string;
  values: RequestValues;
  isAnonymous?: boolean;
  expectedStatus: number[] | '2xx' | '4xx';
  assertions: Assertion[];
  captures: Capture[];
}

export function isSuccessStatus(status: number): boolean {
  return status >= 200 && status < 300;
}

export function isExpectedStatus({ expectedStatus }: Step, status: number): boolean {
  return Array.isArray(expectedStatus) ? expectedStatus.includes(status) : expectedStatus[0] === String(status)[0];
}

export function expectsSuccess({ expectedStatus }: Step): boolean {
  return Array.isArray(expectedStatus) ? expectedStatus.every(isSuccessStatus) : expectedStatus === '2xx';
}

/** Whether status 200 indicates a pre-existing resource, because the operation documents 201 for a created resource. */
export function requiresCreatedStatus({ role, isItem, successStatuses }: Endpoint): boolean {
  return role === 'create' && !isItem && successStatuses.includes(200) && successStatuses.includes(201);
}
