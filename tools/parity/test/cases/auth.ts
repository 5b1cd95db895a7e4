import { createHash } from 'node:crypto';
import { readFixture } from '../../src/fixtures.ts';
import type { Case, ResponseSpec, Scenario } from '../../src/scenario.ts';
import type { ReceivedRequest } from '../../src/servers.ts';

const login = { username: '{{user}}', password: '{{phrase}}' };
const computeHash = (algorithm: string, text: string) => createHash(algorithm).update(text).digest('hex');
const computeMd5 = (...parts: string[]) => computeHash('md5', parts.join(':'));
const parseHeaderFields = (header = '') =>
  Object.fromEntries([...String(header).matchAll(/(\w+)="?([^",]*)/g)].map(([, name, value]) => [name, value]));
const acceptIfValid = (valid: boolean): ResponseSpec => (valid ? {} : { fault: 'disconnect' });

const createDigestCase = (challenge: string): Case => ({
  auth: { digest: login },
  // The server verifies `response`. The quoting of `qop` and the later fields is a documented difference.
  ignore: /(?<=response=\\")\w+|qop=(\\"|[^"])+/g,
  replies: {
    '/': ({ method, headers }: ReceivedRequest) => {
      if (!headers.authorization) return { status: 401, headers: { 'WWW-Authenticate': `Digest ${challenge}` } };
      const { uri, nonce, nc, cnonce, qop, response } = parseHeaderFields(headers.authorization);
      const qopFields = qop ? [nc, cnonce, qop] : [];
      return acceptIfValid(
        response === computeMd5(computeMd5('ann', 'pets', 'open sesame'), nonce, ...qopFields, computeMd5(method, uri)),
      );
    },
  },
});

const createOauth1Case = (settings: object, rest: Case = {}): Case => ({
  url: '@url?b=2&a=x%20y',
  auth: {
    oauth1: {
      consumerKey: 'consumer',
      consumerSecret: '{{phrase}}',
      accessToken: 'access-one',
      accessTokenSecret: 'access-two',
      signatureMethod: 'HMAC-SHA1',
      placement: 'header',
      nonce: 'fixed',
      timestamp: '1700000000',
      version: '1.0',
      ...settings,
    },
  },
  ...rest,
});

const createAwsCase = (settings: object, rest: Case = {}): Case => ({
  auth: {
    awsv4: {
      accessKeyId: 'AKIDEXAMPLE',
      secretAccessKey: '{{phrase}}',
      service: 'api',
      region: 'eu-west-1',
      ...settings,
    },
  },
  ignore: /\d{8}T\d{6}Z|(?<=AKIDEXAMPLE\/)\d{8}|(?<=Signature=)\w{64}/g,
  ...rest,
});

const createEdgeGridCase = (settings: object, rest: Case = {}): Case => ({
  auth: {
    akamaiEdgegrid: {
      accessToken: 'akab-access',
      clientToken: 'akab-client',
      clientSecret: '{{phrase}}',
      nonce: 'fixed',
      timestamp: '20240101T00:00:00+0000',
      ...settings,
    },
  },
  ...rest,
});

const NTLM_CHALLENGE = 'TlRMTVNTUAACAAAAAAAAADAAAAABAogAASNFZ4mrze8AAAAAAAAAAAQABAAwAAAAAAAAAA==';
const form = { formUrlEncoded: { c: 'd e' } };
const json = { json: '{"a": 1}' };

export default [
  {
    title: 'auth on the wire',
    collection: { vars: { user: 'ann', phrase: 'open sesame', keyName: 'X-Key' } },
    files: {
      'client.key': readFixture('client.key'),
      '../../.aws/credentials': '[pets]\naws_access_key_id = AKIDEXAMPLE\naws_secret_access_key = from-the-profile\n',
    },
    cases: {
      basic: { auth: { basic: login } },
      'basic, not ASCII': { auth: { basic: { username: 'änn', password: 'pa:ss日本' } } },
      'basic, empty': { auth: { basic: { username: '', password: '' } } },
      'basic and an explicit header': { auth: { basic: login }, headers: { Authorization: 'Written by-hand' } },
      bearer: { auth: { bearer: { token: '{{phrase}}' } } },
      'bearer, empty': { auth: { bearer: { token: '' } } },
      'bearer and an explicit header': {
        auth: { bearer: { token: 'from-auth' } },
        headers: { Authorization: 'Written' },
      },
      'bearer and a header from a script': {
        auth: { bearer: { token: 'from-auth' } },
        pre: `req.setHeader('Authorization', 'Scripted value');`,
      },
      'bearer from a variable that a script sets': {
        auth: { bearer: { token: '{{late}}' } },
        pre: `bru.setVar('late', 'just-in-time');`,
      },
      'an API key in a header': { auth: { apikey: { key: '{{keyName}}', value: '{{phrase}}', placement: 'header' } } },
      'an API key in the query': {
        url: '@url?a=1&k=old',
        auth: { apikey: { key: 'k', value: 'key one&two', placement: 'queryparams' } },
      },
      digest: createDigestCase('realm="pets", nonce="abc", qop="auth", opaque="xyz", algorithm=MD5'),
      'digest with no qop': createDigestCase('realm="pets", nonce="abc"'),
      'digest with a body': { ...createDigestCase('realm="pets", nonce="abc", qop="auth"'), body: json },
      'digest with no challenge': { auth: { digest: login } },
      'digest is tried once': {
        ...createDigestCase(''),
        replies: { '/': { status: 401, headers: { 'WWW-Authenticate': 'Digest realm="pets", nonce="abc"' } } },
      },
      WSSE: {
        auth: { wsse: { username: 'ann', password: 'open sesame' } },
        ignore: /(?<=(PasswordDigest|Nonce|Created)=\\")[^\\]+/g,
        replies: {
          '/': ({ headers }: ReceivedRequest) => {
            const { Nonce, Created, PasswordDigest } = parseHeaderFields(headers['x-wsse'] as string);
            return acceptIfValid(PasswordDigest === btoa(computeHash('sha1', `${Nonce}${Created}open sesame`)));
          },
        },
      },
      ...Object.fromEntries(
        ['HMAC-SHA1', 'HMAC-SHA256', 'HMAC-SHA512', 'PLAINTEXT'].map((signatureMethod) => [
          `OAuth 1, ${signatureMethod}`,
          createOauth1Case({ signatureMethod }),
        ]),
      ),
      ...Object.fromEntries(
        ['RSA-SHA1', 'RSA-SHA256', 'RSA-SHA512'].map((signatureMethod) => [
          `OAuth 1, ${signatureMethod}`,
          createOauth1Case({ signatureMethod, privateKey: 'client.key', privateKeyType: 'file' }),
        ]),
      ),
      'OAuth 1 with a realm, callback and verifier': createOauth1Case({
        realm: 'pets',
        callbackUrl: 'oob',
        verifier: 'verified',
      }),
      'OAuth 1 signs a form': createOauth1Case({}, { body: form }),
      'OAuth 1 in the query': createOauth1Case({ placement: 'query' }),
      'OAuth 1 in the body': createOauth1Case({ placement: 'body' }, { body: form }),
      'OAuth 1 with a body hash': createOauth1Case({ includeBodyHash: true }, { body: json }),
      'AWS SigV4': createAwsCase({}, { url: '@url?b=2&a=1' }),
      'AWS SigV4 with a body and a session': createAwsCase({ sessionToken: 'session-one' }, { body: json }),
      'AWS SigV4 from a profile': createAwsCase({ accessKeyId: '', secretAccessKey: '', profileName: 'pets' }),
      'AWS SigV4 for S3': createAwsCase({ service: 's3' }, { body: { text: 'x' }, method: 'PUT' }),
      EdgeGrid: createEdgeGridCase({}, { url: '@url?a=1' }),
      'EdgeGrid with a body and signed headers': createEdgeGridCase(
        { headersToSign: 'X-One', maxBodySize: 4 },
        { body: json, headers: { 'X-One': 'a  b' } },
      ),
      NTLM: {
        auth: { ntlm: { ...login, domain: 'PETS' } },
        body: json,
        // The NTLM type 3 message contains random bytes.
        ignore: /(?<=TlRMTVNTUAAD)[\w+/=]+/g,
        replies: {
          '/': ({ headers: { authorization } }: ReceivedRequest) =>
            authorization?.startsWith('NTLM TlRMTVNTUAAD')
              ? {}
              : { status: 401, headers: { 'WWW-Authenticate': authorization ? `NTLM ${NTLM_CHALLENGE}` : 'NTLM' } },
        },
      },
      'NTLM with no challenge': { auth: { ntlm: { ...login, domain: 'PETS' } } },
    },
  },
] satisfies Scenario[];
