import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient } from './support/kennel.ts';

const createHeaders = (count: number, value: string) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`x-${index}`, value]));

// JSON escapes each quote, so a header takes twice its size on the wire.
const RESPONSES = {
  longHeader: [createHeaders(1, '"'.repeat(15_000)), 'ok'],
  manyHeaders: [createHeaders(100, '"'.repeat(140)), 'ok'],
  longBody: [createHeaders(100, '"'.repeat(140)), 'b'.repeat(40_000)],
  withinLimit: [createHeaders(1, 'a'.repeat(15_000)), 'ok'],
};

test("a request's tool omits the longest response headers only when its result would exceed 25,000 characters", async () => {
  const server = await startServer(({ url }, response) => {
    const [headers, body] = RESPONSES[url.slice(1)];
    response.writeHead(200, { ...headers, 'content-type': 'text/plain' }).end(body);
  });
  const requests = Object.keys(RESPONSES).map((name) => [name, { url: `${server.url}/${name}` }]);
  const root = createBruCollection(Object.fromEntries(requests));
  const { client } = await connectClient(['--collection', root, '--allow-host', 'localhost']);

  for (const [name, [, body]] of Object.entries(RESPONSES)) {
    const { content, structuredContent } = await client.callTool({ name, arguments: {} });
    expect(content.map(({ text }) => text).join('').length, name).toBeLessThanOrEqual(25_000);
    expect(JSON.stringify(structuredContent).length, name).toBeLessThanOrEqual(25_000);
    expect(structuredContent.headers['content-type'], name).toBe('text/plain');
    expect(structuredContent.body.slice(0, 10_000), name).toBe(body.slice(0, 10_000));
    expect(structuredContent.notes, name).toEqual(
      name === 'withinLimit' ? undefined : [expect.stringMatching(/^Headers omitted for size: x-\d/)],
    );
  }
});
