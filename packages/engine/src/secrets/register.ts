// Registers the credentials of an exchange, so that they are also masked where no name identifies them.
import { findUrlCredentials } from '@kennel/bruno-format';
import type { UnmaskedResult } from '../shared/unmasked-result.ts';
import { registerCredentials } from './credentials.ts';
import type { Masker } from './masker.ts';

/** A longer response body is scanned only on access, or if a script may have copied data from it. */
const MAX_EAGER_LENGTH = 16 * 1024;

export function registerUrl(masker: Masker, url: string): void {
  if (url.includes('@')) for (const { value } of findUrlCredentials(url)) masker.addProbableSecret(value);
  registerCredentials(masker, url);
}

/** `body` is not yet encoded: a text, an object, the entries of a form, or a list of messages. */
export function registerRequestBody(masker: Masker, body: unknown): void {
  if (!body || body instanceof Uint8Array) return;
  registerCredentials(masker, typeof body === 'string' ? body : JSON.stringify(body));
}

export function registerResponseBody(masker: Masker, body: string, status: number): void {
  registerCredentials(masker, body, { keepPhrases: status >= 400, registerAll: true });
}

export function isLongBody(body: string): boolean {
  return body.length > MAX_EAGER_LENGTH;
}

/**
 * Whether `result` has text that a script or an assertion may have copied from the response. The name of a passing test
 * is not such text if it is a literal in one of `scripts`.
 */
export function hasScriptOutput(
  { logs, variablesChanged, warningDetails, checks, nextRequest }: UnmaskedResult,
  scripts: readonly { code: string }[],
): boolean {
  const isLiteral = (text: string): boolean => scripts.some(({ code }) => code.includes(text));
  return (
    logs.length + variablesChanged.length + warningDetails.length > 0 ||
    nextRequest !== undefined ||
    checks.some(
      ({ stage, status, description }) => status === 'fail' || (stage !== 'assertion' && !isLiteral(description)),
    )
  );
}
