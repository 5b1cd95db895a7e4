import { KennelError } from '@kennel/bruno-core';
import { loadReaders } from '../collection/layout.ts';
import { catchKennelError } from '../collection/read-file.ts';
import { parseWithBruno } from '../edit/filestore-worker.ts';
import { findFirstDifference } from '../edit/model-diff.ts';
import { editCollection, type WriteOptions } from '../edit/transaction.ts';
import { isBru } from '../lint/analysis/syntax.ts';
import type { Finding } from '../lint/framework/finding.ts';
import { getTextWithoutBom } from '../lint/framework/position.ts';
import type { Subject } from '../lint/framework/rule.ts';
import { getAllSubjects } from '../lint/framework/subjects.ts';
import { lintOneFile } from '../lint/linter.ts';
import { severalRequests } from '../lint/rules/several-requests.ts';
import { Splicer } from '../merge/splice.ts';
import type { Collection } from '../model/collection.ts';
import type { Models } from '../model/file-kinds.ts';
import type { Dialect } from '../model/index.ts';
import type { Reader } from '../source/reader.ts';
import { parseSource } from '../source/source-file.ts';

/** Skips a file if Bruno and Kennel would parse its fixed text differently. */
export async function applyAllFixes(
  handle: Collection,
  include = (_: Finding): boolean => true,
  options: WriteOptions = {},
): Promise<Finding[]> {
  const fixed: Finding[] = [];
  await editCollection(handle, options, async (changeSet, { collection }) => {
    for (const subject of getAllSubjects(collection).readable) {
      const findings = await lintOneFile(collection, subject.file.path, {});
      if (findings.some(({ rule }) => rule === severalRequests.name)) continue;
      const { text, applied } = applyFixes(subject.file, findings.filter(include));
      if (applied.length === 0 || !(await isParsedIdentically(subject, collection.dialect, text))) continue;
      // An editor may have saved the file since it was linted.
      changeSet.replaceText(subject.file, (current) => {
        if (current !== subject.file.text) return current;
        fixed.push(...applied);
        return text;
      });
    }
  });
  return fixed;
}

function applyFixes(file: Subject['file'], findings: Finding[]): { text: string; applied: Finding[] } {
  const splicer = new Splicer(getTextWithoutBom(file));
  const applied = findings.filter(({ fix, line, column }) => {
    if (!fix) return false;
    const start = splicer.text.split('\n', line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
    if (!splicer.text.startsWith(fix.from, start)) return false;
    splicer.replaceSpan({ start, end: start + fix.from.length }, fix.to.replaceAll('\n', splicer.eol));
    return true;
  });
  const byteOrderMark = isBru(file) ? '' : file.text.slice(0, file.text.length - splicer.text.length);
  return { text: byteOrderMark + splicer.toString(), applied };
}

async function isParsedIdentically({ kind, file }: Subject, dialect: Dialect, text: string): Promise<boolean> {
  const reader = (await loadReaders(dialect))[kind === 'request' ? 'item' : kind] as Reader<Models[typeof kind]>;
  const kennelResult = catchKennelError(() => parseSource(file, text, reader));
  const brunoModel = await parseWithBruno(kind, dialect, text);
  return (
    !!brunoModel &&
    !(kennelResult instanceof KennelError) &&
    !findFirstDifference(kind, dialect, [kennelResult.model, brunoModel])
  );
}
