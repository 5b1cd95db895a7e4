import { startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { createAddressGuard } from '../src/index.ts';
import { openWebSocket } from '../src/websocket/index.ts';

test('a handshake sends a header value beyond Latin-1 in UTF-8', async () => {
  const { url, received } = await startServer();
  await openWebSocket(createAddressGuard({ allowPrivate: true }), {
    url: new URL(url),
    headers: [['X-City', 'a東京b']],
  });
  expect(Buffer.from(received[0].headers['x-city'], 'latin1').toString()).toBe('a東京b');
});
