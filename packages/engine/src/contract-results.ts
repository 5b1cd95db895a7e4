// The serializable types that a response validator adds to results.

/** Identifies a violation across runs with different data. */
export interface BaselineEntry {
  operation: string;
  status: number;
  /** `status`, `content-type`, `header`, `body`, or a schema keyword. */
  rule: string;
  /** The value's JSON pointer, with `*` for an index or an undeclared key; or a header's name. */
  pointer: string;
  /** The JSON type of a value that has the wrong type. */
  actualType?: string;
}

/** Is not masked, so it contains only text from the API description and no response data. */
export interface ContractViolation extends BaselineEntry {
  message: string;
  /** The grouping key: equal for violations of the same definition and rule, across operations. */
  cause: string;
  place: { file: string; line: number; column: number };
  /** Whether the baseline lists it. A known violation has no failing check. */
  known: boolean;
}

/** A single call of a documented operation. Its fields are not masked. */
export interface OperationCall {
  operation: string;
  status: number;
  /** The response definition that applies, such as `200`, `4XX` or `default`. */
  documentedStatus?: string;
  violations: ContractViolation[];
}

export type CoverageState = 'passed' | 'failed' | 'not-exercised';

export interface OperationCoverage {
  operation: string;
  /** The operation's tags in the document. Absent if it has none. */
  tags?: string[];
  /** `failed`: a call had a new violation, or its request failed. */
  state: CoverageState;
  /** Whether any call returned a 2xx status. */
  succeeded: boolean;
  statuses: { status: string; state: CoverageState }[];
}

export interface Coverage {
  /** The percentage of operations that returned a 2xx status, rounded down to one decimal place. */
  percent: number;
  minPercent?: number;
  operationCounts: Record<CoverageState | 'total' | 'succeeded', number>;
  statusCounts: Record<CoverageState | 'total', number>;
  operations: OperationCoverage[];
}

/** The violations that are absent from the baseline and have the same `cause`. */
export interface ViolationGroup extends Pick<ContractViolation, 'cause' | 'rule' | 'pointer' | 'message' | 'place'> {
  operations: string[];
  requests: string[];
}

export interface ContractReport {
  /** False for a new violation, and for coverage below `minPercent`. Is part of `summary.ok`. */
  ok: boolean;
  document: { title: string; version: string; location: string };
  violations: ViolationGroup[];
  /** `stale` lists the baseline entries that did not recur although their operation returned their status. */
  baseline: { knownCount: number; stale: BaselineEntry[]; update?: { file: string; added: number; removed: number } };
  coverage: Coverage;
}
