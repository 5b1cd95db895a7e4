import { renderProbes } from '../../src/probes.ts';
import type { Case, Scenario } from '../../src/scenario.ts';

const createOauth2Case = (settings: object = {}, token: object = {}): Case => ({
  auth: {
    oauth2: {
      grantType: 'client_credentials',
      accessTokenUrl: '@url/token',
      clientId: 'client one',
      clientSecret: '{{phrase}}',
      scope: 'read write',
      credentialsPlacement: 'body',
      credentialsId: '@id',
      tokenPlacement: 'header',
      tokenHeaderPrefix: 'Bearer',
      autoFetchToken: true,
      ...settings,
    },
  },
  replies: { '/token': { body: { access_token: 'granted-token', token_type: 'Bearer', expires_in: 3600, ...token } } },
});

const shared = { accessTokenUrl: '@origin/c1/token', credentialsId: 'shared' };
const password = { grantType: 'password', username: 'ann', password: 'pass word&' };
const createParameter = (name: string, sendIn: string, enabled = true) => ({
  name,
  value: '{{word}}',
  sendIn,
  enabled,
});

export default [
  {
    title: 'OAuth 2',
    collection: { vars: { phrase: 'open:se same', word: 'a b' } },
    cases: {
      'client credentials': createOauth2Case(shared),
      'the token is cached': createOauth2Case(shared),
      'the token is a variable': {
        ...createOauth2Case(shared),
        tests: renderProbes`
          bru.getOauth2CredentialVar('$oauth2.shared.access_token') === 'granted-' + 'token'
          bru.interpolate('{{$oauth2.shared.access_token}}').length
          bru.getOauth2CredentialVar('$oauth2.shared.expires_in')
          bru.getOauth2CredentialVar('$oauth2.none.access_token')
        `,
      },
      'a later request uses the variable': { headers: { 'X-Seen': '{{$oauth2.shared.access_token}}' } },
      'a script resets the token': {
        ...createOauth2Case(shared),
        pre: renderProbes`
          bru.resetOauth2Credential('shared')
          bru.getOauth2CredentialVar('$oauth2.shared.access_token')
          bru.resetOauth2Credential('')
          bru.resetOauth2Credential(5)
        `,
      },
      'credentials in a Basic header': createOauth2Case({ credentialsPlacement: 'basic_auth_header' }),
      'no scope and no secret': createOauth2Case({ scope: '', clientSecret: '' }),
      'the password grant': createOauth2Case(password),
      'the password grant with a Basic header': createOauth2Case({
        ...password,
        credentialsPlacement: 'basic_auth_header',
      }),
      'another prefix': createOauth2Case({ tokenHeaderPrefix: 'Token' }),
      'no prefix': createOauth2Case({ tokenHeaderPrefix: '' }),
      'the token in the URL': {
        ...createOauth2Case({ tokenPlacement: 'url', tokenQueryKey: 't' }),
        url: '@url?a=1',
      },
      'extra parameters': createOauth2Case({
        additionalParameters: {
          token: [
            createParameter('X-Extra', 'headers'),
            createParameter('q', 'queryparams'),
            createParameter('b', 'body'),
            createParameter('off', 'body', false),
          ],
        },
      }),
      'the token overrides an explicit header': {
        ...createOauth2Case(),
        headers: { Authorization: 'Written by-hand' },
      },
      'a token URL with a query': createOauth2Case({ accessTokenUrl: '@url/token?tenant={{word}}' }),
      'no automatic fetch': createOauth2Case({ autoFetchToken: false }),
      'an expired token is fetched again': {
        ...createOauth2Case({}, { expires_in: 0.001 }),
        post: `if (!bru.hasVar('again')) { bru.setVar('again', true); await bru.sleep(20); bru.setNextRequest(req.getName()); }`,
      },
    },
  },
] satisfies Scenario[];
