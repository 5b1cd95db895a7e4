import * as v from 'valibot';
import { defineOptionalBoolean, defineOptionalInteger, withDescription } from './fields.ts';

const streamLimits = {
  maxMessages: defineOptionalInteger(undefined, 1),
  maxDurationMs: defineOptionalInteger(undefined, 1),
  idleTimeoutMs: defineOptionalInteger(),
  sendIntervalMs: defineOptionalInteger(),
  maxTranscriptBytes: defineOptionalInteger(undefined, 1),
};

export const client = v.optional(withDescription(v.picklist(['bruno', 'browser']), 'browser: its headers, and HTTP/2'));

export const http2 = defineOptionalBoolean();

export const stream = v.optional(withDescription(v.strictObject(streamLimits), 'Bounds for event and gRPC streams'));

export const websocket = v.optional(
  v.strictObject({
    ...streamLimits,
    includePayloads: defineOptionalBoolean(),
    maxFrameBytes: defineOptionalInteger(undefined, 1),
    engineIoKeepalive: defineOptionalBoolean(),
  }),
);
