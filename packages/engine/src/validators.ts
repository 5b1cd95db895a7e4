import type { KennelWarning } from '@kennel/bruno-core';
import type { ContractReport, OperationCall } from './contract-results.ts';
import type { Check, RequestResult } from './results.ts';

/**
 * An HTTP exchange before masking, and before `res.setBody`. That of a `bru.runRequest` call counts towards the calling
 * request. Those of `bru.sendRequest` and of token requests are not validated.
 */
export interface Exchange {
  /** From the collection's root; empty for a request that is in no file. */
  requestPath: string;
  /** The value of the variable that starts the request's URL. */
  baseUrl?: string;
  /** `method` and `url` are those of the last hop. */
  method: string;
  url: string;
  status: number;
  /** The response headers, keyed by lowercase name. */
  headers: Record<string, string | string[]>;
  /** The decompressed and decoded response body. */
  body: string;
  /** The first hop, if it was redirected. */
  redirectedFrom?: { method: string; url: string; status: number };
}

export interface Validation {
  /** Masked, and included in the request's outcome. These checks do not mark an error status as expected. */
  checks: Omit<Check, 'stage'>[];
  warnings: KennelWarning[];
  calls: OperationCall[];
}

export interface ResponseValidator {
  validate(exchange: Exchange): Validation;
  /** Receives the masked results of a whole run. The first validator that has this method sets `RunResult.contract`. */
  createReport?(results: RequestResult[]): ContractReport;
}
