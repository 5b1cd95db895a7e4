import type { Frame, WebSocketConnection } from '@kennel/bruno-transports/websocket';
import type { WebSocketBounds } from '../options.ts';
import type { StopState, TranscriptEntry } from '../results.ts';
import type { Message } from '../shared/request.ts';
import { listUnsentNames } from './messages.ts';
import { StreamLimiter } from './stream-limiter.ts';

export interface SessionRecord {
  transcript: TranscriptEntry[];
  stopState: StopState;
  closeCode: number | null;
  unsent: string[];
  failure?: Error;
}

interface SessionOptions {
  bounds: Required<WebSocketBounds>;
  /** No pings are sent unless it is positive and below `bounds.maxDurationMs`. */
  pingIntervalMs: number;
  signal?: AbortSignal;
  onReceive(payload: string): void;
}

const ENGINE_IO = { open: /^0\{.*"sid"/s, ping: '2', pong: '3' };
/** The size counted against `maxTranscriptBytes` for a control frame, so that empty frames also reach the limit. */
const CONTROL_FRAME_BYTES = 128;

/** Sends the messages, records every frame until a bound is reached, and closes the connection. */
export async function exchangeMessages(
  connection: WebSocketConnection,
  messages: Message[],
  { bounds, pingIntervalMs, signal, onReceive }: SessionOptions,
): Promise<SessionRecord> {
  const limiter = new StreamLimiter(bounds, signal);
  const transcript: TranscriptEntry[] = [];
  let closeCode: number | null = null;
  let failure: Error | undefined;
  let isEngineIo = false;

  function recordFrame(
    direction: TranscriptEntry['direction'],
    { type, data, closeCode }: Frame,
    title?: string,
  ): void {
    const payload = data.toString(type === 'binary' ? 'base64' : 'utf8');
    const offset_ms = limiter.offsetMs;
    transcript.push({ direction, type, offset_ms, bytes: data.length, title, close_code: closeCode, payload });
  }

  function sendMessage({ name, content }: Pick<Message, 'content'> & Partial<Message>): void {
    const data = Buffer.from(content);
    connection.send(content);
    recordFrame('sent', { type: 'text', data }, name);
    limiter.recordBytes(data.length);
  }

  function receiveFrame(frame: Frame): void {
    if (!limiter.isOpen) return;
    const { type, data } = frame;
    const text = data.toString();
    recordFrame('received', frame);
    onReceive(text);
    if (type === 'text' && bounds.engineIoKeepalive) {
      if (isEngineIo && text === ENGINE_IO.ping) sendMessage({ content: ENGINE_IO.pong });
      isEngineIo ||= ENGINE_IO.open.test(text);
    }

    if (type === 'close') {
      closeCode = frame.closeCode ?? null;
      limiter.stopStream('closed');
    }
    // A pong responds to the client's ping, so it does not restart the idle timer.
    else if (type === 'pong') limiter.recordBytes(CONTROL_FRAME_BYTES);
    else if (type === 'ping') limiter.recordReceivedData(CONTROL_FRAME_BYTES, 0);
    else limiter.recordReceivedData(data.length, 1);
  }

  connection.listen({
    onFrame: receiveFrame,
    onError(error) {
      if (limiter.isOpen) failure = error;
      limiter.stopStream('error');
    },
  });
  const keepAlive =
    pingIntervalMs > 0 && pingIntervalMs < bounds.maxDurationMs ? setInterval(sendPing, pingIntervalMs) : undefined;
  function sendPing(): void {
    connection.ping();
    recordFrame('sent', { type: 'ping', data: Buffer.alloc(0) });
  }

  limiter.sendMessages(messages, sendMessage);
  await limiter.stopped;
  clearInterval(keepAlive);
  await connection.close();
  return { transcript, stopState: limiter.stopState, closeCode, unsent: listUnsentNames(messages, limiter), failure };
}
