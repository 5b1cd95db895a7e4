import { sign } from 'node:crypto';
import { createBearerHeader } from './credentials.ts';
import type { CreateSecretManager } from './manager.ts';
import type { ManagerSettings } from './settings.ts';
import { collectPages, parseSecretText, readListedSecrets } from './values.ts';

const DEFAULT_ENDPOINT = 'https://secretmanager.googleapis.com';
const SCOPE = 'https://www.googleapis.com/auth/cloud-platform';
const TOKEN_LIFETIME_SECONDS = 3_600;
/** A project id or number, with an optional domain. It becomes one segment of the path. */
const PROJECT_ID = /^([a-z\d.-]+:)?[a-z\d][a-z\d-]{5,29}$/;

interface SecretPage {
  secrets?: { name: string }[];
  nextPageToken?: string;
}

/** Google Secret Manager. A reference is a project, and its keys are the latest versions of the project's secrets. */
export const createGoogleSecretManager: CreateSecretManager = (context) => {
  const { settings, requestJson } = context;

  function resolveUrl(projectId: string, suffix = ''): URL {
    if (!PROJECT_ID.test(projectId)) throw new Error('a project id has 6 to 30 lower-case letters, digits and hyphens');
    const endpoint = settings.requireValue('ENDPOINT', DEFAULT_ENDPOINT);
    return settings.buildUrl('ENDPOINT', endpoint, `v1/projects/${projectId}/secrets${suffix}`);
  }

  return {
    resolveUrl,
    async connect() {
      const headers = createBearerHeader(context, signAccessToken(settings));
      return async (projectId) => {
        const secrets = await collectPages(async (pageToken) => {
          const url = resolveUrl(projectId);
          if (pageToken) url.searchParams.set('pageToken', pageToken);
          const page = await requestJson<SecretPage>(url, { headers });
          return [page.secrets, page.nextPageToken];
        });
        const names = secrets.flatMap(({ name }) => name.split('/').slice(-1));
        return readListedSecrets(names, async (name) => {
          const url = resolveUrl(projectId, `/${encodeURIComponent(name)}/versions/latest:access`);
          const { payload } = await requestJson<{ payload?: { data?: string } }>(url, { headers });
          return parseSecretText(Buffer.from(payload?.data ?? '', 'base64').toString());
        });
      };
    },
  };
};

/** Google's APIs accept a JWT that the service account signs itself, so there is no token request. */
function signAccessToken(settings: ManagerSettings): string {
  const email = settings.requireValue('CLIENT_EMAIL');
  // A key that was copied from the account's JSON file has escaped line breaks.
  const privateKey = settings.requireCredential('PRIVATE_KEY').replaceAll('\\n', '\n');
  const issuedAt = Math.floor(Date.now() / 1000);
  const claims = { iss: email, sub: email, scope: SCOPE, iat: issuedAt, exp: issuedAt + TOKEN_LIFETIME_SECONDS };
  const content = [{ alg: 'RS256', typ: 'JWT' }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  try {
    return `${content}.${sign('sha256', Buffer.from(content), privateKey).toString('base64url')}`;
  } catch {
    throw settings.createError('PRIVATE_KEY', 'is not a PEM private key');
  }
}
