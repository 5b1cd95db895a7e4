/** A missing field is `''` in a `.bru` file and `null` in a `.yml` file. */
type Fields<Name extends string> = Record<Name, string | null>;

export type AuthMode =
  | 'none'
  | 'inherit'
  | 'basic'
  | 'bearer'
  | 'apikey'
  | 'digest'
  | 'ntlm'
  | 'wsse'
  | 'awsv4'
  | 'oauth1'
  | 'oauth2'
  | 'akamai-edgegrid';

export type PasswordAuth = Fields<'username' | 'password'>;
export type BearerAuth = Fields<'token'>;
export type NtlmAuth = Fields<'username' | 'password' | 'domain'>;
/** `placement` is `header` or `queryparams`. */
export type ApiKeyAuth = Fields<'key' | 'value' | 'placement'>;
export type AwsV4Auth = Fields<
  'accessKeyId' | 'secretAccessKey' | 'sessionToken' | 'service' | 'region' | 'profileName'
>;

export interface EdgeGridAuth
  extends Fields<'accessToken' | 'clientToken' | 'clientSecret' | 'nonce' | 'timestamp' | 'baseURL' | 'headersToSign'> {
  maxBodySize: number | null;
}

export interface OAuth1Auth
  extends Fields<'consumerKey' | 'consumerSecret' | 'accessToken' | 'accessTokenSecret' | 'callbackUrl' | 'verifier'>,
    Fields<'signatureMethod' | 'privateKey' | 'timestamp' | 'nonce' | 'version' | 'realm' | 'placement'> {
  privateKeyType: 'text' | 'file';
  includeBodyHash: boolean;
}

export interface OAuth2Parameter extends Fields<'name' | 'value'> {
  enabled: boolean;
  sendIn: 'headers' | 'queryparams' | 'body';
}

export type OAuth2Grant = 'client_credentials' | 'password' | 'authorization_code' | 'implicit';

/** Each `grantType` uses a subset of the fields; an unknown `grantType` uses none. */
export interface OAuth2Auth
  extends Partial<Fields<'accessTokenUrl' | 'refreshTokenUrl' | 'authorizationUrl' | 'callbackUrl'>>,
    Partial<Fields<'username' | 'password' | 'clientId' | 'clientSecret' | 'scope' | 'state'>>,
    Partial<Fields<'credentialsPlacement' | 'credentialsId'>>,
    Partial<Fields<'tokenSource' | 'tokenPlacement' | 'tokenHeaderPrefix' | 'tokenQueryKey'>> {
  grantType?: OAuth2Grant;
  pkce?: boolean;
  autoFetchToken?: boolean;
  autoRefreshToken?: boolean;
  additionalParameters?: Partial<Record<'authorization' | 'token' | 'refresh', OAuth2Parameter[]>>;
}

/** `mode` selects the active settings. A file may also contain inactive settings, or omit the active ones. */
export interface Auth {
  mode: AuthMode;
  basic?: PasswordAuth | null;
  bearer?: BearerAuth | null;
  apikey?: ApiKeyAuth | null;
  digest?: PasswordAuth | null;
  ntlm?: NtlmAuth | null;
  wsse?: PasswordAuth | null;
  awsv4?: AwsV4Auth | null;
  oauth1?: OAuth1Auth | null;
  oauth2?: OAuth2Auth | null;
  akamaiEdgegrid?: EdgeGridAuth | null;
}
