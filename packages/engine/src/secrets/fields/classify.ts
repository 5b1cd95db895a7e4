import { isCredentialName, isOpaqueValue, isPlainUrl, isSettingKeyword, MASK } from '@kennel/bruno-format';

/** These are credentials only in a URL or a form: a presigned URL's signature, an API key, an authorization code. */
const SIGNATURE_PARAMETER = /(^|[_.-])(sig|signature|hmac)$/i;
const AMBIGUOUS_PARAMETER = /^(key|code|ticket|session)$/i;

/** Arrays with these names may also contain OAuth scopes or lexical tokens. */
const AMBIGUOUS_LIST = /(auth|tokens)$/i;
const VALUE_MEMBER = /^(value|new|old|current|plain(text)?)$/i;
const AMBIGUOUS_MEMBER = /^(key|data|raw|hash|access|refresh)$/i;

/** Placeholders, GraphQL types and variables, templates, timestamps, versions, decimals and file descriptions. */
const NON_CREDENTIAL =
  /^(|null|undefined|string|\*+|<[\w -]*>|(String|ID|Int|Boolean)!?,?|\$[a-z_]+,?|\{\{[^}]*\}\}|\d{4}-\d\d-\d\d([T ][\d:.+Z-]+)?|[~^]?\d+(\.\d+){1,2}|\(file .*\))$/i;
const AUTH_SCHEME = /^(Bearer|Basic|Token)(\s+|$)/i;

export function stripAuthScheme(value: string): string {
  return value.replace(AUTH_SCHEME, '');
}

/** Returns whether `value`, from a field with a credential name, is classified as a credential. */
export function isCredentialValue(value: string): boolean {
  const credential = stripAuthScheme(value.trim());
  if (credential === MASK || NON_CREDENTIAL.test(credential) || isSettingKeyword(credential)) return false;
  return !isPlainUrl(credential) || isOpaqueValue(credential);
}

export function isCredentialParameter(name: string, value: string): boolean {
  return (
    isCredentialName(name) || SIGNATURE_PARAMETER.test(name) || (AMBIGUOUS_PARAMETER.test(name) && isOpaqueValue(value))
  );
}

/** Returns whether an array or object named `name` contains credentials, such as `token` or `apiKeys`. */
export function isContainerName(name: string): boolean {
  return isCredentialName(name) || (name.endsWith('s') && isCredentialName(name.slice(0, -1)));
}

/** `memberName` is absent for an item of the array `containerName`. */
export function isCredentialMember(containerName: string, memberName: string | undefined, value: string): boolean {
  if (memberName === undefined) return !AMBIGUOUS_LIST.test(containerName) || isOpaqueValue(value);
  return VALUE_MEMBER.test(memberName) || (AMBIGUOUS_MEMBER.test(memberName) && isOpaqueValue(value));
}
