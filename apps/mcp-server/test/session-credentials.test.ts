import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient } from './support/kennel.ts';

test('a token from an earlier call stays masked and confined under any variable name, and a setting stays readable', async () => {
  const target = await startServer(() => ({}));
  const server = await startServer(({ url }, response) =>
    url === '/login' ? { token: 'issued-at-login' } : void response.writeHead(302, { location: target.url }).end(),
  );
  const root = createBruCollection({
    '.env': 'STAGE=production\n',
    login: { url: `${server.url}/login`, 'vars:post-response': { stored: 'res.body.token' } },
    use: { url: `${server.url}/production/{{stored}}`, headers: { 'x-stored': '{{stored}}' } },
  });
  const { callTool } = await connectClient([root, '--allow-host', 'localhost']);
  await callTool('run_request', { request: 'login' });
  const result = JSON.stringify(await callTool('run_request', { request: 'use' }));
  expect(result).toContain('/production/[secret]');
  expect(result).not.toContain('issued-at-login');
  expect([server.received[1], target.received[0]].map(({ headers }) => headers['x-stored'])).toEqual([
    'issued-at-login',
    undefined,
  ]);
  expect(JSON.stringify(await callTool('read_request', { filePath: `${root}/use.bru` }))).toContain('/production/');
});

test('a later run continues from the rotated refresh token of a secrets file', async () => {
  const redeemed: (string | null)[] = [];
  const server = await startServer(({ url, body }) => {
    if (url !== '/token') return {};
    const count = redeemed.push(new URLSearchParams(String(body)).get('refresh_token'));
    return { access_token: `access-${count}`, refresh_token: `refresh-${count}`, expires_in: 0 };
  });
  const oauth2 = {
    grant_type: 'authorization_code',
    access_token_url: `${server.url}/token`,
    client_id: 'c',
    credentials_id: 'main',
  };
  const root = createBruCollection({
    'secrets.env': '$oauth2.main.refresh_token=supplied#1\n',
    a: { url: server.url, 'auth:oauth2': oauth2 },
  });
  const { callTool } = await connectClient([
    root,
    '--allow-host',
    'localhost',
    '--secrets-file',
    `${root}/secrets.env`,
  ]);
  await callTool('run_collection');
  await callTool('run_collection');
  expect(redeemed).toEqual(['supplied#1', 'refresh-1']);
});
