export type { Frame, FrameListener, WebSocketConnection } from './connection.ts';
export { type HandshakeResult, openWebSocket, type WebSocketRequest } from './handshake.ts';
