import { findNearestNames } from '@kennel/bruno-core';
import { type Collection, type LintRule, parseAssertion, type RequestFile } from '@kennel/bruno-format';
import type { OpenApiDocument } from '@kennel/bruno-openapi';
import { createRequestMatcher, type RequestMatch } from '../coverage/match-request.ts';
import { findBodyDiagnostics } from './body.ts';
import { type Diagnostic, type MatchedRequest, URL_PATH } from './matched-request.ts';
import { findDeprecatedParameters, findMissingParameters, findUnknownParameters } from './parameters.ts';

const OPERATION_RULES = {
  'unknown-parameter': findUnknownParameters,
  'missing-parameter': findMissingParameters,
  'invalid-body': findBodyDiagnostics,
  'deprecated-operation': findDeprecations,
};

export const LINT_RULE_NAMES: string[] = ['unreadable-document', 'unknown-operation', ...Object.keys(OPERATION_RULES)];

/**
 * Creates the lint rules that compare the requests of `collection` with `document`.
 *
 * @example
 * const findings = await lintCollection(collection, { rules: createLintRules(document, collection) });
 */
export function createLintRules(document: OpenApiDocument, collection: Collection, environment?: string): LintRule[] {
  const matchRequest = createRequestMatcher(document, collection, environment);
  const matches = new Map<RequestFile, RequestMatch>();
  const getMatch = (file: RequestFile) => matches.getOrInsertComputed(file, matchRequest);
  const createRule = (name: string, findDiagnostics: (request: MatchedRequest) => Iterable<Diagnostic>): LintRule => ({
    name,
    severity: 'warning',
    request(file, context) {
      const { operation } = getMatch(file);
      const inherited = context.getInherited(file);
      if (!operation || isNegativeTest(file, inherited?.tags)) return [];
      return findDiagnostics({ document, operation, file, inherited });
    },
  });
  return [
    {
      name: 'unknown-operation',
      severity: 'warning',
      *request(file, context) {
        const { operation, isDecidable } = getMatch(file);
        if (operation || !isDecidable || isNegativeTest(file, context.getInherited(file)?.tags)) return;
        yield describeUnknownOperation(document, file);
      },
    },
    ...Object.entries(OPERATION_RULES).map(([name, findDiagnostics]) => createRule(name, findDiagnostics)),
  ];
}

/** A request that asserts a 4xx status violates the contract intentionally. */
function isNegativeTest({ model }: RequestFile, tags = model.tags): boolean {
  return (
    tags.includes('negative') ||
    model.request.assertions.some(({ enabled, name, value }) => {
      if (!enabled || name !== 'res.status') return false;
      const { operator, operand } = parseAssertion(String(value));
      return (
        ['eq', 'in', 'gte', 'between'].includes(operator) &&
        /^\W*4\d\d\b/.test(operand) &&
        !/\b[23]\d\d\b/.test(operand)
      );
    })
  );
}

/** The message does not quote the URL, which may contain a credential. */
function describeUnknownOperation({ operations }: OpenApiDocument, { model: { request } }: RequestFile): Diagnostic {
  const path = String(request.url).replace(/^(\w+:\/\/)?[^/]*|[?#].*/gs, '');
  const keys = operations.map(({ key }) => key);
  const [nearest] = findNearestNames(`${request.method} ${path.replace(/:([\w-]+)|\{\{(\w+)\}\}/g, '{$1$2}')}`, keys);
  return {
    at: URL_PATH,
    message: 'The method and path match no operation of the OpenAPI document.',
    remedy: nearest ? `The most similar operation is ${nearest}.` : 'Add the operation to the document.',
  };
}

function* findDeprecations(request: MatchedRequest): Iterable<Diagnostic> {
  const { deprecated, key } = request.operation;
  // The `deprecated` tag marks an intentional test of a deprecated operation.
  if (request.file.model.tags.includes('deprecated')) return;
  if (deprecated) yield { at: URL_PATH, message: `${key} is deprecated.`, remedy: 'Call its replacement.' };
  else yield* findDeprecatedParameters(request);
}
