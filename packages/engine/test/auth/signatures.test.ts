import { createHash, generateKeyPairSync } from 'node:crypto';
import { join } from 'node:path';
import { createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { describe, expect, test } from 'vitest';
import { createAuthCollection, parseCredentialFields, runAuthCollection, runForStatuses } from './support.ts';

describe('OAuth 1', () => {
  const auth = { consumer_key: 'key', consumer_secret: 'consumer&secret', nonce: 'n', timestamp: 1 };

  test('gives the body hash and the PLAINTEXT signature of the published examples', async () => {
    const { url, received } = await startServer();
    const plain = { consumer_secret: 'djr9rjt0jd78jf88', access_token: 't', token_secret: 'jjd99$tj88uiths3' };
    const results = await runAuthCollection(
      createAuthCollection([
        {
          url,
          method: 'put',
          mode: 'oauth1',
          auth: { ...auth, ...plain, signature_method: 'PLAINTEXT', include_body_hash: true },
          body: 'text',
          blocks: { 'body:text': 'Hello World!' },
        },
      ]),
    );
    expect(parseCredentialFields(received[0]?.headers.authorization)).toMatchObject({
      oauth_body_hash: 'Lve95gjOVATpfV8EL5X4nxwjKHE%3D',
      oauth_signature: 'djr9rjt0jd78jf88%26jjd99%2524tj88uiths3',
    });
    expect(JSON.stringify(results)).not.toContain('tj88uiths3');
  });

  test('takes a private key on one line or from a file, and names a bad one', async () => {
    const { url, received } = await startServer();
    const key = generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({ type: 'pkcs1', format: 'pem' });
    const requests = [String(key).replaceAll('\n', '\\n'), '@file(key.pem)', 'nonsense', '', '@file(gone.pem)'].map(
      (private_key) => ({ url, mode: 'oauth1', auth: { ...auth, signature_method: 'RSA-SHA256', private_key } }),
    );
    const root = createAuthCollection([...requests, { url, mode: 'oauth1', auth: { signature_method: 'MD5' } }], {
      'key.pem': key,
    });
    expect(await runForStatuses(root)).toEqual([
      200,
      200,
      'AUTH_FAILED',
      'AUTH_INCOMPLETE',
      'FILE_NOT_FOUND',
      'AUTH_UNSUPPORTED',
    ]);
    expect(received[0]?.headers.authorization).toBe(received[1]?.headers.authorization);
  });
});

describe('AWS Signature Version 4', () => {
  const keys = { accessKeyId: 'AKIDEXAMPLE', secretAccessKey: 'wJalrXUtnFEMI/K7MDENG+bPxRfiCYEXAMPLEKEY' };
  const createVanillaRequest = (url: string, auth: object) => ({
    url,
    mode: 'awsv4',
    auth: { service: 'service', region: 'us-east-1', ...auth },
    blocks: {
      headers: { Host: 'example.amazonaws.com', 'X-Amz-Date': '20150830T123600Z' },
      'script:pre-request': "req.deleteHeader('Accept');",
    },
  });
  const VANILLA = '5fa00fa31553b73ebf1942676e86291e8372ff2a2260956d9b8aae1d763fbf31';

  test("gives the signature of get-vanilla in AWS's test suite, from keys or from a profile", async () => {
    const { url, received } = await startServer();
    const stored = `aws_access_key_id = ${keys.accessKeyId}\r\naws_secret_access_key=${keys.secretAccessKey}\r\n`;
    const home = createTemporaryDirectory({
      credentials: `\ufeff[team.ci]\r\n${stored}`,
      config: `[profile other]\n${stored}`,
    });
    const processEnv = {
      AWS_SHARED_CREDENTIALS_FILE: join(home, 'credentials'),
      AWS_CONFIG_FILE: join(home, 'config'),
    };
    const root = createAuthCollection([
      createVanillaRequest(url, keys),
      createVanillaRequest(url, { profileName: 'team.ci', accessKeyId: 'other', secretAccessKey: 'other' }),
      createVanillaRequest(url, { profileName: 'other' }),
      createVanillaRequest(url, { profileName: 'absent', ...keys }),
      createVanillaRequest(url, { profileName: 'absent' }),
    ]);
    expect(await runForStatuses(root, { processEnv })).toEqual([200, 200, 200, 200, 'AUTH_INCOMPLETE']);
    expect(received.map(({ headers }) => parseCredentialFields(headers.authorization).Signature)).toEqual(
      Array(4).fill(VANILLA),
    );

    const confined = await runAuthCollection(root, {
      processEnv,
      requests: ['2.bru'],
      policy: { readableFolders: [] },
    });
    expect(confined[0]?.error?.message).toContain('outside the folders that may be read');
  });

  test('signs the bytes of an upload, and each hop on the first origin only', async () => {
    const other = await startServer();
    const server = await startServer(({ url }, response) =>
      response.writeHead(307, { location: url === '/' ? '/next' : other.url }).end(),
    );
    const request = {
      url: server.url,
      method: 'put',
      mode: 'awsv4',
      auth: { ...keys, service: 's3', sessionToken: 'session-token' },
      body: 'multipartForm',
      blocks: { 'body:multipart-form': { file: '@file(a.bin)' } },
    };
    expect(await runForStatuses(createAuthCollection([request], { 'a.bin': Buffer.from([0, 255, 128]) }))).toEqual([
      200,
    ]);
    for (const { headers, body } of server.received) {
      expect(headers['x-amz-content-sha256']).toBe(createHash('sha256').update(body).digest('hex'));
    }
    expect(new Set(server.received.map(({ headers }) => headers.authorization)).size).toBe(2);
    expect(other.received[0]?.rawHeaders.join()).not.toMatch(/amz|authorization/i);
  });
});

describe('EdgeGrid', () => {
  const auth = {
    baseURL: 'https://akaa-baseurl-xxxxxxxxxxx-xxxxxxxxxxxxx.luna.akamaiapis.net/',
    accessToken: 'akab-access-token-xxx-xxxxxxxxxxxxxxxx',
    clientToken: 'akab-client-token-xxx-xxxxxxxxxxxxxxxx',
    clientSecret: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx=',
    nonce: 'nonce-xx-xxxx-xxxx-xxxx-xxxxxxxxxxxx',
    timestamp: '20140321T19:34:21+0000',
  };
  const mode = 'akamai-edgegrid';

  test("gives the signatures of Akamai's test data", async () => {
    const { url, received } = await startServer();
    const post = { method: 'post', body: 'text', blocks: { 'body:text': 'data'.repeat(8) } };
    await runAuthCollection(
      createAuthCollection([
        { url, mode, auth },
        { url: `${url}/testapi/v1/t3`, mode, auth, ...post },
      ]),
    );
    expect(received.map(({ headers }) => headers.authorization?.split('signature=')[1])).toEqual([
      'tL+y4hxyHxgWVD30X3pWnGKHcPzmrIF+LThiAOhMxYU=',
      'hXm4iCxtpN22m4cbZb4lVLW5rhX8Ca82vCFqXzSTPe4=',
    ]);
  });

  test('sends nothing without a secret', async () => {
    const { url, received } = await startServer();
    const [result] = await runAuthCollection(
      createAuthCollection([{ url, mode, auth: { ...auth, clientSecret: '' } }]),
    );
    expect(result?.error?.message).toBe('EdgeGrid needs a client secret');
    expect(received).toEqual([]);
  });
});

test('WSSE hashes the interpolated password, with a new nonce for each request', async () => {
  const { url, received } = await startServer();
  const request = { url, mode: 'wsse', auth: { username: 'a "b"', password: '{{password}}' } };
  await runAuthCollection(createAuthCollection([request, request]), { variables: { password: 'pässword' } });
  const sent = received.map(({ headers }) => parseCredentialFields(headers['x-wsse']));
  expect(new Set(sent.map(({ Nonce }) => Nonce)).size).toBe(2);
  for (const { Username, PasswordDigest, Nonce, Created } of sent) {
    const hash = createHash('sha1').update(`${Nonce}${Created}pässword`).digest('hex');
    expect([Username, PasswordDigest]).toEqual(['a "b"', btoa(hash)]);
  }
});
