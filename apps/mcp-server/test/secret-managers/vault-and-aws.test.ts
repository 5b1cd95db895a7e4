import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createTemporaryDirectory, resolveBruBin, startServer } from '@kennel/test-kit';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { AWS_REGION, HAS_PROGRAMS, startMoto, startVault, VAULT_TOKEN } from './programs.ts';
import { createManagedCollection, RUN_ARGUMENTS, readAllFiles, runManagedCollection } from './support.ts';

const VAULT = 'hashicorp-vault-server';
const AWS = 'aws-secrets-manager';
const DATABASE = { user: 'quartz-heron', phrase: 'maple/lantern+41', port: 54_329, extra: { zone: 'violet-canyon' } };
const SCALAR = 'amber-glacier-77';
const FETCHED_VALUES = /quartz-heron|maple.{1,3}lantern|54329|violet-canyon|amber-glacier/;

describe.runIf(HAS_PROGRAMS)('with real servers', () => {
  let [vault, moto, appRoleSettings] = [];
  const getVaultSettings = () => ({ URL: vault.url, AUTH_METHOD: 'token', TOKEN: VAULT_TOKEN });
  const getAwsSettings = () => ({
    REGION: AWS_REGION,
    ACCESS_KEY_ID: moto.accessKeyId,
    SECRET_ACCESS_KEY: moto.secretAccessKey,
  });
  const getAwsVariables = () => ({ AWS_ENDPOINT_URL: moto.url, AWS_EC2_METADATA_DISABLED: 'true' });

  beforeAll(async () => {
    vault = await startVault();
    await vault.writePath('sys/mounts/kv1', { type: 'kv' });
    await vault.writePath('kv1/plain', { value: SCALAR });
    await vault.writePath('sys/auth/machines', { type: 'approle' });
    await vault.writePath('sys/policy/db', { policy: 'path "secret/data/db" { capabilities = ["read"] }' });
    await vault.writePath('auth/machines/role/ci', { token_policies: ['db'], role_id: 'role-of-ci' });
    await vault.writePath('secret/data/db', { data: DATABASE });
    const { data } = await vault.writePath('auth/machines/role/ci/secret-id', {});
    appRoleSettings = {
      URL: `${vault.url}/`,
      AUTH_METHOD: 'app_role',
      APPROLE_MOUNT_PATH: 'machines',
      APPROLE_ROLE_ID: 'role-of-ci',
      APPROLE_SECRET_ID: data.secret_id,
    };
    moto = await startMoto({ 'team/db': JSON.stringify(DATABASE), plain: SCALAR });
  });
  afterAll(() => {
    for (const server of [vault, moto]) server?.stopProgram();
  });

  test.each([
    [VAULT, { db: '{{mount}}/data/db', plain: '/kv1/plain' }, 'plain.value'],
    [AWS, { db: 'team/{{name}}', plain: 'plain' }, 'plain'],
  ])(
    '%s: bru sends the same bytes, and no output or file has a fetched value',
    async (provider, references, scalar) => {
      const api = await startServer();
      const settings = provider === AWS ? getAwsSettings() : { ...getVaultSettings(), TOKEN: '{{process.env.TOKEN}}' };
      const root = createManagedCollection(
        provider,
        { references, settings, variables: { mount: 'secret', name: 'db', 'db.user': 'outranked' } },
        {
          send: {
            method: 'post',
            url: `${api.url}/{{db.user}}?value={{${scalar}}}`,
            headers: { 'x-one': '{{$secrets.db.phrase}}' },
            'body:json': '{"port": {{db.port}}, "extra": {{db.extra}}}',
            'script:pre-request': `req.setHeader('x-two', bru.getSecretVar('${scalar}')); bru.setVar('db.port', 1);`,
          },
          leak: {
            url: `${api.url}/{{db.user}}`,
            'script:post-response': `console.log(bru.getSecretVar('db.extra'), res.body);
            bru.setEnvVar('copy', bru.getSecretVar('db.phrase'));`,
            tests: `test('fails', () => expect(bru.getSecretVar('db.port')).to.equal(1));`,
          },
        },
      );
      const env = { ...getAwsVariables(), TOKEN: VAULT_TOKEN, HOME: createTemporaryDirectory({}) };
      const reporters = ['json', 'junit', 'html'].flatMap((format) => [`--reporter-${format}`, `report.${format}`]);
      const { code, output } = await runManagedCollection(root, [...reporters, '--persist-vars', '--verbose'], env);
      expect(code, output).toBe(1);
      expect(output).toContain('expected [secret] to equal 1');
      expect(readAllFiles(root)).toContain('<testsuite');
      expect(output + readAllFiles(root)).not.toMatch(FETCHED_VALUES);

      await promisify(execFile)(process.execPath, [resolveBruBin(), ...RUN_ARGUMENTS, 'send.bru'], { cwd: root, env });
      // As in the parity suite, the order of headers is not compared.
      const [fromKennel, , fromBru] = api.received.map((request) => ({
        ...request,
        rawHeaders: request.rawHeaders.toSorted(),
      }));
      expect(fromKennel).toEqual(fromBru);
      expect(api.received[0]).toMatchObject({
        url: `/quartz-heron?value=${SCALAR}`,
        headers: { 'x-one': DATABASE.phrase, 'x-two': SCALAR },
      });
      expect(JSON.parse(api.received[0].body)).toEqual({ port: DATABASE.port, extra: DATABASE.extra });
    },
  );

  async function runWithReference(provider, reference, settings, env = {}) {
    const api = await startServer();
    const request = { url: `${api.url}/{{db.user}}` };
    const root = createManagedCollection(provider, { references: { db: reference }, settings }, { request });
    const result = await runManagedCollection(root, [], { ...getAwsVariables(), ...env });
    return { ...result, urls: api.received.map(({ url }) => url) };
  }

  test('an AppRole login and an AWS profile supply credentials', async () => {
    const HOME = createTemporaryDirectory({
      '.aws/credentials': `[work]\naws_access_key_id=${moto.accessKeyId}\naws_secret_access_key=${moto.secretAccessKey}`,
    });
    const profileSettings = { REGION: AWS_REGION, AUTH_METHOD: 'aws-cli', PROFILE_NAME: 'work' };
    const expected = { code: 0, urls: ['/quartz-heron'] };
    expect(await runWithReference(VAULT, 'secret/data/db', appRoleSettings)).toMatchObject(expected);
    expect(await runWithReference(AWS, 'team/db', profileSettings, { HOME })).toMatchObject(expected);
  });

  test.each([
    [VAULT, 'secret/data/none', getVaultSettings, /status 404[\s\S]*Create the secret/],
    [VAULT, 'kv1/plain', () => appRoleSettings, /status 403.*permission denied[\s\S]*may read this secret/],
    [AWS, 'none', getAwsSettings, /can't find the specified secret[\s\S]*correct its reference/],
    [AWS, 'team/db', () => ({ ...getAwsSettings(), SECRET_ACCESS_KEY: 'wrong' }), /status 403[\s\S]*credentials/],
  ])('%s: the failure of %s names its cause, and nothing is sent', async (provider, reference, getSettings, cause) => {
    const { code, output, urls } = await runWithReference(provider, reference, getSettings());
    expect(output).toContain(`"${reference}" could not be read from ${provider}`);
    expect(output).toMatch(cause);
    expect([code, urls]).toEqual([255, []]);
  });
});
