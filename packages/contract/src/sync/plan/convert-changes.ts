import { type ConvertedDocument, convertOperations } from '@kennel/bruno-format/openapi';
import type { Operation } from '@kennel/bruno-openapi';
import type { DefinitionComparer } from '../diff/definition-comparer.ts';
import type { Revisions } from '../diff/documents.ts';
import type { MatchedRequest } from './match-requests.ts';
import { renameCredentialKeys, type StoredCopy } from './stored-copy.ts';

export interface ConvertedChanges {
  /** The requests whose operation changed. */
  outdated: MatchedRequest[];
  /** The new operations that have no request. */
  missing: Set<Operation>;
  converted: Revisions<ConvertedDocument>;
}

/** Converts only the changed operations, in both documents. New credential variables avoid `reservedNames`. */
export function convertChanges(
  comparer: DefinitionComparer,
  successors: Map<Operation, Operation>,
  matches: MatchedRequest[],
  stored: StoredCopy,
  reservedNames: string[],
): ConvertedChanges {
  const { documents } = comparer;
  const { folder } = stored;
  // Whether a request inherits its auth and its server depends on the defaults of the document.
  const hasNewDefaults = ['security' as const, 'servers' as const].some(
    (key) => !comparer.isSame(documents.before[key], documents.after[key]),
  );
  const isChanged = (before?: Operation, after?: Operation) =>
    hasNewDefaults || !comparer.isSame({ ...before, responses: [] }, { ...after, responses: [] });
  const outdated = matches.filter(({ before, after }) => after && isChanged(before, after));
  const requested = new Set(matches.map(({ after }) => after));
  const changedPairs = [...successors].filter(([before, after]) => !requested.has(after) && isChanged(before, after));

  const convertedBefore = convertOperations(
    documents.before,
    [...new Set([...outdated.flatMap(({ before }) => before ?? []), ...changedPairs.map(([before]) => before)])],
    { folder, reservedNames, credentialNames: stored.credentialNames },
  );
  // An existing operation without a request is not added again, because the user deleted its request.
  const failed = new Set(convertedBefore.failures.map(({ operation }) => operation));
  const known = new Set(successors.entries().flatMap(([before, after]) => (failed.has(before) ? [] : [after])));
  const missing = new Set(documents.after.operations).difference(known).difference(requested);
  const needed = missing.union(new Set(outdated.map(({ after }) => after)));
  const convertedAfter = convertOperations(
    documents.after,
    documents.after.operations.filter((operation) => needed.has(operation)),
    { folder, reservedNames, credentialNames: renameCredentialKeys(stored, documents.after) },
  );

  return { outdated, missing, converted: { before: convertedBefore, after: convertedAfter } };
}
