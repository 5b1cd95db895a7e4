import { once } from 'node:events';
import { createServer } from 'node:https';
import { startServer } from '@kennel/test-kit';
import { createAuthority } from '@kennel/test-kit/certificates';
import { expect, onTestFinished, test } from 'vitest';
import { createManagedCollection, runManagedCollection } from './support.ts';

const LDAP_SETTINGS = { AUTH_METHOD: 'ldap', LDAP_USERNAME: 'ada', LDAP_PASSWORD: 'amber-glacier' };
const TOKEN_SETTINGS = { AUTH_METHOD: 'token', TOKEN: 'issued-token' };

/** Returns the active node, and a request handler that redirects to it with `status`. */
async function startActiveNode(status: number) {
  const active = await startServer(() => ({ auth: { client_token: 'issued-token' }, data: { key: 'quartz-heron' } }));
  const redirectRequest = ({ url }, response) => void response.writeHead(status, { location: active.url + url }).end();
  return { active, redirectRequest };
}

async function runWithVault(settings: object, flags: string[] = []) {
  const api = await startServer();
  const root = createManagedCollection(
    'hashicorp-vault-server',
    { references: { s: 'kv/db' }, settings },
    { read: { url: `${api.url}/{{s.key}}` } },
  );
  return { ...(await runManagedCollection(root, flags)), urls: api.received.map(({ url }) => url) };
}

test('the 307 of a standby node forwards the login and the token to the active node', async () => {
  const { active, redirectRequest } = await startActiveNode(307);
  const standby = await startServer(redirectRequest);
  const { urls } = await runWithVault({ URL: standby.url, NAMESPACE: 'team', ...LDAP_SETTINGS });
  expect(urls).toEqual(['/quartz-heron']);
  expect(active.received).toMatchObject([
    { method: 'POST', body: Buffer.from('{"password":"amber-glacier"}') },
    { url: '/v1/kv/db', headers: { 'x-vault-token': 'issued-token', 'x-vault-namespace': 'team' } },
  ]);
});

test('a 302 to another origin drops the token', async () => {
  const { active, redirectRequest } = await startActiveNode(302);
  await runWithVault({ URL: (await startServer(redirectRequest)).url, ...TOKEN_SETTINGS });
  expect(active.received.map(({ headers }) => headers['x-vault-token'])).toEqual([undefined]);
});

test('neither a login nor a read follows a redirect from https to http', async () => {
  const { active, redirectRequest } = await startActiveNode(307);
  const { cert, key } = createAuthority().issueCertificate(['127.0.0.1']);
  const standby = createServer({ cert, key }, redirectRequest);
  await once(standby.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void standby.close().closeAllConnections());
  for (const settings of [LDAP_SETTINGS, TOKEN_SETTINGS]) {
    const { output } = await runWithVault({ URL: `https://127.0.0.1:${standby.address().port}`, ...settings }, [
      '--insecure',
    ]);
    expect(output).toContain(`redirected to ${active.url}, which has no TLS`);
  }
  expect(active.received).toEqual([]);
});
