import { createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { createAuthCollection, type RequestSpec, runAuthCollection, runForStatuses } from './support.ts';

/** Issues numbered tokens with the `extra` fields, and accepts each refresh token once. */
async function startProvider(extra: object = {}) {
  const grants: string[] = [];
  const refreshTokens = new Set(['from-the-browser']);
  const server = await startServer(({ url, body }, response) => {
    if (url.startsWith('/api')) return {};
    const form = new URLSearchParams(String(body));
    const number = grants.push(`${url} ${form.get('grant_type')}`);
    const refresh = form.get('refresh_token');
    if (
      form.get('client_secret') !== 'client-secret' ||
      url === '/broken' ||
      (refresh && !refreshTokens.delete(refresh))
    ) {
      return response.writeHead(400).end(JSON.stringify({ error: 'invalid_grant', error_description: `no: ${body}` }));
    }
    refreshTokens.add(`refresh-${number}`);
    return { access_token: `access-${number}`, refresh_token: `refresh-${number}`, ...extra };
  });
  const createRequest = (auth: RequestSpec['auth'] = {}, blocks: RequestSpec['blocks'] = {}) => ({
    url: `${server.url}/api`,
    mode: 'oauth2',
    auth: {
      grant_type: 'client_credentials',
      access_token_url: `${server.url}/token`,
      client_id: 'client',
      client_secret: 'client-secret',
      credentials_id: 'main',
      ...auth,
    },
    blocks,
  });
  const getSentTokens = () =>
    server.received.filter(({ url }) => url === '/api').map(({ headers }) => headers.authorization);
  return { url: server.url, createRequest, grants, getSentTokens };
}

const EXPIRED = { expires_in: -1 };

test('concurrent requests share one token request, and the result contains no token', async () => {
  const { createRequest, getSentTokens } = await startProvider({ expires_in: '3600' });
  const results = await runAuthCollection(createAuthCollection([createRequest(), createRequest(), createRequest()]), {
    parallel: true,
  });
  expect(getSentTokens()).toEqual(['access-1', 'access-1', 'access-1']);
  expect(JSON.stringify(results)).not.toContain('access-1');
});

test('each credential id has its own token', async () => {
  const { createRequest, getSentTokens } = await startProvider();
  await runAuthCollection(
    createAuthCollection([createRequest(), createRequest({ credentials_id: 'other' }), createRequest()]),
  );
  expect(getSentTokens()).toEqual(['access-1', 'access-2', 'access-1']);
});

test('an expired token is fetched again, or reused if auto_fetch_token is false', async () => {
  const { createRequest, getSentTokens, grants } = await startProvider(EXPIRED);
  await runAuthCollection(
    createAuthCollection([createRequest(), createRequest(), createRequest({ auto_fetch_token: false })]),
  );
  expect(getSentTokens()).toEqual(['access-1', 'access-2', 'access-2']);
  expect(grants).toEqual(['/token client_credentials', '/token client_credentials']);
});

test('an expired token is refreshed on request, and fetched when that is refused', async () => {
  const { url, createRequest, getSentTokens, grants } = await startProvider(EXPIRED);
  const createRefreshingRequest = (path: string) =>
    createRequest(
      { auto_refresh_token: true, refresh_token_url: url + path },
      { 'auth:oauth2:additional_params:refresh_token_req:queryparams': path === '/refresh' ? { a: 1 } : { '~a': 1 } },
    );
  await runAuthCollection(
    createAuthCollection([createRequest(), createRefreshingRequest('/refresh'), createRefreshingRequest('/broken')]),
  );
  expect(getSentTokens()).toEqual(['access-1', 'access-2', 'access-4']);
  expect(grants.slice(1)).toEqual(['/refresh?a=1 refresh_token', '/broken refresh_token', '/token client_credentials']);
});

test('a browser grant runs on a refresh token given as a secret, and follows its rotation', async () => {
  const { createRequest, getSentTokens } = await startProvider(EXPIRED);
  const root = createAuthCollection([1, 2].map(() => createRequest({ grant_type: 'authorization_code' })));
  await runAuthCollection(root, { secrets: { '$oauth2.main.refresh_token': 'from-the-browser' } });
  expect(getSentTokens()).toEqual(['access-1', 'access-2']);
});

test('a browser grant without a refresh token names the secret and the login command', async () => {
  const { createRequest, getSentTokens } = await startProvider();
  const results = await runAuthCollection(
    createAuthCollection(
      ['authorization_code', 'implicit'].map((grant_type) =>
        createRequest({ grant_type, authorization_url: 'http://127.0.0.1/authorize' }),
      ),
    ),
  );
  expect(results.map(({ error }) => error?.remedy)).toEqual([
    expect.stringContaining('$oauth2.main.refresh_token'),
    expect.stringContaining('kennel login'),
  ]);
  expect(getSentTokens()).toEqual([]);
});

test('sends the id_token if token_source selects it', async () => {
  const [withId, without] = await Promise.all([startProvider({ id_token: 'identity' }), startProvider()]);
  const root = createAuthCollection(
    [withId, without].map(({ createRequest }) => createRequest({ token_source: 'id_token' })),
  );
  expect(await runForStatuses(root)).toEqual([200, 'TOKEN_FETCH_FAILED']);
  expect(withId.getSentTokens()).toEqual(['identity']);
});

test('a failed fetch fails its request, with the reason and no secret, and the next request tries again', async () => {
  const { url, createRequest, getSentTokens } = await startProvider();
  const [failed] = await runAuthCollection(
    createAuthCollection([createRequest({ client_secret: 'mistaken-secret' }), createRequest()]),
  );
  expect(failed).toMatchObject({ outcome: 'error', error: { code: 'TOKEN_FETCH_FAILED' } });
  expect(failed?.error?.message).toContain(`${url}/token answered 400 with invalid_grant: no`);
  expect(JSON.stringify(failed)).not.toContain('mistaken-secret');
  expect(getSentTokens()).toEqual(['access-2']);
});

test.each(['<html>', 'null', '"text"', '{}', '{"access_token":"a","error":"slow_down"}'])(
  'rejects the token response %s',
  async (reply) => {
    const { url } = await startServer((_, response) => response.end(reply));
    const { createRequest } = await startProvider();
    expect(await runForStatuses(createAuthCollection([createRequest({ access_token_url: url })]))).toEqual([
      'TOKEN_FETCH_FAILED',
    ]);
  },
);

test('incomplete settings are named before anything is sent', async () => {
  const { createRequest, grants } = await startProvider();
  const incompleteSettings: RequestSpec['auth'][] = [
    { access_token_url: '' },
    { client_id: '' },
    { grant_type: 'password', username: 'u' },
  ];
  const results = await runAuthCollection(
    createAuthCollection(incompleteSettings.map((settings) => createRequest(settings))),
  );
  expect(results.map(({ error }) => error?.message)).toEqual([
    'OAuth 2 needs an access token URL',
    'OAuth 2 needs a client ID',
    'OAuth 2 needs a password',
  ]);
  expect(grants).toEqual([]);
});

test('the token URL passes the address guard', async () => {
  const [api, other] = await Promise.all([startProvider(), startProvider()]);
  const root = createAuthCollection([api.createRequest({ access_token_url: `${other.url}/token` })]);
  const policy = { allowPrivate: false, allowedHosts: [new URL(api.url).host] };
  expect(await runForStatuses(root, { policy })).toEqual(['SSRF_BLOCKED']);
  expect(other.grants).toEqual([]);
});

test('a YAML grant without a credential id has the empty id, as in bru', async () => {
  const root = createTemporaryDirectory({
    'opencollection.yml': 'opencollection: 1.0.0\n',
    'a.yml': `info: {name: a, type: http}
http:
  method: GET
  url: http://127.0.0.1/
  auth:
    type: oauth2
    flow: authorization_code
    authorizationUrl: http://127.0.0.1/authorize
    accessTokenUrl: http://127.0.0.1/token
    credentials: {clientId: c}
`,
  });
  const [{ error }] = await runAuthCollection(root);
  expect(error?.remedy).toContain('the secret $oauth2..refresh_token');
});
