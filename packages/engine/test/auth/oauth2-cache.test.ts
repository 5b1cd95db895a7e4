import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { Session } from '../../src/index.ts';
import { runForResults } from '../support.ts';

/** Issues numbered tokens, and accepts each refresh token once. */
async function startProvider(replyFields: object = { expires_in: 3600 }) {
  const grants: (string | null)[] = [];
  const refreshTokens = new Set(['supplied-ann', 'supplied-bob']);
  const server = await startServer(({ url, body }, response) => {
    if (url === '/api') return {};
    const form = new URLSearchParams(String(body));
    const refreshToken = form.get('refresh_token');
    const number = grants.push(refreshToken ?? form.get('grant_type'));
    if (refreshToken && !refreshTokens.delete(refreshToken)) return void response.writeHead(400).end();
    refreshTokens.add(`refresh-${number}`);
    const lifetime = refreshToken ? { expires_in: 3600 } : replyFields;
    return { access_token: `access-${number}`, refresh_token: `refresh-${number}`, ...lifetime };
  });
  const createRequest = (settings: object = {}, blocks: object = {}) => ({
    url: `${server.url}/api`,
    'auth:oauth2': {
      grant_type: 'password',
      access_token_url: `${server.url}/token`,
      client_id: 'client',
      username: 'ann',
      password: 'pass word',
      credentials_id: 'main',
      ...settings,
    },
    ...blocks,
  });
  const getSentTokens = () =>
    server.received.filter(({ url }) => url === '/api').map(({ headers }) => headers.authorization);
  return { createRequest, grants, getSentTokens };
}

const BROWSER_GRANT = { grant_type: 'authorization_code' };
const SECRET_NAME = '$oauth2.main.refresh_token';

test.each(['username', 'password', 'client_id', 'client_secret', 'scope', 'audience'])(
  'a session has a token for each value of %s, and its variable is the one last used',
  async (setting) => {
    const { createRequest, getSentTokens } = await startProvider();
    const blocks = {
      'auth:oauth2:additional_params:access_token_req:body': { audience: setting === 'audience' ? '{{value}}' : 'api' },
      'script:post-response': `console.log(bru.getOauth2CredentialVar('$oauth2.main.access_token').at(-1))`,
    };
    const root = createBruCollection({ a: createRequest({ [setting]: '{{value}}' }, blocks) });
    const session = new Session();
    const logged = [];
    for (const value of ['ann', 'bob', 'ann'])
      logged.push((await runForResults(root, { session, variables: { value } }))[0].logs[0].text);
    expect(getSentTokens()).toEqual(['access-1', 'access-2', 'access-1']);
    expect(logged).toEqual(['1', '2', '1']);
  },
);

test.each([
  [0, 'access-2'],
  ['0', 'access-2'],
  [null, 'access-1'],
  [undefined, 'access-1'],
])('with expires_in %j the second request sends %s', async (expires_in, expected) => {
  const { createRequest, getSentTokens } = await startProvider({ expires_in });
  await runForResults(createBruCollection({ a: createRequest(), b: createRequest() }));
  expect(getSentTokens()).toEqual(['access-1', expected]);
});

test.each([
  ['parallel rows', { parallel: true, iterations: 3 }],
  ['sequential rows', { iterations: 3 }],
  ['parallel groups', { parallel: true, groups: [{}, {}, {}] }],
])('%s redeem a supplied refresh token once, and share no variable', async (_, options) => {
  const { createRequest, grants, getSentTokens } = await startProvider();
  const script = { 'script:post-response': `console.log(bru.hasVar('seen')); bru.setVar('seen', 1)` };
  const root = createBruCollection({ a: createRequest(BROWSER_GRANT, script) });
  const rows = await runForResults(root, { secrets: { [SECRET_NAME]: 'supplied-ann' }, ...options });
  expect(grants).toEqual(['supplied-ann']);
  expect(getSentTokens()).toEqual(['access-1', 'access-1', 'access-1']);
  expect(rows.map(({ logs }) => logs[0].text)).toEqual(['false', 'false', 'false']);
});

test("rows refresh their session's expired token once, and the session gets the result", async () => {
  const { createRequest, grants, getSentTokens } = await startProvider({ expires_in: 0 });
  const root = createBruCollection({ a: createRequest({ auto_refresh_token: true }) });
  const session = new Session();
  for (const options of [{}, { parallel: true, iterations: 2 }, {}]) await runForResults(root, { session, ...options });
  expect(grants).toEqual(['password', 'refresh-1']);
  expect(getSentTokens()).toEqual(['access-1', 'access-2', 'access-2', 'access-2']);
});

test('rows that fetch a token do not share it', async () => {
  const { createRequest, getSentTokens } = await startProvider();
  await runForResults(createBruCollection({ a: createRequest() }), { parallel: true, iterations: 2 });
  expect(getSentTokens().sort()).toEqual(['access-1', 'access-2']);
});

test('each supplied refresh token has its own access token', async () => {
  const { createRequest, grants } = await startProvider();
  const root = createBruCollection({ a: createRequest(BROWSER_GRANT) });
  const session = new Session();
  for (const token of ['supplied-ann', 'supplied-bob', 'supplied-ann'])
    await runForResults(root, { session, variables: { [SECRET_NAME]: token } });
  expect(grants).toEqual(['supplied-ann', 'supplied-bob']);
});

test('other settings, and a reset, redeem the rotated refresh token', async () => {
  const { createRequest, grants } = await startProvider();
  const root = createBruCollection({
    a: createRequest(BROWSER_GRANT),
    b: createRequest({ ...BROWSER_GRANT, scope: 'other' }),
  });
  await runForResults(root, { secrets: { [SECRET_NAME]: 'supplied-ann' }, parallel: true });
  const resetRoot = createBruCollection({
    a: createRequest(BROWSER_GRANT),
    b: createRequest(BROWSER_GRANT, { 'script:pre-request': `bru.resetOauth2Credential('main')` }),
  });
  await runForResults(resetRoot, { secrets: { [SECRET_NAME]: 'supplied-bob' } });
  expect(grants).toEqual(['supplied-ann', 'refresh-1', 'supplied-bob', 'refresh-3']);
});
