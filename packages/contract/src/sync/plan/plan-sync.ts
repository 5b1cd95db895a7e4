import type { Collection } from '@kennel/bruno-format';
import type { OpenApiDocument, Operation } from '@kennel/bruno-openapi';
import { DefinitionComparer } from '../diff/definition-comparer.ts';
import { pairOperations } from '../diff/pair-operations.ts';
import { planNewRequests } from './add-requests.ts';
import { checkDocumentIsComplete, checkFilesParse } from './check-inputs.ts';
import { convertChanges } from './convert-changes.ts';
import { planEnvironments } from './environments.ts';
import { hasGeneratedName, type MatchedRequest, matchRequests } from './match-requests.ts';
import { matchByName } from './moved-requests.ts';
import { Plan, type PlanContext } from './plan.ts';
import { reportBreakingChanges } from './report-changes.ts';
import { createScopeFilter, findLinkedFolder } from './scope.ts';
import { loadStoredCopy, planStoredCopy, type StoredCopy } from './stored-copy.ts';
import { planRequestUpdates, planSharedUpdate } from './update-requests.ts';
import { VariableIndex } from './variables.ts';

/** Computes the edits that synchronize `collection` with `document`, without writing files. */
export async function planSync(collection: Collection, document: OpenApiDocument, prune: boolean): Promise<Plan> {
  const stored = await loadStoredCopy(collection);
  const previousOperations = stored.document?.operations ?? [];
  const successors = pairOperations(previousOperations, document.operations);
  checkDocumentIsComplete(
    document,
    previousOperations.filter((operation) => !successors.has(operation)),
  );
  const variables = new VariableIndex(collection);
  const { folder, matches, unmatched } = selectRequests(collection, stored, document, successors, variables);
  checkFilesParse(collection, folder);

  const comparer = new DefinitionComparer({ before: stored.document ?? document, after: document });
  const reservedNames = folder === '' ? [] : variables.listNames();
  const { outdated, missing, converted } = convertChanges(
    comparer,
    successors,
    matches,
    { ...stored, folder },
    reservedNames,
  );

  const hasStoredCopy = stored.document !== undefined;
  const context: PlanContext = { collection, folder, hasStoredCopy, comparer, converted, variables };
  const plan = new Plan();
  const { report } = plan;
  planRequestUpdates(plan, context, outdated);
  planSharedUpdate(plan, context);
  planNewRequests(plan, context, missing, matches);
  planEnvironments(plan, context);
  const obsolete = matches.filter(({ after }) => !after);
  if (prune) plan.edits.push(...obsolete.map(({ file }) => ({ type: 'delete' as const, file })));

  report.obsolete = obsolete.map(({ file, operation }) => ({ path: file.path, operation: operation.key }));
  report.unmatched = unmatched;
  if (hasStoredCopy) report.breakingChanges = reportBreakingChanges(comparer, successors, matches);
  for (const { operation, error } of converted.after.failures)
    report.notes.push(`${operation.key} was skipped: ${error.message}`);

  const removedOperations = prune ? [] : [...new Set(report.obsolete.map(({ operation }) => operation))].sort();
  const { credentialNames } = converted.after;
  const { edit, isOutdated } = planStoredCopy(stored, document, { folder, credentialNames, removedOperations });
  report.hasDrift = isOutdated || plan.edits.length > 0;
  if (report.hasDrift || !hasStoredCopy) plan.edits.push(edit);
  return plan;
}

/** Returns the requests that belong to the document. `unmatched` is populated only if there is no stored copy. */
function selectRequests(
  collection: Collection,
  stored: StoredCopy,
  document: OpenApiDocument,
  successors: Map<Operation, Operation>,
  variables: VariableIndex,
): { folder: string; matches: MatchedRequest[]; unmatched: string[] } {
  const { matched, unmatched } = matchRequests(collection, stored, document, successors);
  const folder = findLinkedFolder(collection, stored.folder, matched);
  const isInScope = createScopeFilter(folder, [stored.document ?? document, document], matched, variables);
  const matches = matched.filter(({ file, operation }) => isInScope(file) || hasGeneratedName(file, operation));
  if (stored.document) return { folder, matches, unmatched: [] };

  const requested = new Set(matches.map(({ after }) => after));
  const files = unmatched.filter(isInScope);
  const moved = matchByName(files, [...new Set(document.operations).difference(requested)]);
  const remaining = new Set(files).difference(new Set(moved.map(({ file }) => file)));
  return { folder, matches: [...matches, ...moved], unmatched: Array.from(remaining, ({ path }) => path) };
}
