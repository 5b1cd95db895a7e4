import type { ErrorData, KennelWarning } from '@kennel/bruno-core';
import { isCredentialName } from '@kennel/bruno-format';
import type { Check, ProtocolDetail, ReceivedResponse, RequestResult, WebSocketDetail } from '../results.ts';
import { isSpooled } from '../shared/spool.ts';
import type { UnmaskedResult } from '../shared/unmasked-result.ts';
import { maskText, maskValue, registerCredentials, type ScanOptions } from './credentials.ts';
import { isCredentialValue } from './fields/classify.ts';
import { maskHeaders, registerHeaders } from './headers.ts';
import { maskBytes, maskDetail } from './mask-detail.ts';
import type { Masker } from './masker.ts';
import { registerUrl } from './register.ts';

const maskedCopies = new WeakMap<UnmaskedResult, { masked: RequestResult; secretCount: number }>();

/** Returns a masked copy of `result`. The copy is cached until `masker.size` changes. */
export function maskResult(masker: Masker, result: UnmaskedResult): RequestResult {
  const cached = maskedCopies.get(result);
  if (cached?.secretCount === masker.size) return cached.masked;
  const masked = createMaskedCopy(masker, result);
  maskedCopies.set(result, { masked, secretCount: masker.size });
  return masked;
}

function createMaskedCopy(masker: Masker, result: UnmaskedResult): RequestResult {
  const { request, response, error } = result;
  registerHeaders(masker, request.headers);
  registerUrl(masker, request.url);
  for (const check of result.checks) registerCheck(masker, check);
  const options = { keepPhrases: (response?.status ?? 0) >= 400 };
  for (const { text } of result.logs) registerCredentials(masker, text, options);
  const maskString = (value: string): string => masker.maskString(value);

  return {
    ...result,
    request: defineMaskedBody(
      { ...request, url: maskText(masker, request.url), headers: maskHeaders(masker, request.headers) },
      request,
      () => maskText(masker, request.body ?? ''),
    ),
    response: response && maskResponse(masker, response, options),
    error: error && maskError(masker, error),
    checks: result.checks.map((check) => maskCheck(masker, check, options)),
    logs: result.logs.map((log) => maskProperty({ ...log }, log, 'text', () => maskText(masker, log.text, options))),
    ...maskWarnings(masker, result.warningDetails),
    variablesChanged: result.variablesChanged.map(maskString),
    nextRequest: result.nextRequest && maskString(result.nextRequest),
  };
}

function maskResponse(masker: Masker, response: ReceivedResponse, options: ScanOptions): ReceivedResponse {
  const masked = { ...response };
  const kind = response.detail?.kind;
  if (kind) maskProperty(masked, response, 'detail', () => maskDetail(masker, response.detail as ProtocolDetail));
  masked.url = maskText(masker, response.url);
  masked.statusText = maskText(masker, response.statusText, { keepPhrases: true });
  masked.headers = maskHeaders(masker, response.headers);
  if (response.bytes && !maskBytes(masker, response.bytes).equals(response.bytes)) masked.bytes = undefined;
  return defineMaskedBody(masked, response, () =>
    // The unmasked body of a WebSocket session has every payload, whatever `maxFrameBytes` allows.
    kind === 'websocket'
      ? JSON.stringify((masked.detail as WebSocketDetail).transcript)
      : maskText(masker, response.body ?? '', options),
  );
}

export function maskWarnings(
  masker: Masker,
  warnings: KennelWarning[],
): Pick<RequestResult, 'warnings' | 'warningDetails'> {
  const warningDetails = warnings.map((warning) => ({ ...warning, message: masker.maskString(warning.message) }));
  return { warnings: warningDetails.map(({ message }) => message), warningDetails };
}

export function maskError(masker: Masker, error: ErrorData): ErrorData {
  return { ...maskValue(masker, error), code: error.code, place: error.place };
}

/**
 * In an assertion such as `res.body.token: eq abc`, the expression identifies the operand and `actual` as credentials.
 */
function registerCheck(masker: Masker, { assertion, actual }: Check): void {
  if (!assertion) return;
  const name = /([\w-]+)\W*$/.exec(assertion.expression)?.[1] ?? '';
  if (!isCredentialName(name)) return;
  const operand = /^n?eq$/.test(assertion.operator) ? assertion.operand.replace(/^(["'`])(.*)\1$/, '$2') : '';
  for (const value of [operand, actual])
    if (typeof value === 'string' && isCredentialValue(value)) masker.addProbableSecret(value);
}

function maskCheck(masker: Masker, check: Check, options: ScanOptions): Check {
  const description = masker.maskString(String(check.description));
  const assertion = check.assertion && masker.maskValue(check.assertion);
  const masked = { ...check, description, assertion };
  if (check.status === 'pass') return masked;
  maskProperty(masked, check, 'expected', () => maskValue(masker, check.expected, options));
  maskProperty(masked, check, 'actual', () => maskValue(masker, check.actual, options));
  return maskProperty(masked, check, 'error', () =>
    maskText(masker, masker.maskMessage(String(check.error ?? '')), options),
  );
}

/** Calls `mask` now, since masking also registers credentials. A spooled value is not retained, but masked on each access. */
function maskProperty<Owner extends object, Key extends keyof Owner>(
  copy: Owner,
  source: Owner,
  key: Key,
  mask: () => Owner[Key],
): Owner {
  const masked = mask();
  if (isSpooled(source, key)) return Object.defineProperty(copy, key, { enumerable: true, get: mask });
  copy[key] = masked;
  return copy;
}

/** Masks `body` lazily, because most bodies are never read. Caches the result unless `body` is spooled. */
function defineMaskedBody<Owner extends { body?: string }>(copy: Owner, source: Owner, mask: () => string): Owner {
  if (isSpooled(source, 'body')) return Object.defineProperty(copy, 'body', { enumerable: true, get: mask });
  if (source.body === undefined) return copy;
  let masked: string | undefined;
  return Object.defineProperty(copy, 'body', { enumerable: true, get: () => (masked ??= mask()) });
}
