import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createBruCollection, createTemporaryDirectory, renderBruBlocks } from '@kennel/test-kit';
import { runKennel, startKennel } from '../support/kennel.ts';

export const HOSTED_CALLBACK_URL = 'https://app.example/callback';

/** Creates a collection whose requests inherit `oauth2`, and a state directory, and binds the command to both. */
export function createProject(oauth2: object, files: object, blocks = {}) {
  const settings = { grant_type: 'authorization_code', callback_url: 'http://127.0.0.1:0/callback', ...oauth2 };
  const root = createBruCollection({
    'collection.bru': renderBruBlocks({ auth: { mode: 'oauth2' }, 'auth:oauth2': settings, ...blocks }),
    ...files,
  });
  const stateHome = createTemporaryDirectory();
  const storePath = join(stateHome, 'kennel/logins.json');
  const env = { XDG_STATE_HOME: stateHome, BROWSER: `"${process.execPath}" --version` };
  const readStore = () => JSON.parse(readFileSync(storePath, 'utf8'));
  return {
    root,
    env,
    storePath,
    readStore,
    runCommand: (...args: string[]) => runKennel(args, { cwd: root, env }),
    /** Sets the expiry time of every stored access token to the past. */
    expireTokens() {
      const store = readStore();
      for (const { credentials } of store.logins) Object.assign(credentials, { created_at: 0, expires_at: 1 });
      writeFileSync(storePath, JSON.stringify(store));
    },
    /** Starts `kennel login`, and resolves when it has printed the login URL. */
    async startLogin(args: string[] = [], extraEnv = {}) {
      const { child, finished } = startKennel(['login', ...args], { cwd: root, env: { ...env, ...extraEnv } });
      const printedUrl = Promise.withResolvers<string>();
      let output = '';
      child.stdout.on('data', (chunk) => {
        output += chunk;
        const [, url] = /^ {2}(http\S+)\n/m.exec(output) ?? [];
        if (url) printedUrl.resolve(url);
      });
      finished.then(({ stderr }) => printedUrl.reject(new Error(stderr)));
      return { url: new URL(await printedUrl.promise), stdin: child.stdin, finished };
    },
  };
}

/** Starts `oidc-provider`, whose public clients have single-use refresh tokens. `/me` requires an access token. */
export async function startProvider() {
  const { default: Provider } = await import('oidc-provider');
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const state = { accessTokenSeconds: 600, grantTypes: [] as string[], secrets: new Set<string>() };
  const provider = new Provider(url, {
    clients: [
      {
        client_id: 'kennel',
        application_type: 'native',
        token_endpoint_auth_method: 'none',
        redirect_uris: ['http://127.0.0.1/callback', 'http://localhost/callback'],
        response_types: ['code', 'id_token token'],
        grant_types: [
          'authorization_code',
          'implicit',
          'refresh_token',
          'urn:ietf:params:oauth:grant-type:device_code',
        ],
      },
    ],
    responseTypes: ['code', 'id_token token'],
    features: { deviceFlow: { enabled: true }, revocation: { enabled: true } },
    issueRefreshToken: () => true,
    rotateRefreshToken: true,
    expiresWithSession: () => false,
    clockTolerance: 0,
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    ttl: {
      AccessToken: () => state.accessTokenSeconds,
      ...Object.fromEntries(
        ['DeviceCode', 'Grant', 'IdToken', 'Interaction', 'RefreshToken', 'Session'].map((name) => [name, 600]),
      ),
    },
  });
  provider.on('grant.success', ({ oidc: { params }, body }) => {
    state.grantTypes.push(params.grant_type);
    const { code, code_verifier, device_code } = params;
    for (const secret of [code, code_verifier, device_code, body.access_token, body.refresh_token, body.id_token])
      if (secret) state.secrets.add(secret);
  });
  server.on('request', provider.callback());
  const settings = {
    authorization_url: `${url}/auth`,
    access_token_url: `${url}/token`,
    client_id: 'kennel',
    scope: 'openid',
    pkce: true,
    token_header_prefix: 'Bearer',
  };
  return Object.assign(state, { url, settings, close: () => void server.close().closeAllConnections() });
}
