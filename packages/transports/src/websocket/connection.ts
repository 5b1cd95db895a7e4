import type { WebSocket } from 'ws';

export interface Frame {
  type: 'text' | 'binary' | 'ping' | 'pong' | 'close';
  /** The message payload, or the close reason for a `close` frame. */
  data: Buffer;
  /** 1006 if the peer disconnected without a close frame. */
  closeCode?: number;
}

export interface FrameListener {
  onFrame(frame: Frame): void;
  /** Called when the peer violates the protocol or exceeds the size limit. */
  onError(error: Error): void;
}

export interface WebSocketConnection {
  /** The socket is paused until this is called. Pongs are sent automatically. */
  listen(listener: FrameListener): void;
  send(text: string): void;
  ping(): void;
  /** Sends a close frame, and resolves when the socket has closed, with or without the peer's close frame. */
  close(): Promise<void>;
}

const CLOSE_TIMEOUT_MS = 250;
const NORMAL_CLOSURE = 1000;

export function wrapConnection(webSocket: WebSocket, closeController: AbortController): WebSocketConnection {
  const closed = new Promise((resolve) => webSocket.once('close', resolve));
  return {
    listen({ onFrame, onError }) {
      webSocket
        .on('message', (data, isBinary) => onFrame({ type: isBinary ? 'binary' : 'text', data: data as Buffer }))
        .on('ping', (data) => onFrame({ type: 'ping', data }))
        .on('pong', (data) => onFrame({ type: 'pong', data }))
        .on('close', (closeCode, data) => onFrame({ type: 'close', data, closeCode }))
        .on('error', onError)
        .resume();
    },
    send: (text) => webSocket.send(text),
    ping: () => webSocket.ping(),
    async close() {
      const timer = setTimeout(() => closeController.abort(), CLOSE_TIMEOUT_MS);
      webSocket.close(NORMAL_CLOSURE);
      await closed;
      clearTimeout(timer);
      closeController.abort();
    },
  };
}
