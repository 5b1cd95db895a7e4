import { authorizeClient, createBearerHeader, runCredentialProgram } from './credentials.ts';
import type { CreateSecretManager, ManagerContext } from './manager.ts';
import { collectPages, readListedSecrets } from './values.ts';

const RESOURCE = 'https://vault.azure.net';
const DEFAULT_ENDPOINT = 'https://{vaultName}.vault.azure.net';
const API_VERSION = 'api-version=7.4';
/** The name becomes part of the host that receives the token, so it must be one DNS label. */
const VAULT_NAME = /^[a-z][a-z\d-]{1,22}[a-z\d]$/i;

interface SecretPage {
  value?: { id: string; attributes?: { enabled?: boolean } }[];
  nextLink?: string | null;
}

/** Azure Key Vault. A reference is the name of a vault, and its keys are the vault's enabled secrets. */
export const createAzureKeyVault: CreateSecretManager = (context) => {
  const { settings, requestJson } = context;

  function resolveUrl(vaultName: string, path = 'secrets'): URL {
    if (!VAULT_NAME.test(vaultName)) throw new Error('a vault name has 3 to 24 letters, digits and hyphens');
    const endpoint = settings.requireValue('ENDPOINT', DEFAULT_ENDPOINT).replace('{vaultName}', vaultName);
    return settings.buildUrl('ENDPOINT', endpoint, `${path}?${API_VERSION}`);
  }

  return {
    resolveUrl,
    async connect() {
      const headers = await obtainAuthorization(context);
      return async (vaultName) => {
        const firstUrl = resolveUrl(vaultName);
        const secrets = await collectPages(async (nextLink) => {
          const url = nextLink ? new URL(nextLink) : firstUrl;
          if (url.origin !== firstUrl.origin) throw new Error(`the next page is on another origin, ${url.origin}`);
          const page = await requestJson<SecretPage>(url, { headers });
          return [page.value, page.nextLink];
        });
        const names = secrets.flatMap(({ id, attributes }) => (attributes?.enabled ? id.split('/').slice(-1) : []));
        return readListedSecrets(names, async (name) => {
          const url = resolveUrl(vaultName, `secrets/${encodeURIComponent(name)}/`);
          return (await requestJson<{ value?: string }>(url, { headers })).value;
        });
      };
    },
  };
};

async function obtainAuthorization(context: ManagerContext): Promise<Record<string, string>> {
  const { settings, systemEnv } = context;
  if (['TENANT_ID', 'CLIENT_ID', 'CLIENT_SECRET'].some((key) => settings.getValue(key))) {
    const authority = systemEnv.AZURE_AUTHORITY_HOST || 'https://login.microsoftonline.com';
    const tokenPath = `${encodeURIComponent(settings.requireValue('TENANT_ID'))}/oauth2/v2.0/token`;
    const tokenUrl = settings.buildUrl('AUTHORITY_HOST', settings.requireValue('AUTHORITY_HOST', authority), tokenPath);
    return authorizeClient(context, tokenUrl, { scope: `${RESOURCE}/.default` });
  }
  const command: [string, ...string[]] = [
    'az',
    'account',
    'get-access-token',
    '--output',
    'json',
    '--resource',
    RESOURCE,
  ];
  const { accessToken } = await runCredentialProgram<{ accessToken?: string }>(
    context,
    // On Windows, `az` is a batch file, which requires a shell.
    process.platform === 'win32' ? ['cmd.exe', '/d', '/c', ...command] : command,
    `Run az login, or set ${settings.prefix}TENANT_ID, CLIENT_ID and CLIENT_SECRET in the file of --secrets-env-file.`,
  );
  return createBearerHeader(context, accessToken);
}
