import { createHmac, randomBytes } from 'node:crypto';
import { startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { createAuthCollection, runAuthCollection, runForStatuses, runWithBru } from './support.ts';

/** The example credentials and password hash from MS-NLMP 4.2. */
const USER = { username: 'User', password: 'Password', domain: 'Domain' };
const NT_HASH = Buffer.from('a4f49c406510bdcab6824ee7c30fd852', 'hex');

const computeHmac = (key: Buffer, ...parts: Buffer[]) => createHmac('md5', key).update(Buffer.concat(parts)).digest();

function createChallengeMessage(nonce: Buffer) {
  const targetInfo = Buffer.from('02000200440000000000', 'hex');
  const message = Buffer.alloc(48);
  message.write('NTLMSSP\0\x02');
  // The negotiate flags: Unicode, NTLM, extended session security and target information.
  message.writeUInt32LE(0x00880201, 20);
  nonce.copy(message, 24);
  message.writeUInt16LE(targetInfo.length, 40);
  message.writeUInt32LE(48, 44);
  return Buffer.concat([message, targetInfo]).toString('base64');
}

function isValidProof(message: Buffer, nonce: Buffer) {
  const readField = (offset: number) =>
    message.subarray(message.readUInt32LE(offset + 4)).subarray(0, message.readUInt16LE(offset));
  const key = computeHmac(NT_HASH, Buffer.from('USERDomain', 'utf16le'));
  const isUser = `${readField(28).toString('utf16le')}/${readField(36).toString('utf16le')}` === 'Domain/User';
  return isUser && computeHmac(key, nonce, readField(20).subarray(16)).equals(readField(20).subarray(0, 16));
}

/** Like IIS, it associates the challenge, and then the authenticated user, with the connection. */
function startNtlmServer() {
  const nonces = new Map<unknown, Buffer>();
  const authenticatedSockets = new Set<unknown>();
  return startServer(({ headers, body }, response) => {
    const message = Buffer.from(headers.authorization?.slice('NTLM '.length) ?? '', 'base64');
    const nonce = nonces.get(response.socket) ?? randomBytes(8);
    if (message[8] === 3 && isValidProof(message, nonce)) authenticatedSockets.add(response.socket);
    if (authenticatedSockets.has(response.socket)) return { body: String(body) };
    if (message[8] === 1) nonces.set(response.socket, nonce);
    const challenge = message[8] === 1 ? `NTLM ${createChallengeMessage(nonce)}` : 'NTLM';
    return response.writeHead(401, { 'www-authenticate': ['Negotiate', challenge] }).end('who are you?');
  });
}

const createRequest = (url: string, auth = USER) => ({
  url,
  method: 'post',
  mode: 'ntlm',
  auth,
  body: 'text',
  blocks: { 'body:text': 'hello' },
});

test('sends the same handshake as bru', async () => {
  const server = await startNtlmServer();
  const root = createAuthCollection([createRequest(server.url)]);
  // The last message has a timestamp and a nonce after its 64-byte header.
  const takeHandshakeRequests = () =>
    server.received
      .splice(0)
      .map(({ headers, body }) => ({ ...headers, authorization: headers.authorization?.slice(0, 90), body }));
  await runWithBru(root);
  const expected = takeHandshakeRequests();
  expect(await runAuthCollection(root)).toMatchObject([{ response: { status: 200, body: '{"body":"hello"}' } }]);
  expect(takeHandshakeRequests()).toEqual(expected);
});

test.each([false, true])(
  'an authenticated connection is not reused for another user (parallel: %s)',
  async (parallel) => {
    const { url } = await startNtlmServer();
    const wrong = createRequest(url, { ...USER, password: 'Another' });
    const root = createAuthCollection([
      createRequest(url),
      wrong,
      { url, mode: 'bearer', auth: { token: '' } },
      createRequest(url),
    ]);
    expect(await runForStatuses(root, { parallel })).toEqual([200, 401, 401, 200]);
  },
);

test.each([
  ['Basic realm="NTLM"', 401, 1],
  ['NTLM', 401, 2],
  ['NTLM bm9uc2Vuc2U=', 'AUTH_FAILED', 2],
])('stops at a server that always responds with %s', async (challenge, outcome, count) => {
  const server = await startServer((_, response) => response.writeHead(401, { 'www-authenticate': challenge }).end());
  expect(await runForStatuses(createAuthCollection([createRequest(server.url)]))).toEqual([outcome]);
  expect(server.received).toHaveLength(count);
});
