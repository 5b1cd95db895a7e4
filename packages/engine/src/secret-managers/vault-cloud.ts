import { authorizeClient } from './credentials.ts';
import type { CreateSecretManager } from './manager.ts';
import { collectPages } from './values.ts';

interface SecretPage {
  secrets?: { name: string; version?: { value?: string } }[];
  pagination?: { next_page_token?: string };
}

/** HCP Vault Secrets. The first segment of a reference is the name of an app. */
export const createVaultCloud: CreateSecretManager = (context) => {
  const { settings, requestJson } = context;
  const buildUrl = (key: string, path?: string): URL => settings.buildUrl(key, settings.requireValue(key), path);

  function resolveUrl(reference: string): URL {
    const project = `organizations/${settings.requireValue('ORGANIZATION_ID')}/projects/${settings.requireValue('PROJECT_ID')}`;
    return buildUrl('SECRETS_ENDPOINT', `${project}/apps/${encodeURIComponent(reference.split('/')[0] ?? '')}/open`);
  }

  return {
    resolveUrl,
    async connect() {
      const audience = 'https://api.hashicorp.cloud';
      const headers = await authorizeClient(context, buildUrl('TOKEN_ENDPOINT'), { audience });
      return async (reference) => {
        const secrets = await collectPages(async (pageToken) => {
          const url = resolveUrl(reference);
          if (pageToken) url.searchParams.set('pagination.next_page_token', pageToken);
          const page = await requestJson<SecretPage>(url, { headers });
          return [page.secrets, page.pagination?.next_page_token];
        });
        return { value: Object.fromEntries(secrets.map(({ name, version }) => [name, version?.value])) };
      };
    },
  };
};
