import { existsSync, readFileSync } from 'node:fs';
import aws4 from 'aws4';
import { type AwsCredentials, readProfile } from '../auth/aws-credentials.ts';
import { runCredentialProgram } from './credentials.ts';
import type { CreateSecretManager, ManagerContext } from './manager.ts';
import { parseSecretText } from './values.ts';

const HEADERS = { 'Content-Type': 'application/x-amz-json-1.1', 'X-Amz-Target': 'secretsmanager.GetSecretValue' };

/** AWS Secrets Manager. A reference is the name or the ARN of a secret. */
export const createAwsSecretsManager: CreateSecretManager = (context) => {
  const { settings, systemEnv, requestJson, registerSecret } = context;
  const region = settings.requireValue('REGION', systemEnv.AWS_REGION);
  if (!/^[a-z\d-]+$/.test(region)) throw settings.createError('REGION', 'is not a region such as eu-west-1');
  const defaultEndpoint =
    systemEnv.AWS_ENDPOINT_URL_SECRETS_MANAGER ||
    systemEnv.AWS_ENDPOINT_URL ||
    `https://secretsmanager.${region}.amazonaws.com${region.startsWith('cn-') ? '.cn' : ''}`;
  const url = settings.buildUrl('ENDPOINT', settings.requireValue('ENDPOINT', defaultEndpoint));

  return {
    resolveUrl: () => url,
    async connect() {
      const credentials = await resolveCredentials(context);
      registerSecret(credentials.secretAccessKey);
      registerSecret(credentials.sessionToken ?? '');
      return async (secretName) => {
        const request = { method: 'POST', body: JSON.stringify({ SecretId: secretName }) } as const;
        const target = { service: 'secretsmanager', region, host: url.host, path: url.pathname };
        const signed = aws4.sign({ ...request, ...target, headers: { ...HEADERS } }, credentials);
        const headers = Object.fromEntries(
          Object.entries(signed.headers ?? {}).map(([name, value]) => [name, `${value}`]),
        );
        const { SecretString } = await requestJson<{ SecretString?: string }>(url, { ...request, headers });
        if (SecretString === undefined) throw new Error('the secret is binary, and only a SecretString is read');
        return { value: parseSecretText(SecretString) };
      };
    },
  };
};

async function resolveCredentials(context: ManagerContext): Promise<AwsCredentials> {
  const { settings } = context;
  if (settings.getValue('AUTH_METHOD') === 'aws-cli')
    return resolveProfile(settings.requireValue('PROFILE_NAME', 'default'), context);
  return {
    accessKeyId: settings.requireValue('ACCESS_KEY_ID'),
    secretAccessKey: settings.requireValue('SECRET_ACCESS_KEY'),
    sessionToken: settings.getValue('SESSION_TOKEN'),
  };
}

/** A profile without stored keys, such as an SSO or role profile, is resolved by the AWS command line. */
async function resolveProfile(name: string, context: ManagerContext): Promise<AwsCredentials> {
  try {
    return readProfile(name, {
      getProcessEnv: (variable) => context.systemEnv[variable],
      readFile: (path) => (existsSync(path) ? readFileSync(path) : Buffer.alloc(0)),
      registerSecret: context.registerSecret,
    });
  } catch {
    const output = await runCredentialProgram<{ AccessKeyId: string; SecretAccessKey: string; SessionToken?: string }>(
      context,
      ['aws', 'configure', 'export-credentials', `--profile=${name}`, '--format=process'],
      `The profile "${name}" has no stored keys. Add them, or install the AWS CLI and sign in with it.`,
    );
    return {
      accessKeyId: output.AccessKeyId,
      secretAccessKey: output.SecretAccessKey,
      sessionToken: output.SessionToken,
    };
  }
}
