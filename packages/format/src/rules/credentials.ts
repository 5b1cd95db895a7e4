const CREDENTIAL =
  /(^|_)(pass(word|wd|phrase|code)?|pwd?|secrets?|token|jwt|bearer|credentials?|cookie|auth|authorization|assertion|wsse|(api|access|private|secret|subscription|signing|functions|account|master|encryption)_?key|session_?id)\d*(_|$)|(password|secret|token|apikey|sess(ion)?id|code_verifier|(amz|goog)_signature|(^|_)(t?otp(_code)?|pin))\d*$/;
// Matches the names of credential metadata, such as `tokenUrl` and `secret_name`.
const METADATA_SUFFIX =
  /_(url|uri|endpoint|host|server|domain|port|region|address|path|file|type|name|label|description|symbol|format|version|algorithm|prefix|scopes?|method|mode|flow|provider|user|username|email|header|length|count|limit|usage|rate|strength|policy|status|required|enabled|supported|ttl|lifetime|timeout|expiry|expiration|expires(_in)?|at|time|date|issuer|audience|source|placement|(?<!session_)id)$/;
const PAGINATION_CURSOR = /(^|_)(next|prev(ious)?|page|paging|pagination|continuation|cursor|skip|sync|delta)_?token$/;

// Results are cached because each request tests the same header names several times.
const MAX_CACHED_NAMES = 1000;
const MAX_CACHED_NAME_LENGTH = 100;
const resultCache = new Map<string, boolean>();

/** Whether a variable, header or parameter called `name` is likely to contain a credential. */
export function isCredentialName(name: string): boolean {
  let isCredential = resultCache.get(name);
  if (isCredential === undefined) {
    isCredential = matchesCredentialPattern(name);
    if (resultCache.size < MAX_CACHED_NAMES && name.length < MAX_CACHED_NAME_LENGTH)
      resultCache.set(name, isCredential);
  }
  return isCredential;
}

function matchesCredentialPattern(name: string): boolean {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[^A-Za-z\d]+/g, '_')
    .replace(/_$/, '')
    .toLowerCase();
  return CREDENTIAL.test(words) && !METADATA_SUFFIX.test(words) && !PAGINATION_CURSOR.test(words);
}

/** Whether `value` is a URL without user information, query or fragment, and so without a credential. */
export function isPlainUrl(value: string): boolean {
  return /^[a-z][a-z\d+.-]*:\/\/[^\s@?#]+$/i.test(value);
}

/** The placeholder that replaces a masked value. */
export const MASK = '[secret]';

/** Masks `value` after its auth scheme. A value that consists only of templates is returned unchanged. */
export function maskLiteralCredential(value: string): string {
  const [, scheme = '', rest = ''] = /^((?:Bearer|Basic|Token|Digest)\s+)?(.*)$/is.exec(value) ?? [];
  return /^(\{\{[^}]+\}\}|[\s:;=]|[\w-]+=(?=\{\{))*$/.test(rest) ? value : scheme + MASK;
}

/**
 * A pasted password may contain an unencoded `?`, `#` or `@`. The match therefore extends to the last `@` before the
 * path, and `?name=` starts the query only after a port or an `@`.
 */
export const URL_PASSWORD =
  /(?<=^[\w{}]+:\/\/[^/:]*:)(?!(?:\d+|\{\{[^}]+\}\})\?[\w.-]+=)(?<value>[^/][^/@]*(?:@(?:(?!\?[\w.-]+=)[^/])*)?)(?=@)/dg;

/** Masks the password in `url`, and each query value whose name matches `isCredentialName`. */
export function maskUrlCredentials(url: string): string {
  return url
    .replace(URL_PASSWORD, maskLiteralCredential)
    .replace(/([?&])([^=&#]+)=([^&#]*)/g, (pair, separator: string, name: string, value: string) =>
      isCredentialName(name) ? `${separator}${name}=${maskLiteralCredential(value)}` : pair,
    );
}

const BOOLEAN = /^(true|false|yes|no|on|off)$/i;
const SETTING_KEYWORD =
  /^(none|auto|enabled|disabled|required|optional|inherit|include|omit|same-origin|basic|bearer|digest|oauth2?|apikey|jwt)$/i;
const DEPLOYMENT_KEYWORD =
  /^(dev(elopment)?|test(ing)?|qa|uat|stag(e|ing)|prod(uction)?|sandbox|preview|local(host)?|default|debug|info|warn(ing)?|error|json|xml|https?|utf-?8|v\d{1,2}|\d{1,3})$/i;

/** Broader than `isCredentialName`: a process variable named `KEY` or `SALT` is also a secret. */
const SENSITIVE_NAME = /(^|_)(key|salt|seed|sig|signature|code|cvv|cvc|hash|dsn|cert|private|license)$/i;
const SETTING_NAME =
  /(^|_)(port|host(name)?|domain|server|ip|url|uri|endpoint|path|prefix|dir|file|protocol|scheme|stage|env(ironment)?|profile|mode|type|method|format|level|version|region|zone|tz|timezone|locale|lang(uage)?|country|currency|name|user(name)?|email|role|scopes?|tenant|org|project|app|service|namespace|branch|bucket|database|db|schema|model|id|timeout|ttl|delay|interval|retries|count|limit|size|max|min|workers|concurrency|ms|seconds)$/i;
/** A colon is allowed only before a port number, so that `user:password` does not match. */
const SETTING_VALUE = /^[\p{L}\d_.,/@ -]{1,100}(:\d{1,5})?$/u;

const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;
const CHARACTER_CLASS_CHANGE = /[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g;

/** Whether `value` contains a segment that appears randomly generated, unlike a word or a small number. */
export function isOpaqueValue(value: string): boolean {
  if (UUID.test(value) || /\d{12}/.test(value)) return true;
  return (value.match(/[A-Za-z\d]{8,}/g) ?? []).some(
    (part) => part.length >= 20 || (part.match(CHARACTER_CLASS_CHANGE)?.length ?? 0) >= 3,
  );
}

/** Whether `value` is a keyword that configures a feature, as in `auth: basic`. */
export function isSettingKeyword(value: string): boolean {
  return BOOLEAN.test(value) || SETTING_KEYWORD.test(value);
}

/**
 * Classifies a variable from `.env` or the process as a secret, unless `name` or `value` identifies it as a setting.
 */
export function isSecretEnvVariable(name: string, value: string): boolean {
  if (isPlainUrl(value)) return isOpaqueValue(value.replace(/^[^/]*\/\/[^/]*/, ''));
  if (isSettingKeyword(value)) return false;
  const words = name.replace(/([a-z])([A-Z])/g, '$1_$2');
  if (isCredentialName(name) || SENSITIVE_NAME.test(words)) return true;
  if (DEPLOYMENT_KEYWORD.test(value)) return false;
  return !SETTING_NAME.test(words) || !SETTING_VALUE.test(value) || isOpaqueValue(value);
}
