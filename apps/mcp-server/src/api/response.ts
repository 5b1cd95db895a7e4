import { KennelError, truncateText } from '@kennel/bruno-core';
import type { JsonSchema, RequestResult } from '@kennel/bruno-engine';
import type { CallToolResult, Tool } from '@modelcontextprotocol/server';
import { shrinkBody } from '../results/fit-result.ts';
import { MAX_RESULT_CHARS, measureJson, takeWithinBudget } from '../results/size-limit.ts';
import { sliceUtf8 } from '../results/text.ts';
import { fitHeaders } from './headers.ts';

/** Reserves 100 characters for the labels that `toCallToolResult` adds. */
const MAX_RESPONSE_CHARS = MAX_RESULT_CHARS - 100;
const MAX_NOTES_CHARS = 5_000;
const MAX_NOTE_CHARS = 500;
/** The header size limit if the body exceeds its budget. Otherwise the headers may use the remaining budget. */
const MIN_HEADER_BUDGET_CHARS = 8_000;
/** Reserved for the field names, the status and the flags. */
const RESERVED_CHARS = 100;

/** An API response, with secrets masked and its size limited. */
export interface OperationResponse {
  status: number;
  headers: Record<string, string | string[]>;
  text: string;
  truncated: boolean;
  failed: boolean;
  /** Failed tests and warnings. */
  notes: string[];
}

/** Throws if the request has an error or was skipped. */
export function toOperationResponse({
  response,
  error,
  skipReason,
  checks,
  warnings,
  uncheckedError,
}: RequestResult): OperationResponse {
  if (error) throw error;
  if (!response) throw new KennelError('SKIPPED', [`The request was not sent (${skipReason}).`, ...warnings].join(' '));

  const { detail } = response;
  const status = detail?.kind === 'grpc' ? detail.code : response.status;
  const body = response.binary ? `(${response.size} bytes of binary data)` : (response.body ?? '');
  const failures = checks
    .filter((check) => check.status === 'fail')
    .map((check) => `Failed: ${check.description}: ${check.error}`);
  const notes = takeWithinBudget(
    [...failures, ...warnings].map((note) => truncateText(note, MAX_NOTE_CHARS)),
    MAX_NOTES_CHARS,
  );
  const remainingChars = MAX_RESPONSE_CHARS - RESERVED_CHARS - measureJson([notes, body.slice(0, MAX_RESPONSE_CHARS)]);
  const { headers, note: headerNote } = fitHeaders(response.headers, Math.max(remainingChars, MIN_HEADER_BUDGET_CHARS));
  const metadata = {
    status,
    headers,
    failed: detail?.kind === 'grpc' ? status !== 0 : status >= 400 || uncheckedError !== undefined,
    notes: headerNote ? [...notes, headerNote] : notes,
  };
  const createResponse = (maxBytes: number): OperationResponse => {
    const { text, nextOffset } = sliceUtf8(body, maxBytes);
    const truncated = nextOffset !== undefined;
    return { ...metadata, text: truncated ? `${text}\n[truncated to ${nextOffset} bytes]` : text, truncated };
  };
  return shrinkBody(createResponse, MAX_RESPONSE_CHARS, MAX_RESPONSE_CHARS);
}

export function toCallToolResult({
  status,
  headers,
  text,
  truncated,
  failed,
  notes,
}: OperationResponse): CallToolResult {
  const parts = [`Status: ${status}\n\nHeaders:\n${JSON.stringify(headers)}\n\nBody:\n${text}`, notes.join('\n')];
  return {
    content: parts.filter(Boolean).map((part) => ({ type: 'text', text: part })),
    structuredContent: {
      status,
      headers,
      body: truncated ? text : parseJsonOrText(text),
      ...(notes.length > 0 && { notes }),
    },
    isError: failed,
  };
}

/** The schema of `body` is `anyOf` the example and any value, so that no response fails a client's validation. */
export function createOutputSchema(example: JsonSchema | undefined): Tool['outputSchema'] {
  return {
    type: 'object',
    properties: { status: { type: 'number' }, body: example ? { anyOf: [example, {}] } : {} },
    required: ['status', 'body'],
  };
}

/**
 * Returns `text` unparsed if it is not JSON, or has a number above `Number.MAX_SAFE_INTEGER`, which would lose digits.
 */
function parseJsonOrText(text: string): unknown {
  try {
    return JSON.parse(text, (_, value) => {
      if (Math.abs(typeof value === 'number' ? value : 0) > Number.MAX_SAFE_INTEGER) throw new RangeError();
      return value;
    });
  } catch {
    return text;
  }
}
