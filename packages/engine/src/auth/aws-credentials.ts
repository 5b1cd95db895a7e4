import { homedir } from 'node:os';
import { join } from 'node:path';
import { KennelError, toErrorData } from '@kennel/bruno-core';
import type { AwsV4Auth } from '@kennel/bruno-format';
import { parse } from 'ini';
import type { AuthContext } from './scheme.ts';

export interface AwsCredentials {
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
}

type ProfileContext = Pick<AuthContext, 'getProcessEnv' | 'readFile' | 'registerSecret'>;
type Section = Record<string, string | undefined>;

/**
 * The keys of `config.profileName` take precedence. The keys in `config` are the fallback if the profile is unusable.
 */
export function resolveAwsCredentials(config: AwsV4Auth, context: AuthContext): AwsCredentials | undefined {
  const inlineCredentials = toCredentials(config.accessKeyId, config.secretAccessKey, config.sessionToken);
  if (!config.profileName) return inlineCredentials;
  try {
    return readProfile(config.profileName, context);
  } catch (cause) {
    const message = `The AWS profile "${config.profileName}" cannot be used: ${toErrorData(cause).message}`;
    if (!inlineCredentials) {
      const remedy =
        'Give the access key and secret key as secret variables. SSO, role and process profiles are not read.';
      throw new KennelError('AUTH_INCOMPLETE', message, { remedy, cause });
    }
    context.warnings.addWarning('AUTH_NOT_APPLIED', `${message}. The request's own keys sign it.`);
    return inlineCredentials;
  }
}

export function readProfile(name: string, context: ProfileContext): AwsCredentials {
  const directory = join(homedir(), '.aws');
  const configFile = context.getProcessEnv('AWS_CONFIG_FILE') || join(directory, 'config');
  const credentialsFile = context.getProcessEnv('AWS_SHARED_CREDENTIALS_FILE') || join(directory, 'credentials');
  const profile = {
    ...readSection(configFile, name === 'default' ? name : `profile ${name}`, context),
    ...readSection(credentialsFile, name, context),
  };
  const credentials = toCredentials(
    profile.aws_access_key_id,
    profile.aws_secret_access_key,
    profile.aws_session_token,
  );
  if (!credentials) throw new Error('no keys are stored under that name');
  context.registerSecret(credentials.secretAccessKey);
  if (credentials.sessionToken) context.registerSecret(credentials.sessionToken);
  return credentials;
}

function readSection(path: string, name: string, { readFile }: ProfileContext): Section | undefined {
  try {
    // `ini` nests a section at each dot in its name.
    return name.split('.').reduce((section, part) => section?.[part], parse(new TextDecoder().decode(readFile(path))));
  } catch (error) {
    if (toErrorData(error).code === 'FILE_NOT_FOUND') return undefined;
    throw error;
  }
}

function toCredentials(
  ...[accessKeyId, secretAccessKey, token]: (string | null | undefined)[]
): AwsCredentials | undefined {
  return accessKeyId && secretAccessKey
    ? { accessKeyId, secretAccessKey, sessionToken: token || undefined }
    : undefined;
}
