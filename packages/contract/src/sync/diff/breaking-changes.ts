import {
  type Direction,
  type MediaType,
  matchMediaType,
  matchResponse,
  type Operation,
  type SecurityRequirement,
  type SecurityScheme,
} from '@kennel/bruno-openapi';
import type { DefinitionComparer } from './definition-comparer.ts';
import type { Revisions } from './documents.ts';
import { listFieldChanges } from './field-changes.ts';
import { listChildFields, listParameterFields } from './fields.ts';
import { formatRoute } from './pair-operations.ts';

/** Describes the changes to an operation that can break a request, or an assertion on its response. */
export function listBreakingChanges(
  comparer: DefinitionComparer,
  { before, after }: Revisions<Operation>,
): Set<string> {
  const { documents } = comparer;
  function* compareContent(label: string, direction: Direction, content: Revisions<MediaType[]>): Iterable<string> {
    for (const { mediaType, schema = true } of content.before) {
      const successor = matchMediaType(content.after, mediaType);
      if (!successor) yield `${label} ${mediaType} was removed`;
      else if (!comparer.isSame(schema, successor.schema ?? true)) {
        yield* listFieldChanges(
          { comparer, direction, label: `${label} property` },
          {
            before: listChildFields(documents.before, schema, direction),
            after: listChildFields(documents.after, successor.schema ?? true, direction),
          },
        );
      }
    }
  }

  function* compareOperations(): Iterable<string> {
    if (formatRoute(before) !== formatRoute(after)) yield `moved from ${before.key}`;
    for (const location of ['path', 'query', 'header', 'cookie'] as const) {
      yield* listFieldChanges(
        { comparer, direction: 'request', label: `${location} parameter` },
        {
          before: listParameterFields(documents.before, before, location),
          after: listParameterFields(documents.after, after, location),
        },
      );
    }
    if (after.requestBody?.required && !before.requestBody?.required) yield 'body is now required';
    const [oldBody, newBody] = [before.requestBody?.content ?? [], after.requestBody?.content ?? []];
    yield* compareContent('body', 'request', { before: oldBody, after: newBody });

    const accepted = formatAlternatives(after.security);
    if (!accepted.has('none') && !formatAlternatives(before.security).isSubsetOf(accepted))
      yield `security now requires ${[...accepted].join(' or ')}`;

    for (const { status, content } of before.responses.filter((response) => response.status.startsWith('2'))) {
      const successor = matchResponse(after, Number(status.replace(/x/gi, '0')));
      if (!successor?.status.startsWith('2')) yield `status ${status} was removed`;
      else yield* compareContent('response', 'response', { before: content, after: successor.content });
    }
  }
  return new Set(compareOperations());
}

/** Formats a security scheme without its name, so that a renamed scheme compares equal. */
export function formatScheme({ type, httpScheme, apiKey }: SecurityScheme): string {
  return apiKey ? `an API key in the ${apiKey.in} "${apiKey.name}"` : (httpScheme ?? type);
}

function formatAlternatives(alternatives: SecurityRequirement[]): Set<string> {
  const formatRequirement = (requirement: SecurityRequirement) =>
    requirement
      .map(
        ({ scheme, scopes }) => formatScheme(scheme) + (scopes.length > 0 ? ` (${scopes.toSorted().join(' ')})` : ''),
      )
      .sort()
      .join(' and ') || 'none';
  return new Set((alternatives.length > 0 ? alternatives : [[]]).map(formatRequirement));
}
