import type { CurlOption } from '@kennel/bruno-core';
import type { Auth } from '@kennel/bruno-format';
import { formatBasicAuthorization, type Hop } from '../http/hop.ts';
import type { ShellVariables } from './shell-variables.ts';

/** The modes that compute a signature for each request, and that curl does not implement. */
const UNSUPPORTED_MODES: Auth['mode'][] = ['oauth1', 'wsse', 'akamai-edgegrid'];

export interface CurlAuth {
  options?: CurlOption[];
  note?: string;
}

/** Returns the part of `auth` that the authorize stage can apply without network access or a timestamp. */
export function selectStaticAuth(auth: Auth): Auth {
  return auth.mode === 'oauth2' || UNSUPPORTED_MODES.includes(auth.mode) ? { mode: 'none' } : auth;
}

/** Converts `auth` to curl options, and adds or removes the headers of `hop` that they affect. */
export function convertAuth(auth: Auth, { url, headers }: Hop, shell: ShellVariables): CurlAuth {
  const createUserOption = (username?: string | null, password?: string | null): CurlOption => [
    '--user',
    [
      shell.replaceSecrets(username ?? '', 'username'),
      ':',
      shell.replaceFieldSecrets('password', password ?? ''),
    ].flat(),
  ];
  switch (auth.mode) {
    case 'basic': {
      const { username, password } = auth.basic ?? {};
      // Credentials in the URL replace the header of `auth`.
      if (headers.get('authorization') !== formatBasicAuthorization(username ?? '', password ?? '')) return {};
      headers.delete('authorization');
      return { options: [createUserOption(username, password)] };
    }
    case 'digest':
      return { options: [['--digest'], createUserOption(auth.digest?.username, auth.digest?.password)] };
    case 'ntlm': {
      const { domain, username, password } = auth.ntlm ?? {};
      return { options: [['--ntlm'], createUserOption(domain ? `${domain}\\${username}` : username, password)] };
    }
    case 'awsv4': {
      const { accessKeyId, secretAccessKey, sessionToken, region, service } = auth.awsv4 ?? {};
      if (!accessKeyId || !secretAccessKey)
        return { note: 'The command is not signed: the awsv4 auth has no accessKeyId or no secretAccessKey.' };
      if (sessionToken) headers.set('X-Amz-Security-Token', sessionToken);
      const provider = ['aws:amz', ...(region ? [region, service].filter(Boolean) : [])].join(':');
      return {
        options: [
          ['--aws-sigv4', shell.replaceSecrets(provider, 'region')],
          createUserOption(accessKeyId, secretAccessKey),
        ],
        note: 'curl computes the awsv4 signature, and reads an unset region or service from the host name.',
      };
    }
    case 'oauth2': {
      const { tokenPlacement, tokenQueryKey, tokenHeaderPrefix } = auth.oauth2 ?? {};
      const token = shell.createPlaceholder('access_token');
      if (tokenPlacement === 'url') url.searchParams.set(tokenQueryKey ?? 'access_token', token);
      else headers.set('Authorization', `${tokenHeaderPrefix ?? ''} ${token}`);
      return { note: 'curl does not fetch OAuth 2 tokens: set the access token in its shell variable.' };
    }
    default:
      return UNSUPPORTED_MODES.includes(auth.mode)
        ? { note: `The command has no credentials, because curl does not support ${auth.mode} auth.` }
        : {};
  }
}
