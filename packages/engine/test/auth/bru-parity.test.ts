import { generateKeyPairSync } from 'node:crypto';
import { type ReceivedRequest, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { createAuthCollection, type RequestSpec, runAuthCollection, runWithBru } from './support.ts';

const BODIES: Partial<RequestSpec>[] = [
  {},
  { method: 'post' },
  { method: 'post', body: 'json', blocks: { 'body:json': '{ "a": "é" }' } },
  { method: 'put', body: 'text', blocks: { 'body:text': 'some text' } },
  { method: 'post', body: 'formUrlEncoded', blocks: { 'body:form-urlencoded': { b: 'x y', a: "2!'", oauth_x: '1' } } },
  { method: 'get', body: 'formUrlEncoded', blocks: { 'body:form-urlencoded': { b: '1' } } },
];
const PATH = '/a%20b/c?z=1&a=b+c&a=%2F&a-b=&é';

/** Timestamps and nonces are constant, so that the signatures are comparable. */
function createSignedRequests(origin: string): RequestSpec[] {
  const url = origin + PATH;
  const oauth1 = { consumer_key: 'k y', consumer_secret: 's&1', nonce: 'n', timestamp: 1, include_body_hash: true };
  const token = { access_token: 't', token_secret: 'é', callback_url: 'oob', verifier: 'v', realm: 'a "b"' };
  const aws = { accessKeyId: 'AKID', secretAccessKey: 'secret', region: 'eu-west-1' };
  const edgeGrid = {
    accessToken: 'a',
    clientToken: 'c',
    clientSecret: 's',
    nonce: 'n',
    timestamp: '20240101T00:00:00+0000',
  };
  const addHeaders = (spec: Partial<RequestSpec>) => ({
    ...spec,
    url,
    blocks: { ...spec.blocks, headers: { 'X-Amz-Date': '20240101T000000Z', 'X-Own': 'a   b' } },
  });
  return [
    ...['HMAC-SHA256', 'HMAC-SHA512', 'RSA-SHA1', 'RSA-SHA256', 'RSA-SHA512', 'PLAINTEXT'].map((signature_method) => ({
      url,
      mode: 'oauth1',
      auth: { ...oauth1, ...token, signature_method, private_key: '@file(key.pem)' },
    })),
    ...BODIES.flatMap((body) => [
      ...['header', 'query', 'body'].map((placement) => ({
        ...body,
        url,
        mode: 'oauth1',
        auth: { ...oauth1, placement },
      })),
      { ...addHeaders(body), mode: 'awsv4', auth: { ...aws, service: 's3' } },
      { ...addHeaders(body), mode: 'awsv4', auth: { ...aws, service: 'execute-api', sessionToken: 'session' } },
      { ...addHeaders(body), mode: 'akamai-edgegrid', auth: edgeGrid },
      {
        ...addHeaders(body),
        mode: 'akamai-edgegrid',
        auth: { ...edgeGrid, baseURL: 'edge.test', headersToSign: 'x-own, Absent', maxBodySize: 4 },
      },
    ]),
    { ...addHeaders({}), url: `${origin}/moved`, mode: 'akamai-edgegrid', auth: edgeGrid },
    { url: `${origin}/moved`, mode: 'oauth1', auth: oauth1 },
    { url, mode: 'awsv4', auth: { service: 's3' } },
  ];
}

function createOAuth2Requests(origin: string): RequestSpec[] {
  const client = { access_token_url: `${origin}/token?v=1`, client_id: 'id é', client_secret: 's+/ (1)' };
  const additional = Object.fromEntries(
    ['headers', 'queryparams', 'body'].map((placement) => [
      `auth:oauth2:additional_params:access_token_req:${placement}`,
      { audience: `in ${placement}`, scope: 'other', '~off': '1' },
    ]),
  );
  const variants: RequestSpec['auth'][] = [
    {},
    { credentials_placement: 'basic_auth_header', scope: 'a b', token_header_prefix: 'Bearer' },
    { client_secret: '', token_placement: 'url', token_query_key: 'key' },
    { auto_fetch_token: false },
  ];
  return ['client_credentials', 'password'].flatMap((grant_type) =>
    variants.flatMap((variant, index) => {
      const auth = {
        grant_type,
        ...client,
        username: 'u',
        password: 'p w',
        credentials_id: grant_type + index,
        ...variant,
      };
      const request = { url: origin + PATH, mode: 'oauth2', auth };
      const headers = { 'X-Stored': `{{$oauth2.${auth.credentials_id}.token_type}}` };
      // Both requests have the same parameters, because Kennel's cache key includes them and bru's does not.
      const blocks = index === 1 ? additional : {};
      return [
        { ...request, blocks },
        { ...request, blocks: { ...blocks, headers } },
      ];
    }),
  );
}

test('signs and fetches tokens byte for byte as bru does', async () => {
  const server = await startServer(({ url }, response) => {
    if (url === '/moved') return response.writeHead(302, { location: '/here' }).end();
    return { access_token: 'issued/token', token_type: 'Bearer', expires_in: 3600 };
  });
  const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs8', format: 'pem' });
  const requests = [...createSignedRequests(server.url), ...createOAuth2Requests(server.url)];
  const root = createAuthCollection(requests, { 'key.pem': key });
  const normalizeRequest = ({ method, url, headers, body }: ReceivedRequest) => ({
    method,
    url,
    headers,
    body: String(body),
  });

  await runWithBru(root);
  const expected = server.received.splice(0).map(normalizeRequest);
  await runAuthCollection(root);
  expect(expected.length).toBeGreaterThan(requests.length);
  expect(server.received.map(normalizeRequest)).toEqual(expected);
});
