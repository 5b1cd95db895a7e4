import { readFixture } from '../../../src/fixtures.ts';
import type { CaseObservation } from '../../../src/outcome.ts';
import { createRedirect } from '../../../src/responses.ts';
import type { Case, Scenario } from '../../../src/scenario.ts';
import { selectExitCode, selectSentHeaders } from '../../../src/selectors.ts';

const createRedirectReplies = (url: string) => ({ '/': createRedirect(302, `${url}/next`), '/next': {} });

const createPasswordGrantCase = (id: string, username: string): Case => ({
  auth: {
    oauth2: {
      grantType: 'password',
      accessTokenUrl: '@url/token',
      clientId: 'client',
      username,
      password: 'pass word',
      credentialsId: id,
      credentialsPlacement: 'body',
      tokenPlacement: 'header',
      tokenHeaderPrefix: 'Bearer',
      autoFetchToken: true,
    },
  },
  post: `if (!bru.hasVar('${id}')) { bru.setVar('${id}', true); bru.setVar('user', 'bob'); bru.setNextRequest(req.getName()); }`,
});
const countTokenRequests = ({ wire }: CaseObservation) => wire.filter(({ target }) => target.endsWith('/token')).length;

export default [
  {
    title: 'leaks',
    variants: ['bru safe'],
    args: ['--insecure', '--env', 'dev'],
    environments: { 'environments/dev': { secrets: ['hidden'] } },
    config: {
      clientCertificates: { certs: [{ domain: '127.0.0', certFilePath: 'client.pem', keyFilePath: 'client.key' }] },
    },
    files: { 'client.pem': readFixture('client.pem'), 'client.key': readFixture('client.key') },
    cases: {
      'Redirect to another origin': {
        headers: { Authorization: 'Bearer written', Cookie: 'a=1' },
        auth: { apikey: { key: 'X-Pass', value: 'the-key', placement: 'header' } },
        replies: createRedirectReplies('@localhostUrl'),
        difference: {
          select: selectSentHeaders('authorization', 'cookie', 'x-pass'),
          bru: ['Bearer written', 'a=1', 'the-key'],
          kennel: [null, null, null],
        },
      },
      'Secret in a header of a redirected request': {
        pre: `bru.setEnvVar('hidden', 'tenant-' + 'secret');`,
        headers: { 'X-Tenant': '{{hidden}}', 'X-Trace': 'plain' },
        replies: createRedirectReplies('@localhostUrl'),
        difference: {
          select: selectSentHeaders('x-tenant', 'x-trace'),
          bru: ['tenant-secret', 'plain'],
          kennel: [null, 'plain'],
        },
      },
      'Redirect loop': {
        settings: { maxRedirects: 5 },
        replies: { '/': createRedirect(302, '@url') },
        difference: {
          select: ({ wire, results }) => [wire.length, results[0]?.status],
          bru: [6, 'pass'],
          kennel: [6, 'error'],
        },
      },
      'OAuth 2 token for other settings': {
        ...createPasswordGrantCase('users', '{{user}}'),
        vars: { user: 'ann' },
        replies: { '/token': { body: { access_token: 'granted-token', expires_in: 3600 } } },
        difference: { select: countTokenRequests, bru: 1, kennel: 2 },
      },
      'OAuth 2 token with expires_in of 0': {
        ...createPasswordGrantCase('expired', 'ann'),
        replies: { '/token': { body: { access_token: 'granted-token', expires_in: 0 } } },
        difference: { select: countTokenRequests, bru: 1, kennel: 2 },
      },
      'Credentials in a response': {
        replies: { '/': { body: { refresh_token: 'never-stored', token_type: 'Bearer' } } },
        difference: {
          select: ({ results }) => results[0]?.response.data,
          bru: { refresh_token: 'never-stored', token_type: 'Bearer' },
          kennel: { refresh_token: '[secret]', token_type: 'Bearer' },
        },
      },
      'Redirect from HTTPS to HTTP': {
        url: '@tls',
        headers: { Authorization: 'Bearer written' },
        settings: { forwardAuthorizationHeader: true },
        replies: createRedirectReplies('@url'),
        difference: { select: selectSentHeaders('authorization'), bru: ['Bearer written'], kennel: [null] },
      },
      'AWS SigV4 redirected to another origin': {
        auth: {
          awsv4: { accessKeyId: 'AKIDEXAMPLE', secretAccessKey: 'open sesame', service: 'api', region: 'eu-west-1' },
        },
        settings: { forwardAuthorizationHeader: false },
        replies: createRedirectReplies('@localhostUrl'),
        difference: {
          select: ({ wire: [, { headers }] }) => [
            headers.host?.split(':')[0],
            'authorization' in headers,
            'x-amz-date' in headers,
          ],
          bru: ['127.0.0.1', false, false],
          kennel: ['localhost', false, false],
        },
      },
      'Cookie set after a redirect': {
        replies: {
          ...createRedirectReplies('@localhostUrl'),
          '/next': { headers: { 'Set-Cookie': 'last=1; Path=/@id' } },
        },
        tests: `const jar = bru.cookies.jar();
for (const url of ['@url', '@localhostUrl']) test(String(await jar.hasCookie(url, 'last')), () => {});`,
        difference: {
          select: ({ checks }) => checks.map(({ description }) => description),
          bru: ['true', 'false'],
          kennel: ['false', 'true'],
        },
      },
      'Client certificate domain': {
        url: '@tls',
        difference: {
          select: ({ wire }) => wire.map((sent) => sent.clientCertificate ?? null),
          bru: ['client'],
          kennel: [null],
        },
      },
      'Secrets in reports': {
        url: '@url?q={{hidden}}',
        pre: `bru.setEnvVar('hidden', 'set-by-' + 'a-script');`,
        replies: { '/': { headers: { 'Set-Cookie': 'session=cookie-value; Path=/@id' } } },
        difference: {
          select: ({ results }) =>
            ['set-by-a-script', 'cookie-value', '[secret]'].map((text) => JSON.stringify(results).includes(text)),
          bru: [true, true, false],
          kennel: [false, false, true],
        },
      },
      'Templates in a response': {
        vars: { mine: 'private' },
        replies: { '/echo': { body: '{{mine}}' } },
        pre: `bru.setVar('echoed', (await bru.sendRequest('@url/echo')).data);`,
        headers: { 'X-Echo': '{{echoed}}' },
        difference: { select: selectSentHeaders('x-echo'), bru: ['private'], kennel: ['{{mine}}'] },
      },
    },
  },
  {
    title: 'a proxy',
    variants: ['bru safe'],
    config: {
      proxy: {
        inherit: false,
        config: { protocol: 'http', hostname: '127.0.0.1', port: '@proxyPort', bypassProxy: 'LOCALHOST' },
      },
    },
    cases: {
      'Letter case in no_proxy': {
        url: '@localhostUrl',
        difference: { select: ({ wire }) => wire[0].server, bru: 'proxy', kennel: 'main' },
      },
      'Proxy with no credentials': {
        difference: {
          select: selectSentHeaders('proxy-authorization'),
          bru: [`Basic ${btoa('undefined:undefined')}`],
          kennel: [null],
        },
      },
    },
  },
  {
    title: 'a misspelt flag',
    variants: ['yml safe'],
    args: ['--sandbox', 'Safe'],
    cases: {
      'Unknown --sandbox value': {
        pre: `require('node:os');`,
        difference: {
          select: (observation, run) => [observation.wire.length, selectExitCode(observation, run) === 0],
          bru: [1, true],
          kennel: [0, false],
        },
      },
    },
  },
] satisfies Scenario[];
