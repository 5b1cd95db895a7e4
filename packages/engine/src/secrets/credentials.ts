// Combines credential detection by field name or position with matching of registered secret values.
import { isCredentialName, MASK } from '@kennel/bruno-format';
import { stripAuthScheme } from './fields/classify.ts';
import { replaceCredentials } from './fields/replace.ts';
import type { Masker } from './masker.ts';

const AUTH_SCHEME = /^[A-Za-z][\w-]*\s+(?=\S)/;
/** The minimum length of a session cookie value. Shorter values are usually preferences, such as a locale. */
const SESSION_COOKIE_LENGTH = 16;
/** Each registered value increases matching time, so a list above this limit is masked by field name only. */
const MAX_REGISTERED_VALUES = 100;

export interface ScanOptions {
  /** For an error response, in which a phrase under a name such as `password` is a validation message. */
  keepPhrases?: boolean;
  /** Registers every value of a long list too, because a script may have copied any of them. */
  registerAll?: boolean;
}

/** Adds the credentials in `text` to `masker`, and returns `text` with only those masked. */
export function registerCredentials(masker: Masker, text: string, options: ScanOptions = {}): string {
  let valueCount = 0;
  return replaceFields(text, options, (name, value) => {
    // A label such as "Password" would mask that word in every result.
    if (/^[a-z ]+$/i.test(value) && value.split(' ').some(isCredentialName)) return;
    if (valueCount++ < MAX_REGISTERED_VALUES) registerCredential(masker, name, value);
    else if (options.registerAll) masker.addVerbatimSecret(stripAuthScheme(value));
  });
}

/** Masks the credential fields in `text` and every secret registered in `masker`. Preserves JSON validity. */
export function maskText(masker: Masker, text: string, options: ScanOptions = {}): string {
  const maskedByName = registerCredentials(masker, text, options);
  // Registered secrets are masked first, because a secret may contain a field or overlap a field boundary.
  const maskedByValue = masker.maskBody(text);
  if (maskedByName === text) return maskedByValue;
  return maskedByValue === text ? maskedByName : replaceFields(maskedByValue, options);
}

export function maskValue<Value>(masker: Masker, value: Value, options?: ScanOptions): Value {
  const json = JSON.stringify(value);
  const masked = json === undefined ? json : maskText(masker, json, options);
  return masked === json ? value : JSON.parse(masked);
}

/** Whether `text` contains a known secret, even inside a longer word, or names a credential. */
export function containsCredential(masker: Masker, text: string): boolean {
  return masker.mayContainSecret(text) || replaceFields(text, {}) !== text;
}

function replaceFields(text: string, options: ScanOptions, onField?: (name: string, value: string) => void): string {
  return replaceCredentials(text, (name, value) => {
    if (options.keepPhrases && /^\p{L}+[,:]? \S/u.test(stripAuthScheme(value))) return value;
    onField?.(name, value);
    return maskCredential(name, value);
  });
}

export function registerCredential(masker: Masker, name: string, value: string): void {
  if (!/cookie$/i.test(name) || !value.includes('=')) {
    masker.addProbableSecret(value);
    return;
  }
  for (const pair of value.split(';', /^cookie$/i.test(name) ? undefined : 1)) {
    const [cookieName = '', cookieValue = ''] = pair.split(/=(.*)/);
    if (cookieValue.length >= SESSION_COOKIE_LENGTH || /sess|sid/i.test(cookieName))
      masker.addProbableSecret(cookieValue);
    else masker.addIfCredential(cookieName, cookieValue);
  }
}

/** Keeps the names and attributes of cookies, and the scheme of an `Authorization` value. */
export function maskCredential(name: string, value: string): string {
  if (/^set-cookie$/i.test(name)) return value.replace(/^([^=;]*=)?[^;]*/, `$1${MASK}`);
  if (/^cookie$/i.test(name) && /^[^=]+=[^=]/.test(value)) return value.replace(/=[^;]*/g, `=${MASK}`);
  return (/authorization$/i.test(name) ? (AUTH_SCHEME.exec(value)?.[0] ?? '') : '') + MASK;
}
