import { collectSecrets } from '../fields/secrets.ts';
import { createInvalidFieldError } from '../fields/values.ts';
import { resolvePosition } from '../lint/framework/position.ts';
import type { Collection } from '../model/collection.ts';
import { createPositionFinder } from '../source/positions.ts';
import { type Document, loadDocuments } from './documents.ts';
import { loadGlobalEnvironments } from './global-environments.ts';
import { locateOccurrences } from './locate.ts';
import { findTextMatches, type TextMatch } from './text-matches.ts';
import { USAGE_ROLES, type Usage, type UsageQuery, type UsageReport, type UsageRole } from './types.ts';
import { findVariableReferences } from './variables.ts';

type Reference = TextMatch & { document: Document; role: UsageRole };

export async function searchUsages(
  collection: Collection,
  query: UsageQuery,
  secrets?: Record<string, string>,
): Promise<UsageReport> {
  if (!('variable' in query ? query.variable : query.text)) throw createInvalidFieldError('The query is empty.');
  const { documents, unreadable } = await loadDocuments(collection);
  if ('variable' in query) {
    const globals = await loadGlobalEnvironments(collection);
    const found = findVariableReferences([...documents, ...globals], query.variable);
    return { usages: toUsages(found.references), unreadable: [...unreadable, ...found.unreadable] };
  }
  const knownSecrets = collectSecrets(collection, secrets);
  const references = documents.flatMap((document) =>
    findTextMatches(document, query.text, knownSecrets).map(
      (match): Reference => ({ ...match, document, role: 'match' }),
    ),
  );
  return { usages: toUsages(references), unreadable };
}

export function toUsages(references: Reference[]): Usage[] {
  const usages = [...Map.groupBy(references, ({ document }) => document)].flatMap(([document, group]) => {
    let lines: number[] | undefined;
    return group.map(({ role, field }, index) => ({
      role,
      path: document.file.path,
      field: field.name,
      get line(): number {
        lines ??= findLines(document, group);
        return lines[index] as number;
      },
    }));
  });
  return usages.sort((a, b) => USAGE_ROLES.indexOf(a.role) - USAGE_ROLES.indexOf(b.role));
}

function findLines(document: Document, references: Reference[]): number[] {
  const { file } = document;
  const findPosition = createPositionFinder(file.path, file.text);
  // The `text` of a computed name does not occur in the field, so the word at `index` is located instead.
  const words = references.map(({ field, index, text }) => ({
    field,
    index,
    text: /^\w+|^./s.exec(field.text.slice(index, index + text.length))?.[0] ?? text,
  }));
  return locateOccurrences(document, words).map(
    (offset, index) =>
      (offset === undefined ? resolvePosition(file, references[index] as Reference) : findPosition(offset)).line,
  );
}
