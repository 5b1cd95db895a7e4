import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { runForResults } from './support.ts';

test('policy.inactivityTimeoutMs fails a request that has no timeout', async () => {
  const { url } = await startServer(
    (request, response) => request.url === '/slow' && setTimeout(() => response.end(), 150),
  );
  const root = createBruCollection({ silent: { url }, slow: { url: `${url}/slow`, settings: { timeout: 9000 } } });
  const [silent, slow] = await runForResults(root, { policy: { inactivityTimeoutMs: 50 } });
  expect(silent.error).toMatchObject({ code: 'TIMEOUT', message: expect.stringContaining('no data for 0.05 s') });
  expect(slow.outcome).toBe('passed');
});

test('a header beyond Latin-1 is sent in UTF-8, shown as written, and masked in an echo if secret', async () => {
  const { url, received } = await startServer();
  const root = createBruCollection({ city: { url, headers: { 'X-City': 'a東京b', 'X-Api-Key': 'open-東京-sesame' } } });
  const [result] = await runForResults(root);
  expect(Buffer.from(received[0].headers['x-city'], 'latin1').toString()).toBe('a東京b');
  expect(result.request.headers['X-City']).toBe('a東京b');
  expect(result.warnings).toContainEqual(expect.stringContaining('X-City is sent in UTF-8'));
  expect(JSON.stringify(result)).not.toContain('sesame');
});
