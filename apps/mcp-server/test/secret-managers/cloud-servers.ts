// Loopback servers that follow the published REST references of services that have no local server.
import { verify } from 'node:crypto';
import { startServer } from '@kennel/test-kit';

export const CLIENT = { CLIENT_ID: 'client', CLIENT_SECRET: 'client&secret=1' };
export const ACCESS_TOKEN = 'issued-access-token';

function sendError(response, status: number, body: object) {
  response.statusCode = status;
  return body;
}

function issueToken(body: Buffer, response, parameters: object) {
  const form = new URLSearchParams(body.toString());
  const client = { client_id: CLIENT.CLIENT_ID, client_secret: CLIENT.CLIENT_SECRET };
  const expected = Object.entries({ grant_type: 'client_credentials', ...client, ...parameters });
  if (expected.every(([name, value]) => form.get(name) === value)) return { access_token: ACCESS_TOKEN };
  const error_description = `Invalid client secret ${form.get('client_secret')}`;
  return sendError(response, 401, { error: 'invalid_client', error_description });
}

/** Serves the vault `team-vault`, one secret to a page. The secrets `disabled` and `forbidden` are unreadable. */
export function startAzureServer(secrets: Record<string, string>, nextLinkOrigin?: string) {
  const names = [...Object.keys(secrets), 'disabled', 'forbidden'];
  return startServer(({ url, headers, body }, response) => {
    const { pathname, searchParams } = new URL(url, 'http://127.0.0.1');
    if (pathname === '/tenant/oauth2/v2.0/token')
      return issueToken(body, response, { scope: 'https://vault.azure.net/.default' });
    if (headers.authorization !== `Bearer ${ACCESS_TOKEN}` || !searchParams.has('api-version'))
      return sendError(response, 401, { error: { code: 'Unauthorized', message: 'Invalid token' } });
    if (pathname === '/team-vault/secrets') {
      const index = Number(searchParams.get('$skiptoken'));
      const listUrl = (nextLinkOrigin ?? `http://${headers.host}`) + pathname;
      return {
        value: [{ id: `${listUrl}/${names[index]}`, attributes: { enabled: names[index] !== 'disabled' } }],
        nextLink: index + 1 < names.length ? `${listUrl}?api-version=7.4&$skiptoken=${index + 1}` : null,
      };
    }
    const value = secrets[pathname.split('/')[3]];
    return value ? { value } : sendError(response, 403, { error: { code: 'Forbidden', message: 'No get permission' } });
  });
}

/** Serves the project `team-project`, one secret to a page. The first response has status 429. */
export function startGoogleServer(secrets: Record<string, string>, email: string, publicKey) {
  const names = Object.keys(secrets);
  let requestCount = 0;
  return startServer(({ url, headers }, response) => {
    if (requestCount++ === 0) return sendError(response, 429, { error: { code: 429, message: 'Quota exceeded' } });
    const [header, payload, signature] = headers.authorization.replace('Bearer ', '').split('.');
    const { iss, sub, scope, exp } = JSON.parse(Buffer.from(payload, 'base64url'));
    const isSigned = verify(
      'sha256',
      Buffer.from(`${header}.${payload}`),
      publicKey,
      Buffer.from(signature, 'base64url'),
    );
    if (!isSigned || iss !== email || sub !== email || !scope.endsWith('/cloud-platform') || exp < Date.now() / 1000)
      return sendError(response, 401, { error: { code: 401, message: 'Invalid authentication credentials' } });
    const { pathname, searchParams } = new URL(url, 'http://127.0.0.1');
    if (pathname === '/v1/projects/team-project/secrets') {
      const index = Number(searchParams.get('pageToken'));
      const nextPageToken = index + 1 < names.length ? `${index + 1}` : undefined;
      return { secrets: [{ name: `projects/123456/secrets/${names[index]}` }], nextPageToken };
    }
    const name = /^\/v1\/projects\/team-project\/secrets\/(.+)\/versions\/latest:access$/.exec(pathname)?.[1];
    if (name) return { payload: { data: Buffer.from(secrets[name]).toString('base64') } };
    return sendError(response, 403, { error: { code: 403, message: 'Permission denied' } });
  });
}

/** Serves the app `shop` of HCP Vault Secrets, one secret to a page. */
export function startVaultCloudServer(secrets: Record<string, string>) {
  const entries = Object.entries(secrets);
  return startServer(({ url, headers, body }, response) => {
    const { pathname, searchParams } = new URL(url, 'http://127.0.0.1');
    if (pathname === '/token') return issueToken(body, response, { audience: 'https://api.hashicorp.cloud' });
    if (headers.authorization !== `Bearer ${ACCESS_TOKEN}` || pathname !== '/organizations/o/projects/p/apps/shop/open')
      return sendError(response, 403, { message: 'Forbidden' });
    const index = Number(searchParams.get('pagination.next_page_token'));
    const [name, value] = entries[index];
    const next_page_token = index + 1 < entries.length ? `${index + 1}` : '';
    return { secrets: [{ name, version: { value } }], pagination: { next_page_token } };
  });
}
