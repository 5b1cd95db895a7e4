import { parseJsonOrText } from '@kennel/bruno-core';
import type { ScriptResponse } from '@kennel/bruno-sandbox';
import type { Fault } from '../protocols/outcome.ts';
import type { ReceivedResponse } from '../results.ts';
import type { ScriptInput } from '../scripts/script-runner.ts';
import type { InterpolatedRequest } from '../shared/request.ts';

/** A completed exchange. Each script phase receives one and returns the next. */
export interface DecodedResponse {
  /** The request exposed to scripts as `req`. */
  readonly request: InterpolatedRequest;
  /** The response exposed to scripts as `res`. */
  readonly response: ScriptResponse;
  /** The response recorded in the result. */
  readonly received: ReceivedResponse;
  /** Cleared when a passing check matches `fault.expectedBy`. */
  readonly fault?: Fault;
}

/** Defines `body` on `fields`, as a getter that parses `text` on first access. */
export function createScriptResponse(fields: Omit<ScriptResponse, 'body'>): ScriptResponse {
  let parsed: { value: unknown } | undefined;
  return Object.defineProperty(fields as ScriptResponse, 'body', {
    get() {
      parsed ??= { value: fields.parseJson ? parseJsonOrText(fields.text) : fields.text };
      return parsed.value;
    },
  });
}

/** Applies `res.setBody(value)`. */
export function replaceBody(decoded: DecodedResponse, value: unknown): DecodedResponse {
  const parseJson = typeof value !== 'string';
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  const bytes = Buffer.from(text);
  return {
    ...decoded,
    response: createScriptResponse({ ...decoded.response, text, bytes, parseJson }),
    received: { ...decoded.received, body: text, parseJson, size: bytes.length, binary: false, bytes: undefined },
  };
}

export function toScriptInput({ request, response, fault }: DecodedResponse): ScriptInput {
  return { request, response, tracked: fault?.expectedBy };
}
