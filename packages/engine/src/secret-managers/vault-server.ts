import { requireToken } from './credentials.ts';
import type { CreateSecretManager } from './manager.ts';

/** A HashiCorp Vault server. A reference is an API path, such as `secret/data/db`. */
export const createVaultServer: CreateSecretManager = (context) => {
  const { settings, systemEnv, requestJson, registerSecret } = context;
  const resolveUrl = (path: string): URL =>
    settings.buildUrl('URL', settings.requireValue('URL'), `v1/${path.replace(/^\//, '')}`);
  const namespace = settings.getValue('NAMESPACE') ?? systemEnv.VAULT_NAMESPACE;
  const headers = { 'Content-Type': 'application/json', ...(namespace && { 'X-Vault-Namespace': namespace }) };

  async function requestToken(path: string, credentials: object): Promise<string> {
    const request = { method: 'POST', headers, body: JSON.stringify(credentials) } as const;
    const { auth } = await requestJson<{ auth?: { client_token?: string } }>(resolveUrl(`auth/${path}`), request);
    return requireToken(context, auth?.client_token);
  }

  async function obtainToken(): Promise<string> {
    const method = settings.requireValue('AUTH_METHOD');
    if (method === 'token') return settings.requireCredential('TOKEN');
    if (method === 'ldap') {
      const username = encodeURIComponent(settings.requireValue('LDAP_USERNAME'));
      return requestToken(`ldap/login/${username}`, { password: settings.requireCredential('LDAP_PASSWORD') });
    }
    if (method !== 'app_role') throw settings.createError('AUTH_METHOD', 'is not token, app_role or ldap');
    const secretId = settings.getValue('APPROLE_SECRET_ID');
    if (secretId) registerSecret(secretId);
    const credentials = { role_id: settings.requireValue('APPROLE_ROLE_ID'), secret_id: secretId };
    return requestToken(`${settings.requireValue('APPROLE_MOUNT_PATH', 'approle')}/login`, credentials);
  }

  return {
    resolveUrl,
    async connect() {
      // A standby node responds with a 307 to the active node, which needs the same token.
      const request = { headers: { ...headers, 'X-Vault-Token': await obtainToken() }, forwardsCredentialsOn307: true };
      return async (path) => {
        const { data } = await requestJson<{ data?: { data?: unknown } }>(resolveUrl(path), request);
        if (!data) throw new Error('the response has no data');
        // Version 2 of the key-value engine nests the secret in a second `data`.
        return { value: data.data || data };
      };
    },
  };
};
