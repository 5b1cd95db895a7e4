// The types that a run returns. All their text is masked.

import type { ErrorData, KennelWarning, SourceLocation } from '@kennel/bruno-core';
import type { RequestKind } from '@kennel/bruno-format';
import type { ContractReport, OperationCall } from './contract-results.ts';

/** A test or an assertion, or a script that threw. */
export interface Check {
  stage: 'pre-request' | 'post-response' | 'assertion' | 'tests' | 'contract';
  description: string;
  status: 'pass' | 'fail';
  error?: string;
  expected?: unknown;
  actual?: unknown;
  place?: SourceLocation;
  scriptError?: boolean;
  /** For a contract violation: its `cause`. */
  cause?: string;
  assertion?: { expression: string; text: string; operator: string; operand: string };
}

export interface SentRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  /** A file or a multipart form is described, not included. */
  body?: string;
  /** Whether `body` is a description of a file or multipart form rather than its content. */
  isBodyDescribed?: boolean;
}

export interface ReceivedResponse {
  status: number;
  statusText: string;
  url: string;
  headers: Record<string, string | string[]>;
  /** Absent if it is binary or `keepBodies` is false. In a large run each access reads it from disk. */
  body?: string;
  binary: boolean;
  /** A binary body, with `keepBinaryBodies`. Absent if it contains a secret, because masking would corrupt it. */
  bytes?: Buffer;
  /** Whether scripts received a JSON body as a parsed value. */
  parseJson: boolean;
  /** The body size in bytes, after decompression. */
  size: number;
  timeMs: number;
  firstByteMs: number;
  redirects: number;
  /** For gRPC and WebSocket, where `status` is always 0, and for an event stream. */
  detail?: ProtocolDetail;
}

/**
 * `count`, `timeout`, `bytes` and `idle` name the limit that was reached. `closed` means that the peer ended the
 * stream.
 */
export type StopReason = 'count' | 'timeout' | 'bytes' | 'idle' | 'closed' | 'error';

export interface StopState {
  stopReason: StopReason;
  /** Whether `stopReason` is `count`, `timeout` or `bytes`. */
  truncated: boolean;
}

/** The response's `headers` are the call's metadata. Its `body` is the response message, or an array for a stream. */
export interface GrpcDetail extends Partial<StopState> {
  kind: 'grpc';
  /** The gRPC status code. 0 is OK. */
  code: number;
  name: string;
  method: string;
  details: string;
  trailers: Record<string, string>;
}

/** One frame, with the field names that scripts and MCP results use. */
export interface TranscriptEntry {
  direction: 'sent' | 'received';
  type: 'text' | 'binary' | 'ping' | 'pong' | 'close';
  offset_ms: number;
  bytes: number;
  title?: string;
  close_code?: number;
  /** In base64 for a binary frame. For a close frame, its reason. */
  payload?: string;
  payload_truncated?: true;
}

export interface WebSocketDetail extends StopState {
  kind: 'websocket';
  transcript: TranscriptEntry[];
  /** The maximum size of each payload in `transcript`. 0 omits payloads. */
  maxFrameBytes: number;
  /** `null` if the peer did not close the connection. */
  closeCode: number | null;
  /** The titles of the messages that were not sent. */
  unsent: string[];
}

export interface ServerEvent {
  event: string;
  id?: string;
  data: string;
}

export interface EventStreamDetail extends StopState {
  kind: 'events';
  events: ServerEvent[];
}

export type ProtocolDetail = GrpcDetail | WebSocketDetail | EventStreamDetail;

/** `setup`: a setup request of the same group failed. */
export type SkipReason = 'script' | 'prompt' | 'bail' | 'setup' | 'stopExecution' | 'cancelled' | 'dryRun';

/** The option that added a request to a run. */
export type RunPhase = 'setup' | 'prerequisite' | 'teardown';

/** The root cause of a failure or a skip: an earlier failed request of the same group. */
export interface Blocker {
  path: string;
  /** The unset variable that the blocked request reads. Absent for a request that a failed setup skipped. */
  variable?: string;
}

