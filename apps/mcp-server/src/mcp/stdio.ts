import { PassThrough } from 'node:stream';
import { CLIENT_INFO_META_KEY, type JSONRPCMessage, type RequestId, type Server } from '@modelcontextprotocol/server';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';

const HANDSHAKE_METHODS = ['initialize', 'server/discover'];
const CANCELLABLE_METHODS = ['tools/call', 'resources/read'];

/**
 * Resolves when stdin has ended and no request is pending. The SDK cancels every call at the end of input, which is
 * correct for a disconnected client, but piped requests must still get their responses.
 */
export function serveOverStdio(createServer: () => Server): Promise<void> {
  const input = new PassThrough();
  const transport = new StdioServerTransport(input);
  serveStdio(createServer, { transport });
  const { onmessage: dispatchMessage, onclose } = transport;
  const sendMessage = transport.send.bind(transport);
  const pendingRequests = new Map<unknown, { id: RequestId; method: string }>();
  let [isInteractiveClient, hasResponded, inputEnded] = [false, false, false];

  return new Promise((resolve) => {
    // `setImmediate` lets cancelled runs close their sockets and sandboxes.
    const resolveIfIdle = (): unknown => inputEnded && pendingRequests.size === 0 && setImmediate(resolve);
    const onMessage = (message: JSONRPCMessage): void => {
      if ('method' in message) {
        const { method, params } = message;
        // A stateless client may skip the handshake. It sends its client info with each request and, unlike a pipe,
        // waits for responses.
        isInteractiveClient ||=
          HANDSHAKE_METHODS.includes(method) || (hasResponded && CLIENT_INFO_META_KEY in Object(params?._meta));
        if (method === 'notifications/cancelled') pendingRequests.delete(params?.requestId);
        else if ('id' in message && method !== 'subscriptions/listen') pendingRequests.set(message.id, message);
      }
      dispatchMessage?.(message);
    };
    const onInputEnd = (): void => {
      for (const { id: requestId, method } of isInteractiveClient ? pendingRequests.values() : []) {
        if (CANCELLABLE_METHODS.includes(method))
          onMessage({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId } });
      }
      inputEnded = true;
      resolveIfIdle();
    };

    transport.onmessage = onMessage;
    transport.send = async (message) => {
      await sendMessage(message);
      if ('method' in message) return;
      hasResponded = true;
      pendingRequests.delete(message.id);
      resolveIfIdle();
    };
    transport.onclose = () => {
      onclose?.();
      setImmediate(resolve);
    };
    process.stdin.pipe(input, { end: false });
    // The newline terminates a final message that has none.
    process.stdin.once('end', () => input.write('\n', () => setImmediate(onInputEnd)));
  });
}
