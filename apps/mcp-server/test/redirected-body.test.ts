import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient } from './support/kennel.ts';

test('a 307 or 308 does not repeat a body with a secret to a host that the collection did not name', async () => {
  const target = await startServer();
  const api = await startServer(({ url }, response) => {
    response.writeHead(Number(url.slice(1)), { location: `http://localhost:${target.port}` }).end();
  });
  const bodies = {
    json: { 'body:json': '{"a": "{{pin}}"}' },
    form: { 'body:form-urlencoded': { a: '{{pin}}' } },
    upload: { 'body:multipart-form': { a: '{{pin}}', b: '@file(bruno.json)' } },
    public: { 'body:text': 'public' },
  };
  const requests = Object.entries(bodies).map(([name, body], index) => [
    name,
    { method: 'post', url: `${api.url}/${307 + (index % 2)}`, ...body },
  ]);
  const root = createBruCollection(Object.fromEntries(requests));
  const { callTool } = await connectClient([root, '--allow-host', '127.0.0.1'], {
    env: { BRUNO_SECRET_pin: 'a&b c/9971' },
  });
  for (const request of ['json', 'form', 'upload'])
    expect((await callTool('run_request', { request })).error).toContain('The request carries a secret');
  await callTool('run_request', { request: 'public' });
  expect([api.received.length, target.received.map(({ body }) => String(body))]).toEqual([4, ['public']]);
});