export interface RequestResult {
  name: string;
  /** Relative to the collection's root. Empty for a request that has no file. */
  path: string;
  kind: RequestKind;
  /** `failed`: a check failed. `error`: no response. As in Bruno, the HTTP status does not determine `outcome`. */
  outcome: 'passed' | 'failed' | 'error' | 'skipped';
  skipReason?: SkipReason;
  error?: ErrorData;
  /** Describes a 4xx, a 5xx or GraphQL `errors` on a request with no checks. It passes, but `summary.ok` is false. */
  uncheckedError?: string;
  /** The request as sent or, after an error or a skip, its state at the last completed stage. */
  request: SentRequest;
  response?: ReceivedResponse;
  checks: Check[];
  /** From the response validators. Includes the calls of nested requests. */
  operationCalls?: OperationCall[];
  logs: { level: string; text: string }[];
  /** The `message` of each entry in `warningDetails`. */
  warnings: string[];
  warningDetails: KennelWarning[];
  variablesChanged: string[];
  /** The start time in milliseconds, relative to the start of the run. */
  startMs: number;
  /** The time at which the request was sent, after its scripts and auth. Relative to the start of the run. */
  sendStartMs?: number;
  durationMs: number;
  /** The target of a `setNextRequest` call. */
  nextRequest?: string | null;
  stopExecution?: boolean;
  /** The run phase. Absent for a selected request. */
  phase?: RunPhase;
  /** The request's index in its group's plan before `shard` applies. Absent in the result of `runRequest`. */
  planIndex?: number;
  blockedBy?: Blocker;
  /** Present if `retries` repeated the request. Includes the first attempt; all other fields describe the last. */
  attempts?: number;
  /** The error code or status of each attempt before the last, such as `TIMEOUT` or `status 503`. */
  retryReasons?: string[];
  /** Whether the request passed on a retry. */
  flaky?: boolean;
  /** The number of attempts of a request that polls. All other fields describe the last. */
  pollAttempts?: number;
}

export interface Summary {
  /** False for any failure, error, unchecked error, unparsable file or missing request, and when nothing ran. */
  ok: boolean;
  total: number;
  passed: number;
  /** Includes errors, and groups that could not run. */
  failed: number;
  skipped: number;
  durationMs: number;
  tests: { total: number; passed: number; failed: number };
  requestsWithoutTests: number;
  /** The number of passed requests that have an `uncheckedError`. */
  uncheckedErrors: number;
  /** The number of passed requests that are `flaky`. Absent if it is 0. */
  flaky?: number;
  /** Every selected request was skipped, at least one because of a prompt variable. This fails the run. */
  blockedByPrompts?: boolean;
}

export interface GroupResult {
  name?: string;
  index: number;
  /** Present if the group is one row or iteration. */
  iterationIndex?: number;
  /** The group's `index` before `shard` and `rerunFailed` apply. Present only with one of them. */
  planIndex?: number;
  /** The values of the group's data row. */
  row?: Record<string, unknown>;
  environment?: string;
  summary: Summary;
  results: RequestResult[];
  /** The error that prevented the group from starting or completing. */
  error?: ErrorData;
  missingRequests: { request: string; candidates: string[] }[];
  capturedVariableNames: string[];
  capturedVariables: Record<string, unknown>;
}

export interface RunResult {
  collection: { name: string; root: string };
  /** An ISO 8601 timestamp. */
  startedAt: string;
  summary: Summary;
  groups: GroupResult[];
  contract?: ContractReport;
  /** `index` counts from 1. `planHash` is equal for the shards of one selection. */
  shard?: { index: number; count: number; planHash: string };
  parseFailures: { path: string; error: ErrorData }[];
  bail?: { reason: string; request: string; group: number; skipped: number };
  cancelled?: boolean;
  /** The paths and filters matched no request. Absent for an empty shard of a selection that has requests. */
  emptySelection?: boolean;
  /** The `message` of each entry in `warningDetails`. */
  warnings: string[];
  warningDetails: KennelWarning[];
}

export type GroupLabel = Pick<GroupResult, 'name' | 'index' | 'iterationIndex'>;

export type RunEvent =
  /** With `setNextRequest`, the number of requests that run can differ from `total`. */
  | { type: 'run-start'; total: number; groups: number }
  | { type: 'request-end'; group: GroupLabel; result: RequestResult }
  /** The last event. `run` is the value that the call resolves to, masked with every secret that the run found. */
  | { type: 'run-end'; run: RunResult };
