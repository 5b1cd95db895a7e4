import type { RawResponse } from '../http/redirects.ts';
import type { UnmaskedResult } from '../shared/unmasked-result.ts';
import { WarningCollector } from '../shared/warnings.ts';
import type { Exchange, Validation } from '../validators.ts';
import type { RequestContext } from './context.ts';
import type { DecodedResponse } from './response.ts';

/** Must run before the post-response scripts, which can replace the body and the variables. */
export function validateResponse(
  { response, method, url, firstStatus, redirects }: RawResponse,
  decoded: DecodedResponse,
  {
    run,
    source,
    variables,
    result,
    validations,
  }: Pick<RequestContext, 'run' | 'source' | 'variables' | 'result' | 'validations'>,
): void {
  const { validators } = run.call;
  const { kind, path, request } = result;
  if (!validators?.length || kind === 'grpc' || kind === 'websocket') return;
  const baseTemplate = /^\{\{[^{}]+\}\}/.exec(source.model.request.url ?? '')?.[0];
  const exchange: Exchange = {
    requestPath: path,
    baseUrl: baseTemplate && variables.interpolateForScript(baseTemplate),
    method,
    url: url.href,
    status: response.status,
    headers: response.headers,
    body: decoded.response.text,
    redirectedFrom: redirects > 0 ? { method: request.method, url: request.url, status: firstStatus } : undefined,
  };
  validations.push(...validators.map((validator) => validator.validate(exchange)));
}

export function hasViolation(validations: Validation[]): boolean {
  return validations.some(({ checks }) => checks.some(({ status }) => status === 'fail'));
}

export function recordValidations(result: UnmaskedResult, validations: Validation[]): void {
  for (const { checks, warnings, calls } of validations) {
    const collector = new WarningCollector(result.warningDetails);
    for (const check of checks) result.checks.push({ ...check, stage: 'contract' });
    for (const warning of warnings) collector.addUnique(warning);
    result.operationCalls ??= [];
    result.operationCalls.push(...calls);
  }
}
