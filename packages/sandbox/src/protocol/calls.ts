/** The functions that the guest calls by name, and that its session implements. */
import type { CallSite, LogLevel, OutgoingRequest, ScriptHost } from '../contract.ts';
import type { LocaleClassName } from './locale-methods.ts';
import type { GuestReport, GuestSource, RequestHead } from './messages.ts';

export type BodyPath = (string | number)[];

export type BodyPart =
  | { kind: 'whole'; json: string }
  /** Each member is fetched by a separate call. */
  | { kind: 'object'; keys: string[] }
  | { kind: 'short-array'; length: number }
  /** Fetched in slices. */
  | { kind: 'long-array'; length: number };

export type CallKind = 'interpolate' | 'write';

export type JwtMethod = 'sign' | 'verify' | 'decode';

/** The synchronous calls that access the job or the caller's `ScriptHost`. */
export interface HostCalls extends Omit<ScriptHost, 'sendRequest' | 'runRequest' | 'log'> {
  log(level: LogLevel, values: unknown[]): void;
  findCallSite(stack: string, kind: CallKind): CallSite;
  readModule(name: string, directory: string): GuestSource;
  getRequestHead(): RequestHead;
  getRequestBody(): unknown;
  getResponseText(): string;
  getResponseBytes(): Uint8Array;
  getBodyPart(path: BodyPath): BodyPart;
  getBodySlice(path: BodyPath, start: number, end: number): string;
  getAssertionResults(): unknown[];
}

/** Stateless operations that QuickJS lacks, and that Node performs for the guest. */
export interface ServiceCalls {
  generateRandomBytes(size: number): Uint8Array;
  generateRandomSeed(): number[];
  resolvePath(segments: string[]): string;
  splitUrl(text: string): { host: string; path: string; query: string } | undefined;
  decodeText(bytes: Uint8Array, encoding: string, options: { fatal: boolean; ignoreBOM: boolean }): string;
  /** `value` is the primitive value of the receiver. */
  callLocaleMethod(className: LocaleClassName, methodName: string, value: unknown, args: unknown[]): string | number;
  callJwtMethod(method: JwtMethod, args: unknown[]): unknown;
}

/** The calls that control the session. A `settle` message with the same `id` returns an asynchronous result. */
export interface SessionCalls {
  sleep(id: number, ms: number): void;
  cancelSleep(id: number): void;
  sendRequest(id: number, request: OutgoingRequest): void;
  runRequest(id: number, path: string): void;
  recordResult(result: object): void;
  finishJob(report: GuestReport): void;
}

export type Calls = HostCalls & ServiceCalls & SessionCalls;
