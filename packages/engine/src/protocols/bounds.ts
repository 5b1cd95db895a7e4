import type { StreamBounds, WebSocketBounds } from '../options.ts';
import type { InterpolatedRequest } from '../shared/request.ts';
import { getRequestTimeout, selectTimeout } from '../shared/timeouts.ts';
import type { ProtocolSettings } from './protocol.ts';

const WEBSOCKET_DEFAULTS: Required<WebSocketBounds> = {
  maxMessages: 50,
  maxDurationMs: 5_000,
  idleTimeoutMs: 1_500,
  sendIntervalMs: 0,
  maxTranscriptBytes: 1024 * 1024,
  includePayloads: false,
  maxFrameBytes: 64 * 1024,
  engineIoKeepalive: false,
};

/** Higher than the WebSocket defaults, because the server ends most event streams and gRPC streams. */
const STREAM_DEFAULTS: Required<StreamBounds> = {
  maxMessages: 1_000,
  maxDurationMs: 10_000,
  idleTimeoutMs: 0,
  sendIntervalMs: 0,
  maxTranscriptBytes: 8 * 1024 * 1024,
};

export function resolveWebSocketBounds(overrides: WebSocketBounds | undefined): Required<WebSocketBounds> {
  return applyOverrides(WEBSOCKET_DEFAULTS, overrides);
}

/** The timeout is the default for `maxDurationMs`. */
export function resolveStreamBounds(
  request: InterpolatedRequest,
  { stream, timeoutMs }: Pick<ProtocolSettings, 'stream' | 'timeoutMs'>,
): Required<StreamBounds> {
  const maxDurationMs = selectTimeout(timeoutMs, getRequestTimeout(request));
  return applyOverrides(applyOverrides(STREAM_DEFAULTS, { maxDurationMs }), stream);
}

function applyOverrides<Bounds extends object>(defaults: Bounds, overrides: Partial<Bounds> = {}): Bounds {
  return { ...defaults, ...Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined)) };
}
