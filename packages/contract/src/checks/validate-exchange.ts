import type { BaselineEntry, ContractViolation, Exchange, OperationCall, Validation } from '@kennel/bruno-engine';
import { maskUrlCredentials } from '@kennel/bruno-format';
import { matchResponse, type OpenApiDocument, type Operation } from '@kennel/bruno-openapi';
import { matchUrl } from '../coverage/match-url.ts';
import { checkResponse, checkStatus } from './check-response.ts';
import type { Mismatch } from './mismatch.ts';

type ContractCheck = Validation['checks'][number];

const MAX_FAILED_CHECK_COUNT = 50;

/** Checks one exchange against `document`. A violation for which `isKnown` returns true fails no check. */
export function validateExchange(
  document: OpenApiDocument,
  exchange: Exchange,
  isKnown: (entry: BaselineEntry) => boolean = () => false,
): Validation {
  const { operation, calls } = matchExchange(document, exchange);
  if (!operation) {
    const { method, url } = exchange.redirectedFrom ?? exchange;
    const message = `${method} ${new URL(url).pathname} matches no operation of the OpenAPI document.`;
    return { checks: [], calls, warnings: calls.length > 0 ? [] : [{ code: 'UNKNOWN_OPERATION', message }] };
  }

  const { status } = exchange;
  const response = matchResponse(operation, status);
  const mismatches = response ? checkResponse(document, response, exchange) : checkStatus(operation, status);
  const checks: ContractCheck[] = [];
  const violations = mismatches.map((mismatch): ContractViolation => {
    const { rule, pointer, actualType, message, definitionPointer, causeDetail } = mismatch;
    const entry = { operation: operation.key, status, rule, pointer, ...(actualType && { actualType }) };
    const violation = {
      ...entry,
      message,
      cause: [rule, `#${definitionPointer}`, causeDetail].filter(Boolean).join(' '),
      // A body that exceeds a limit is not validated, so the baseline cannot suppress a `limit` violation.
      known: rule !== 'limit' && isKnown(entry),
      // The first call of `locate` indexes the document, which a run with only known violations does not need.
      get place() {
        const { file, line, column } = document.locate(definitionPointer);
        return { file: maskUrlCredentials(file), line, column };
      },
    };
    if (!violation.known && checks.length < MAX_FAILED_CHECK_COUNT) checks.push(createFailedCheck(violation, mismatch));
    return violation;
  });
  if (checks.length === 0) {
    const suffix = violations.length > 0 ? ', apart from known violations' : '';
    checks.push({ description: `${operation.key} ${status} matches the contract${suffix}`, status: 'pass' });
  }
  calls.push({ operation: operation.key, status, documentedStatus: response?.status, violations });
  return { checks, calls, warnings: [] };
}

/**
 * Returns the operation of the final response. After a documented redirect, that is the operation of the redirect
 * target. A cross-origin target matches no operation.
 */
function matchExchange(
  document: OpenApiDocument,
  exchange: Exchange,
): { operation?: Operation; calls: OperationCall[] } {
  const { method, url, baseUrl, redirectedFrom } = exchange;
  const matchTarget = () => matchUrl(document, method, url, baseUrl);
  if (!redirectedFrom) return { operation: matchTarget(), calls: [] };

  const first = matchUrl(document, redirectedFrom.method, redirectedFrom.url, baseUrl);
  const isSameApi = !first || new URL(url).origin === new URL(redirectedFrom.url).origin;
  const target = isSameApi ? matchTarget() : undefined;
  const redirect = first && matchResponse(first, redirectedFrom.status);
  if (!first || !redirect || redirect.status === 'default') return { operation: target ?? first, calls: [] };
  const call = { operation: first.key, status: redirectedFrom.status, documentedStatus: redirect.status };
  return { operation: target, calls: [{ ...call, violations: [] }] };
}

function createFailedCheck(violation: ContractViolation, mismatch: Mismatch): ContractCheck {
  const { operation, status, rule, pointer, message, cause, place } = violation;
  const { instancePointer = pointer, expected, actual, occurrenceCount = 1 } = mismatch;
  const suffix = occurrenceCount > 1 ? ` (${occurrenceCount} occurrences)` : '';
  return {
    description: `${operation} ${status}: ${pointer ? `${pointer} ` : ''}${rule}`,
    status: 'fail',
    error: `${instancePointer && `${instancePointer}: `}${message}${suffix}`,
    expected,
    actual,
    place,
    cause,
  };
}
