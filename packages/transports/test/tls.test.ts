import { constants, createPrivateKey } from 'node:crypto';
import { createServer, type ServerOptions } from 'node:https';
import type { TLSSocket } from 'node:tls';
import { startServer } from '@kennel/test-kit';
import { createAuthority } from '@kennel/test-kit/certificates';
import { expect, test } from 'vitest';
import { createClient, listen } from './support.ts';

const { ca, issueCertificate: issue } = createAuthority();
const serverCertificate = issue(['api.test', '127.0.0.1']);
const expired = issue(['127.0.0.1'], { expired: true });
const user = issue(['alice']);
const names = { 'api.test': ['127.0.0.1'], 'other.test': ['127.0.0.1'] };

async function startTlsServer(options: ServerOptions = {}) {
  const server = createServer(
    { cert: serverCertificate.cert, key: serverCertificate.key, ...options },
    (request, response) => {
      const socket = request.socket as TLSSocket & { servername: string };
      response.end(
        JSON.stringify({
          servername: socket.servername,
          resumed: socket.isSessionReused(),
          user: socket.getPeerCertificate().subject?.CN,
        }),
      );
    },
  );
  const { port, sockets } = await listen(server);
  return { server, port, sockets, url: `https://127.0.0.1:${port}` };
}

const readJson = async (response: Promise<{ body: Buffer }>) => JSON.parse(String((await response).body));

test('rejects an untrusted certificate, also after a request that skipped the check', async () => {
  const { url } = await startTlsServer();
  const { send } = createClient();
  expect((await send(url, { tls: { verify: false } })).status).toBe(200);
  await expect(send(url)).rejects.toMatchObject({
    code: 'TLS_UNTRUSTED',
    message: expect.stringContaining('UNABLE_TO_VERIFY_LEAF_SIGNATURE'),
    remedy: expect.stringContaining('--cacert'),
  });
});

test.each([false, true])('trusts a custom CA (onlyCa: %s), over one connection', async (onlyCa) => {
  const { port, sockets } = await startTlsServer();
  const { send } = createClient({}, names);
  for (const _ of [1, 2]) {
    const body = await readJson(send(`https://api.test:${port}`, { tls: { ca, onlyCa } }));
    expect(body.servername).toBe('api.test');
  }
  expect(sockets).toHaveLength(1);
});

test('rejects a certificate for another host, or an expired one', async () => {
  const { send } = createClient({}, names);
  const request = { tls: { ca } };
  await expect(send(`https://other.test:${(await startTlsServer()).port}`, request)).rejects.toThrow('another host');
  const expiredServer = await startTlsServer({ cert: expired.cert, key: expired.key });
  await expect(send(expiredServer.url, request)).rejects.toThrow('CERT_HAS_EXPIRED');
});

test('presents a client certificate only for the requests that have it', async () => {
  const { url } = await startTlsServer({ ca, requestCert: true, rejectUnauthorized: true });
  const { send } = createClient();
  const cert = Buffer.from(user.cert);
  const encryptedKey = createPrivateKey(user.key).export({
    type: 'pkcs8',
    format: 'pem',
    cipher: 'aes-128-cbc',
    passphrase: 'pw',
  });
  for (const identity of [
    { cert, key: Buffer.from(user.key) },
    { cert, key: Buffer.from(encryptedKey), passphrase: 'pw' },
    { pfx: user.toPfx('pw'), passphrase: 'pw' },
  ]) {
    expect((await readJson(send(url, { tls: { ca, ...identity } }))).user).toBe('alice');
  }
  await expect(send(url, { tls: { ca } })).rejects.toMatchObject({
    remedy: expect.stringContaining('client certificate'),
  });
});

test.each(['TLSv1.2', 'TLSv1.3'] as const)(
  'resumes a %s session, only with the same settings and names',
  async (maxVersion) => {
    const { port } = await startTlsServer({ ca, requestCert: true, rejectUnauthorized: false, maxVersion });
    const { send } = createClient({}, names);
    const sendPost = (host: string, tls: object) => readJson(send(`https://${host}:${port}`, { method: 'POST', tls }));
    const bob = issue(['bob']);
    for (const [host, tls, expectedUser] of [
      ['api.test', { ca, cert: Buffer.from(user.cert), key: Buffer.from(user.key) }, 'alice'],
      ['api.test', { ca, cert: Buffer.from(bob.cert), key: Buffer.from(bob.key) }, 'bob'],
      ['api.test', { ca }],
      ['127.0.0.1', { ca }],
      ['api.test', { verify: false }],
      ['other.test', { verify: false }],
    ] as const) {
      for (const resumed of [false, true, true]) {
        const body = await sendPost(host, tls);
        expect([body.resumed, body.user]).toEqual([resumed, expectedUser]);
      }
    }
    for (const _ of [1, 2]) {
      await expect(sendPost('api.test', {})).rejects.toMatchObject({ code: 'TLS_UNTRUSTED' });
      await expect(sendPost('other.test', { ca })).rejects.toMatchObject({ code: 'TLS_UNTRUSTED' });
    }
  },
);

test('falls back to a full handshake when the server aborts a resumed one', async () => {
  const { server, url, sockets } = await startTlsServer({
    maxVersion: 'TLSv1.2',
    secureOptions: constants.SSL_OP_NO_TICKET,
  });
  const sessionIds = new Set<string>();
  server.on('newSession', (id, _data, callback) => sessionIds.add(id.toHex()) && callback());
  server.on('resumeSession', (id, callback) =>
    callback(sessionIds.has(id.toHex()) ? new Error('aborted') : null, null),
  );
  const { send } = createClient();
  for (const _ of [1, 2]) expect((await readJson(send(url, { method: 'POST', tls: { ca } }))).resumed).toBe(false);
  expect(sockets).toHaveLength(3);
});

test('reports a wrong passphrase', async () => {
  const { url } = await startTlsServer();
  const response = createClient().send(url, { tls: { pfx: user.toPfx('pw'), passphrase: 'no' } });
  await expect(response).rejects.toMatchObject({ code: 'INVALID_TLS_OPTIONS' });
});

test('reports https to a plain server', async () => {
  const { port } = await startServer();
  await expect(createClient().send(`https://127.0.0.1:${port}`)).rejects.toMatchObject({ code: 'TLS_FAILED' });
});

test('an explicit Host header sets SNI, and an IP address sets none', async () => {
  const { url } = await startTlsServer();
  const { send } = createClient();
  expect((await readJson(send(url, { tls: { ca } }))).servername).toBe(false);
  expect((await readJson(send(url, { tls: { ca }, headers: [['Host', 'api.test:1']] }))).servername).toBe('api.test');
});
