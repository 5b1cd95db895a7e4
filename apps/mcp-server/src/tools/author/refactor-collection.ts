import { KennelError } from '@kennel/bruno-core';
import * as format from '@kennel/bruno-format';
import * as v from 'valibot';
import { maskKnownSecrets } from '../../context/secrets.ts';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { measureJson } from '../../results/size-limit.ts';
import { truncateList } from '../../results/text.ts';
import { formatUsage } from '../../results/usages.ts';
import { collectionPath, defineOptionalBoolean } from '../../schema/fields.ts';
import { refactorOperation } from '../../schema/refactor-operations.ts';
import { lintWrittenFiles } from './findings.ts';
import { createWriteOptions, openForWriting } from './writing.ts';

const MAX_LISTED_FILES = 50;
const MAX_LISTED_NOTES = 10;
const MAX_DIFF_CHARS = 18_000;

export const refactorCollection: Tool = defineTool({
  name: 'refactor_collection',
  toolset: 'author',
  destructive: true,
  description:
    'Apply operations in order, all or none. renameVariable {from, to}. replaceText {from, to, select?, fields?}: literal. modifyRequests {select, changes}. deleteRequests {select, confirm}. moveFolder {folder, to}: to is its new path. deleteFolder {folder, confirm}. reorder {folder, order}. deleteEnvironment {name, confirm}. Script calls that name a moved request are updated. Folders are relative to the collection root.',
  input: v.strictObject({
    collectionPath,
    operations: v.pipe(v.array(refactorOperation), v.minLength(1)),
    dryRun: defineOptionalBoolean(),
    diff: defineOptionalBoolean('Also return the changed lines'),
  }),
  output: v.looseObject({ summary: v.array(v.string()), fileCount: v.number() }),
  async run({ collectionPath, operations, dryRun, diff }, { context }) {
    const { collection, folder } = await (dryRun
      ? context.collections.openCollection(collectionPath)
      : openForWriting(context, { collectionPath }));
    if (folder) throw createFolderScopeError(folder);
    const options = {
      ...createWriteOptions(context),
      dryRun,
      secretFiles: context.settings.runner.policy?.secretFiles,
    };
    const result = await format.refactorCollection(collection, operations, options);
    const { files } = result;
    const computed = result.operations.flatMap((operation) => operation.computed ?? []);
    const notes = result.operations.flatMap((operation) => operation.notes ?? []);
    const listedFiles = files.slice(0, MAX_LISTED_FILES);
    // A rename preserves every reference, so it causes no finding.
    const mayCauseFindings = !dryRun && operations.some(({ type }) => type !== 'renameVariable');
    return maskKnownSecrets(context, collection, {
      dryRun,
      summary: result.operations.map(({ summary }) => summary),
      fileCount: files.length,
      computedNames: truncateList(MAX_LISTED_NOTES, computed, formatUsage),
      notes: truncateList(MAX_LISTED_NOTES, notes),
      findings: mayCauseFindings ? await lintWrittenFiles(context, selectFilesToLint(files)) : undefined,
      ...(diff ? formatDiffs(files) : listPathsByAction(listedFiles)),
    });
  },
});

/** A caller that names a folder may expect the operations to be limited to it. */
function createFolderScopeError(folder: string): KennelError {
  return new KennelError('INVALID_ARGUMENTS', `"collectionPath" is the folder ${folder}, not a collection root.`, {
    remedy: 'Give the root, and limit an operation with select.folder.',
  });
}

/** Includes every removed file, because its removal can break other files. */
function selectFilesToLint(files: format.RefactoredFile[]): format.FileWriteResult[] {
  return files
    .filter(({ action }, index) => action === 'removed' || index < MAX_LISTED_FILES)
    .map(({ path, absolutePath, action, getPreviousText }) => ({
      path,
      absolutePath,
      action: action === 'moved' ? 'changed' : action,
      getPreviousText,
    }));
}

function listPathsByAction(files: format.RefactoredFile[]): object {
  const groups = Map.groupBy(files, ({ action }) => action);
  return Object.fromEntries(groups.entries().map(([action, group]) => [action, group.map(({ path }) => path)]));
}

/** Computes diffs only until `MAX_DIFF_CHARS` is reached. `fileCount` then exceeds the length of `files`. */
function formatDiffs(files: format.RefactoredFile[]): object {
  const entries: object[] = [];
  let remainingChars = MAX_DIFF_CHARS;
  for (const { path, action, from, diff } of files) {
    remainingChars -= measureJson({ path, action, from, diff });
    if (remainingChars < 0) break;
    entries.push({ path, action, from, diff });
  }
  return { files: entries };
}
