// Detects literal credentials, which lint reports, import extracts and tool results mask.
import { isCredentialName, URL_PASSWORD } from './credentials.ts';

/** A named value and its offsets in a text. */
export interface NamedSpan {
  name: string;
  value: string;
  start: number;
  end: number;
}

const SCHEME = /^(Bearer|Basic|Token|Digest)(\s+|$)/i;
/** A prefilter: a body without one of these keywords needs no scan of its fields. */
const CREDENTIAL_KEYWORD =
  /pass|pwd|secret|token|jwt|bearer|credential|cookie|auth|assertion|wsse|key|session|otp|pin|verifier|signature/i;
/** Matches placeholders, and non-secret values of a setting with a credential-like name. */
const PLACEHOLDER = /^(|true|false|null|none|string|<[\w -]*>|[a-z]+:\/\/[^\s@?]*)$/i;

/** Returns the auth scheme prefix of `value`, such as `Bearer `, or `''`. */
export function getSchemePrefix(value: string): string {
  return SCHEME.exec(value)?.[0] ?? '';
}

/** Whether `value`, whose name is credential-like, is neither a template nor a placeholder. */
export function isLiteralCredential(value: string): boolean {
  return !value.includes('{{') && !PLACEHOLDER.test(value.slice(getSchemePrefix(value).length).trim());
}

/** Whether the auth setting `name` contains a secret. The setting `value` is the value of an API key. */
export function isSecretAuthSetting(name: string): boolean {
  return name === 'value' || (isCredentialName(name) && !/^(auto|token(Header|Query))/.test(name));
}

export function findUrlCredentials(url: string): NamedSpan[] {
  return [
    ...findCredentialSpans(url, URL_PASSWORD),
    ...findCredentialSpans(url, /[?&](?<name>[^?=&#]+)=(?<value>[^&#]*)/dg),
  ];
}

/**
 * Finds credentials in a JSON, XML or form `body`. Uses patterns, because a body with comments or templates does not
 * parse.
 */
export function findBodyCredentials(body: string): NamedSpan[] {
  if (!CREDENTIAL_KEYWORD.test(body)) return [];
  if (/^\s*</.test(body))
    return findCredentialSpans(body, /<(?:\w+:)?(?<name>[\w-]{1,64})(?: [^<>]*)?>(?<value>[^<]+)<\//dg);
  if (/^[\w.%-]+=/.test(body)) return findCredentialSpans(body, /(?:^|&)(?<name>[\w.%-]+)=(?<value>[^&\s]*)/dg);
  return findCredentialSpans(body, /(?<![\w-])"?(?<name>[\w-]{1,64})"?\s*:\s*"(?<value>[^"\\\n]*(?:\\.[^"\\\n]*)*)"/dg);
}

function findCredentialSpans(text: string, pattern: RegExp): NamedSpan[] {
  const spans: NamedSpan[] = [];
  for (const { groups: { name = 'password', value = '' } = {}, indices } of text.matchAll(pattern)) {
    const [start = 0, end = 0] = indices?.groups?.value ?? [];
    if (isCredentialName(name) && isLiteralCredential(value)) spans.push({ name, value, start, end });
  }
  return spans;
}
