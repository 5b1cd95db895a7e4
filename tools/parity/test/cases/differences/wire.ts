import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { Case, Scenario } from '../../../src/scenario.ts';
import { selectSentHeaders, selectSentQuery } from '../../../src/selectors.ts';

const createOauth2Case = (settings: object, reply: object): Case => ({
  auth: {
    oauth2: {
      grantType: 'client_credentials',
      accessTokenUrl: '@url/token',
      clientId: 'client',
      clientSecret: 'open sesame',
      credentialsId: '@id',
      tokenPlacement: 'header',
      tokenHeaderPrefix: 'Bearer',
      autoFetchToken: true,
      ...settings,
    },
  },
  replies: { '/token': reply },
});

const createDigestCase = (algorithm: string): Case => ({
  auth: { digest: { username: 'ann', password: 'open sesame' } },
  replies: {
    '/': ({ headers }) =>
      headers.authorization
        ? {}
        : {
            status: 401,
            headers: { 'WWW-Authenticate': `Digest realm="r", nonce="n", algorithm=${algorithm}, qop="auth"` },
          },
  },
});

const selectCountAndStatus: NonNullable<Case['difference']>['select'] = ({ wire, results }) => [
  wire.filter(({ target }) => !target.endsWith('/token')).length,
  results[0].status,
];
const selectSentBody: NonNullable<Case['difference']>['select'] = ({ wire }) => wire[0].body;
const notSentByKennel = { select: selectCountAndStatus, bru: [1, 'pass'], kennel: [0, 'error'] };

export default [
  {
    title: 'wire format',
    variants: ['bru safe'],
    collection: { vars: { base: '@origin', phrase: 'open-sesame' } },
    cases: {
      'Written Cookie header': {
        url: '@localhostUrl',
        headers: { Cookie: 'a=written' },
        pre: `await bru.cookies.jar().setCookies('@localhostUrl', ['a', 'b'].map((key) => ({ key, value: 'jar', path: '/@id' })));`,
        difference: { select: selectSentHeaders('cookie'), bru: ['a=jar; b=jar'], kennel: ['a=written; b=jar'] },
      },
      'Variable in a form field name': {
        body: { formUrlEncoded: { '{{phrase}}': '1' } },
        difference: { select: selectSentBody, bru: '%7B%7Bphrase%7D%7D=1', kennel: 'open-sesame=1' },
      },
      'Variable in a body that a script set': {
        body: { graphql: { query: '{ a }', variables: '' } },
        pre: `req.setBody({ query: '{ a }', variables: { b: '{{phrase}}' } });`,
        difference: {
          select: selectSentBody,
          bru: '{"query":"{ a }","variables":{"b":"{{phrase}}"}}',
          kennel: '{"query":"{ a }","variables":{"b":"open-sesame"}}',
        },
      },
      'Repeated headers': {
        headers: [
          ['X-Twice', '1'],
          ['X-Twice', '2'],
        ],
        difference: { select: selectSentHeaders('x-twice'), bru: ['2'], kennel: ['1, 2'] },
      },
      'Query beside a path parameter': {
        url: '@url/:a?q=b c',
        pathParams: { a: '1' },
        settings: { encodeUrl: true },
        difference: { select: selectSentQuery, bru: 'q=b%2520c', kennel: 'q=b%20c' },
      },
      'API key in the query': {
        url: '{{base}}/@id',
        auth: { apikey: { key: 'k', value: '{{phrase}}', placement: 'queryparams' } },
        difference: { select: selectSentQuery, bru: '', kennel: 'k=open-sesame' },
      },
      'WSSE password from a variable': {
        auth: { wsse: { username: 'ann', password: '{{phrase}}' } },
        difference: {
          select: ({ wire }) => {
            const readField = (name: string) =>
              new RegExp(`${name}="(.*?)"`).exec(String(wire[0].headers['x-wsse']))?.[1];
            const computeDigest = (text: string) =>
              createHash('sha1')
                .update(`${readField('Nonce')}${readField('Created')}${text}`)
                .digest('hex');
            return ['{{phrase}}', 'open-sesame'].find(
              (text) => btoa(computeDigest(text)) === readField('PasswordDigest'),
            );
          },
          bru: '{{phrase}}',
          kennel: 'open-sesame',
        },
      },
      'Digest with SHA-256': {
        ...createDigestCase('SHA-256'),
        difference: { select: ({ results }) => results[0].response.status, bru: 401, kennel: 200 },
      },
      'Quotes in a Digest answer': {
        ...createDigestCase('MD5'),
        difference: {
          select: ({ wire }) => wire[1].headers.authorization?.match(/qop=.*nc=[^,]+/)?.[0],
          bru: 'qop="auth", algorithm="MD5", nc="00000001"',
          kennel: 'qop=auth, algorithm=MD5, nc=00000001',
        },
      },
      'Dropped connection': {
        replies: { '/': { fault: 'disconnect' } },
        difference: { select: selectCountAndStatus, bru: [1, 'error'], kennel: [2, 'error'] },
      },
      'Header values beyond Latin-1': {
        headers: { 'X-City': 'a東京b' },
        difference: {
          select: selectSentHeaders('x-city'),
          bru: ['ab'],
          kennel: [Buffer.from('a東京b').toString('latin1')],
        },
      },
      'Truncated compressed body': {
        replies: { '/': { headers: { 'Content-Encoding': 'gzip' }, body: gzipSync('x'.repeat(100)).subarray(0, -10) } },
        difference: { select: selectCountAndStatus, bru: [1, 'pass'], kennel: [1, 'error'] },
      },
      'Variables in a cycle': {
        vars: { a: 'a{{b}}', b: 'b{{a}}' },
        headers: { 'X-Cycle': '{{a}}' },
        difference: { select: ({ wire }) => wire[0].headers['x-cycle'] === 'ab{{a}}', bru: false, kennel: true },
      },
      'Request in reports': {
        url: '@url/a b',
        body: { json: 'word' },
        difference: {
          select: ({ results }) => [String(results[0].request.url).split('/').at(-1), results[0].request.data],
          bru: ['a b', 'word'],
          kennel: ['a%20b', '"word"'],
        },
      },
      'Binary body in reports': {
        replies: { '/': { body: Buffer.of(0, 255) } },
        difference: {
          select: ({ results }) => results[0].response.data,
          bru: '\0\ufffd',
          kennel: '(2 bytes of binary data)',
        },
      },
      'OAuth 2 ID token': {
        ...createOauth2Case(
          { tokenSource: 'id_token' },
          { body: { access_token: 'for-access', id_token: 'for-identity' } },
        ),
        difference: {
          select: selectSentHeaders('authorization'),
          bru: ['Bearer for-access'],
          kennel: ['Bearer for-identity'],
        },
      },
      'Failed token fetch': {
        ...createOauth2Case({}, { status: 401, body: { error: 'invalid_client' } }),
        difference: notSentByKennel,
      },
      'Browser grants': {
        ...createOauth2Case({ grantType: 'authorization_code', authorizationUrl: '@url/authorize' }, {}),
        difference: notSentByKennel,
      },
      'Missing body file': {
        body: { file: [{ filePath: 'none.txt', contentType: 'a/b', selected: true }] },
        difference: notSentByKennel,
      },
    },
  },
] satisfies Scenario[];
