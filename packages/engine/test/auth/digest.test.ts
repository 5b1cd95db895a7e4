import { createHash } from 'node:crypto';
import { type ReceivedRequest, startServer } from '@kennel/test-kit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAuthCollection, parseCredentialFields, runAuthCollection, runForStatuses } from './support.ts';

interface ChallengeParameters {
  algorithm?: string;
  qop?: string;
  realm?: string;
  userhash?: boolean;
}

const USER = { username: 'Mufasa', password: 'Circle of Life' };

function createHasher(algorithm = 'MD5') {
  const name = algorithm.replace('-sess', '').replace('-', '');
  return (...parts: unknown[]) => createHash(name).update(parts.join(':')).digest('hex');
}

function computeExpectedResponse(
  request: Pick<ReceivedRequest, 'method' | 'url' | 'body'>,
  sent: Record<string, string>,
  user = USER,
) {
  const hashParts = createHasher(sent.algorithm);
  const secret = hashParts(user.username, sent.realm, user.password);
  return hashParts(
    sent.algorithm?.endsWith('-sess') ? hashParts(secret, sent.nonce, sent.cnonce) : secret,
    sent.nonce,
    ...(sent.qop ? [sent.nc, sent.cnonce, sent.qop] : []),
    hashParts(request.method, request.url, ...(sent.qop === 'auth-int' ? [hashParts(request.body)] : [])),
  );
}

function startDigestServer(
  { algorithm, qop, realm = 'zoo', userhash }: ChallengeParameters,
  user = USER,
  before: string[] = [],
) {
  const challenge = [
    `Digest realm=${JSON.stringify(realm)}, nonce="a/b+c==", opaque="o"`,
    algorithm && `algorithm=${algorithm}`,
    qop && `qop="${qop}"`,
    userhash && 'userhash=true',
  ];
  return startServer((request, response) => {
    if (request.url === '/moved') return response.writeHead(307, { location: '/here' }).end();
    const { authorization = '' } = request.headers;
    const sent = parseCredentialFields(authorization);
    const name = sent.username ?? decodeURIComponent(sent['username*']?.replace("UTF-8''", '') ?? '');
    const isValid =
      name === (userhash ? createHasher(algorithm)(user.username, realm) : user.username) &&
      [sent.uri, sent.realm, sent.nonce, sent.opaque].join() === [request.url, realm, 'a/b+c==', 'o'].join() &&
      (sent.algorithm ?? 'MD5') === (algorithm ?? 'MD5') &&
      (qop ? qop.split(/, */).includes(String(sent.qop)) : !sent.qop && !sent.nc) &&
      !/, (qop|nc|algorithm)="/.test(authorization) &&
      sent.response === computeExpectedResponse(request, sent, user);
    if (isValid) return {};
    return response.writeHead(401, { 'www-authenticate': [...before, challenge.filter(Boolean).join(', ')] }).end();
  });
}

const createRequest = (url: string, auth = USER, blocks = {}) => ({
  url,
  method: 'post',
  mode: 'digest',
  auth,
  body: 'text',
  blocks: { 'body:text': 'héllo', ...blocks },
});

test.each([
  ['MD5', '8ca523f5e9506fed4657c9700eebdbec'],
  ['SHA-256', '753927fa0e85d155564e2e272a28d1802ca10daf4496794697cf8db5856cb6c1'],
])('the verifying server agrees with the %s example of RFC 7616', (algorithm, response) => {
  const sent =
    parseCredentialFields(`realm=http-auth@example.org, nonce=7ypf/xlj9XXwfDPEoM4URrv/xwf94BcCAzFZH4GiTo0v, nc=00000001,
    cnonce=f2/wE4q74E6zIJEtWaHKaf5wv/H5QzzpXusqGemxURZJ, qop=auth, algorithm=${algorithm}`);
  expect(computeExpectedResponse({ method: 'GET', url: '/dir/index.html', body: Buffer.alloc(0) }, sent)).toBe(
    response,
  );
});

test.each<ChallengeParameters>([
  {},
  { qop: 'auth' },
  { qop: 'auth-int, auth' },
  { qop: 'auth-int' },
  { algorithm: 'SHA-256' },
  { algorithm: 'MD5-sess', qop: 'auth' },
  { algorithm: 'SHA-256-sess', qop: 'auth' },
  { algorithm: 'SHA-512-256', qop: 'auth', userhash: true },
])('authenticates with %j, with a query and after a redirect', async (parameters) => {
  const { url } = await startDigestServer(parameters);
  expect(
    await runForStatuses(createAuthCollection([createRequest(`${url}/a?b=1,2&c=%20`), createRequest(`${url}/moved`)])),
  ).toEqual([200, 200]);
});

test('authenticates for any realm', async () => {
  const unit = fc.constantFrom(',', ' ', '"', '\\', '=', 'Basic', 'nonce="x"');
  await fc.assert(
    fc.asyncProperty(fc.string({ unit }), async (realm) => {
      const { url } = await startDigestServer({ realm, qop: 'auth' });
      expect(await runForStatuses(createAuthCollection([createRequest(url)]))).toEqual([200]);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test.each(['Jäsøn 世界', 'a"b\\c, d'])('authenticates the username %s', async (username) => {
  const user = { username, password: 'pässword' };
  const { url } = await startDigestServer({ qop: 'auth' }, user);
  expect(await runForStatuses(createAuthCollection([createRequest(url, user)]))).toEqual([200]);
});

test('skips other schemes and unknown algorithms, and warns of the difference from bru', async () => {
  const others = [
    'Negotiate',
    'Basic realm="Digest, x"',
    'Other abc==',
    'Digest realm="r", nonce="n", algorithm=SHA-9',
  ];
  const { url } = await startDigestServer({ algorithm: 'SHA-256', qop: 'auth' }, USER, others);
  expect(await runAuthCollection(createAuthCollection([createRequest(url)]))).toMatchObject([
    { response: { status: 200 }, warnings: [expect.stringContaining('Differs from bru run')] },
  ]);
});

test('tries a wrong password once, and an empty one or a declared header not at all', async () => {
  const { url, received } = await startDigestServer({ qop: 'auth' });
  const results = await runAuthCollection(
    createAuthCollection([
      createRequest(`${url}/wrong`, { ...USER, password: 'Hakuna Matata' }),
      createRequest(`${url}/empty`, { ...USER, password: '' }),
      createRequest(`${url}/written`, USER, { headers: { Authorization: 'Bearer mine' } }),
    ]),
  );
  expect(results.map(({ response }) => response?.status)).toEqual([401, 401, 401]);
  expect(results[1]?.warnings).toContainEqual(expect.stringContaining('password is empty'));
  expect(received.map(({ url }) => url)).toEqual(['/wrong', '/wrong', '/empty', '/written']);
});

test('ignores a challenge from another origin', async () => {
  const other = await startDigestServer({ qop: 'auth' });
  const { url } = await startServer((_, response) => response.writeHead(307, { location: other.url }).end());
  expect(await runForStatuses(createAuthCollection([createRequest(url)]))).toEqual([401]);
  expect(other.received).toHaveLength(1);
});
