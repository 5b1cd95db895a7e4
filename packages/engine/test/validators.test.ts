import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { runForResults } from './support.ts';

function createRecorder(status = 'pass') {
  const exchanges = [];
  const validate = (exchange) => {
    exchanges.push(exchange);
    const check = { description: exchange.requestPath, status, error: exchange.body, actual: exchange.body };
    return { checks: [check], warnings: [], calls: [] };
  };
  return { exchanges, validators: [{ validate }] };
}

test('a validator receives the last hop and the body before res.setBody; its checks are masked', async () => {
  const server = await startServer(({ url }, response) =>
    url === '/v1/old' ? response.writeHead(303, { location: '/v1/new' }).end() : response.end('planted-secret'),
  );
  const root = createBruCollection({
    a: { method: 'post', url: '{{base}}/old', 'script:post-response': 'res.setBody("new");' },
  });
  const { exchanges, validators } = createRecorder('fail');
  const variables = { base: `${server.url}/v1` };
  const [result] = await runForResults(root, { validators, variables, secrets: { key: 'planted-secret' } });
  expect(exchanges).toMatchObject([
    {
      requestPath: 'a.bru',
      baseUrl: variables.base,
      method: 'GET',
      url: `${server.url}/v1/new`,
      body: 'planted-secret',
      redirectedFrom: { method: 'POST', url: `${server.url}/v1/old`, status: 303 },
    },
  ]);
  expect(result).toMatchObject({ outcome: 'failed', checks: [{ stage: 'contract', status: 'fail' }] });
  expect(JSON.stringify(result)).not.toContain('planted-secret');
});

test('the checks of a nested request count towards its caller', async () => {
  const server = await startServer();
  const root = createBruCollection({
    a: { url: `${server.url}/a`, 'script:pre-request': 'await bru.runRequest("b");' },
    b: { url: `${server.url}/b` },
  });
  const [result] = await runForResults(root, { validators: createRecorder().validators, requests: ['a'] });
  expect(result.checks.map(({ description }) => description)).toEqual(['b.bru', 'a.bru']);
});
