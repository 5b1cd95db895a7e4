import { KennelError } from '@kennel/bruno-core';
import { openWebSocket } from '@kennel/bruno-transports/websocket';
import { parseUrl } from '../http/url.ts';
import type { WebSocketBounds } from '../options.ts';
import type { Message } from '../shared/request.ts';
import { getRequestTimeout, selectTimeout } from '../shared/timeouts.ts';
import type { WarningCollector } from '../shared/warnings.ts';
import { resolveWebSocketBounds } from './bounds.ts';
import { buildDeclaredHeaders, createUnsentFault, selectScheme } from './messages.ts';
import { expectStopReason, type Fault, type ProtocolOutcome, toScriptStopFields } from './outcome.ts';
import type { Protocol } from './protocol.ts';
import { exchangeMessages, type SessionRecord } from './websocket-session.ts';

/** Normal Closure, Going Away, and No Status Received. */
const NORMAL_CLOSE_CODES = [1000, 1001, 1005];
const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;

export const WEBSOCKET_PROTOCOL: Protocol = {
  extendRequest(request, source) {
    // Bruno's parser adds a synthetic `{}` message to a file without messages; it must not be sent.
    const isSynthetic = 'locate' in source && !source.locate('request', 'body', 'ws', 0);
    const stored = isSynthetic ? [] : (source.model.request.body.ws ?? []);
    const selected = stored.filter(({ selected }) => selected);
    return { ...request, method: 'GET', bodyMode: 'ws', body: selected.length ? selected : stored };
  },

  getDefaultScheme: (url) => selectScheme(url, 'ws'),

  createCall(request, { settings, responseTemplates, warnings }) {
    const bounds = resolveWebSocketBounds(settings.websocket);
    const messages = request.body as Message[];
    const contents = messages.map(({ content }) => content);
    const text = bounds.includePayloads || settings.dryRun ? contents.join('\n') : undefined;
    let session: SessionRecord | undefined;
    return {
      hop: {
        method: 'GET',
        url: parseUrl(request.url),
        headers: buildDeclaredHeaders(request, 'websocket', warnings),
        text,
      },
      async transmitHop(handshake) {
        settings.confinement.checkDestination(handshake.url, () => contents);
        const { response, connection } = await openWebSocket(settings.guard, {
          ...handshake,
          timeoutMs: selectTimeout(settings.timeoutMs, getRequestTimeout(request)) ?? bounds.maxDurationMs,
          maxResponseBytes: handshake.maxResponseBytes ?? Math.max(bounds.maxTranscriptBytes, MAX_MESSAGE_BYTES),
        });
        if (!connection) return response;
        session = await exchangeMessages(connection, messages, {
          bounds,
          pingIntervalMs: Number(request.settings.keepAliveInterval),
          signal: settings.signal,
          onReceive: (payload) => responseTemplates.recordTemplates(payload),
        });
        return { ...response, body: Buffer.from(JSON.stringify(session.transcript)) };
      },
      interpretResponse: ({ status, statusText }) =>
        session ? interpretSession(session, bounds, warnings) : { error: createHandshakeError(status, statusText) },
    };
  },
};

function createHandshakeError(status: number, statusText: string): KennelError {
  const statusLine = `${status} ${statusText}`.trim();
  return new KennelError('HANDSHAKE_REFUSED', `The server answered the WebSocket handshake with ${statusLine}`, {
    remedy: "Check the URL's path, and the request's auth and headers.",
  });
}

function interpretSession(
  session: SessionRecord,
  bounds: Required<WebSocketBounds>,
  warnings: WarningCollector,
): ProtocolOutcome {
  const { transcript, stopState, closeCode, unsent } = session;
  const maxFrameBytes = bounds.includePayloads ? bounds.maxFrameBytes : 0;
  const fault = findSessionFault(session);
  if (
    !fault &&
    !transcript.some(({ direction, type }) => direction === 'received' && (type === 'text' || type === 'binary'))
  )
    warnings.addWarning('NO_MESSAGE_RECEIVED', 'The server sent no message.');
  return {
    status: { code: 0, text: stopState.stopReason },
    detail: { kind: 'websocket', transcript, maxFrameBytes, closeCode, unsent, ...stopState },
    extras: { closeCode, ...toScriptStopFields(stopState) },
    fault,
  };
}

function findSessionFault({ failure, closeCode, transcript, unsent, stopState }: SessionRecord): Fault | undefined {
  const description = 'The WebSocket session ends normally';
  if (failure) return { description, error: `${failure.message}.`, expectedBy: expectStopReason(stopState.stopReason) };
  if (closeCode === null || NORMAL_CLOSE_CODES.includes(closeCode))
    return createUnsentFault(unsent, stopState.stopReason);
  const reason = transcript.at(-1)?.payload;
  const error = `It closed with the code ${closeCode}${reason ? ` (${reason})` : ''}.`;
  // No `fields`: the transcript in `res.body` has the close code too.
  return {
    description,
    error: `${error} To expect that, assert on res.getCloseCode().`,
    expectedBy: { values: [closeCode] },
  };
}
