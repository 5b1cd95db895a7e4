import type { Auth } from '@kennel/bruno-format';
import { formatBasicAuthorization } from '../http/hop.ts';
import type { AuthContext, Authorizer, AuthScheme } from './scheme.ts';

/**
 * Loads the scheme for `auth.mode` on use. A bearer token or an API key in a header needs no scheme:
 * the inherit stage sets the header, so that a pre-request script can read and replace it.
 */
export async function createAuthorizer(auth: Auth, context: AuthContext): Promise<Authorizer> {
  const loadScheme = async <Config>(
    config: Config | null | undefined,
    importScheme: () => Promise<AuthScheme<Config>>,
  ) => (config ? (await importScheme())(config, context) : {});

  switch (auth.mode) {
    case 'basic': {
      const authorization = formatBasicAuthorization(auth.basic?.username ?? '', auth.basic?.password ?? '');
      return { prepareRequest: ({ headers }) => headers.set('Authorization', authorization) };
    }
    case 'apikey': {
      const { key, value, placement } = auth.apikey ?? {};
      return key && placement === 'queryparams'
        ? { prepareRequest: ({ url }) => url.searchParams.set(key, value ?? '') }
        : {};
    }
    case 'digest':
      return loadScheme(auth.digest, async () => (await import('./digest.ts')).createDigestAuthorizer);
    case 'oauth2':
      return loadScheme(auth.oauth2, async () => (await import('./oauth2.ts')).createOAuth2Authorizer);
    case 'oauth1':
      return loadScheme(auth.oauth1, async () => (await import('./oauth1.ts')).createOAuth1Authorizer);
    case 'awsv4':
      return loadScheme(auth.awsv4, async () => (await import('./aws-v4.ts')).createAwsV4Authorizer);
    case 'ntlm':
      return loadScheme(auth.ntlm, async () => (await import('./ntlm.ts')).createNtlmAuthorizer);
    case 'wsse':
      return loadScheme(auth.wsse, async () => (await import('./wsse.ts')).createWsseAuthorizer);
    case 'akamai-edgegrid':
      return loadScheme(auth.akamaiEdgegrid, async () => (await import('./edgegrid.ts')).createEdgeGridAuthorizer);
    default:
      return {};
  }
}
