import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { expect, vi } from 'vitest';

/** Set by `.ci/run`, which installs the programs in `env` and then writes its exit code to `status`. */
const CI_DIRECTORY = process.env.SECRET_MANAGERS_DIR;
const WAIT_OPTIONS = { timeout: 120_000, interval: 100 };

export const VAULT_TOKEN = 'root-token-of-the-dev-server';
export const AWS_REGION = 'eu-west-1';

function findProgram(name: string) {
  if (CI_DIRECTORY) return join(CI_DIRECTORY, 'env/bin', name);
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((directory) => join(directory, name))
    .find((path) => existsSync(path));
}

export const HAS_PROGRAMS = ['vault', 'moto_server'].every(findProgram);

/** Starts `name` on a free loopback port, and waits until `readyPath` responds with status 200. */
async function startProgram(name: string, buildArguments: (port: number) => string[], readyPath: string, env = {}) {
  if (CI_DIRECTORY) {
    const readStatus = () => readFileSync(join(CI_DIRECTORY, 'status'), 'utf8').trim();
    await vi.waitFor(() => expect(readStatus()).not.toBe(''), WAIT_OPTIONS);
    expect(readStatus(), 'the exit code of micromamba').toBe('0');
  }
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');

  const child = spawn(findProgram(name), buildArguments(port), { env, stdio: 'ignore' });
  const stopProgram = () => void child.kill('SIGKILL');
  const url = `http://127.0.0.1:${port}`;
  try {
    await vi.waitFor(async () => expect((await fetch(url + readyPath)).status).toBe(200), WAIT_OPTIONS);
  } catch (error) {
    stopProgram();
    throw error;
  }
  return { url, stopProgram };
}

export async function startVault() {
  const flags = ['-dev', '-dev-no-store-token', `-dev-root-token-id=${VAULT_TOKEN}`];
  const buildArguments = (port) => ['server', ...flags, `-dev-listen-address=127.0.0.1:${port}`];
  const server = await startProgram('vault', buildArguments, '/v1/sys/health');
  const writePath = async (path: string, body: object) => {
    const request = { method: 'POST', headers: { 'X-Vault-Token': VAULT_TOKEN }, body: JSON.stringify(body) };
    const response = await fetch(`${server.url}/v1/${path}`, request);
    const text = await response.text();
    expect(response.ok, text).toBe(true);
    return text && JSON.parse(text);
  };
  return { ...server, writePath };
}

/** Starts moto with `secrets` and one IAM user. It verifies the signature of every request after that setup. */
export async function startMoto(secrets: Record<string, string>) {
  const Statement = [{ Effect: 'Allow', Action: '*', Resource: '*' }];
  const policy = { PolicyName: 'all', PolicyDocument: JSON.stringify({ Version: '2012-10-17', Statement }) };
  const userActions = [{ Action: 'CreateUser' }, { Action: 'PutUserPolicy', ...policy }, { Action: 'CreateAccessKey' }];
  const server = await startProgram('moto_server', (port) => ['-H', '127.0.0.1', '-p', `${port}`], '/moto-api/', {
    AWS_EC2_METADATA_DISABLED: 'true',
    INITIAL_NO_AUTH_ACTION_COUNT: `${Object.keys(secrets).length + userActions.length}`,
  });
  const callService = async (service: string, body, headers = {}) => {
    const Authorization = `AWS4-HMAC-SHA256 Credential=setup/20270101/${AWS_REGION}/${service}/aws4_request`;
    const response = await fetch(server.url, { method: 'POST', headers: { Authorization, ...headers }, body });
    const text = await response.text();
    expect(response.ok, text).toBe(true);
    return text;
  };
  const headers = { 'X-Amz-Target': 'secretsmanager.CreateSecret', 'Content-Type': 'application/x-amz-json-1.1' };
  for (const [Name, SecretString] of Object.entries(secrets))
    await callService('secretsmanager', JSON.stringify({ Name, SecretString }), headers);
  let xml = '';
  for (const action of userActions) xml = await callService('iam', new URLSearchParams({ ...action, UserName: 'ada' }));
  const readElement = (name: string) => new RegExp(`<${name}>(.*?)<`).exec(xml)[1];
  return { ...server, accessKeyId: readElement('AccessKeyId'), secretAccessKey: readElement('SecretAccessKey') };
}
