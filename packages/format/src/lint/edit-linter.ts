import { posix } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { ENVIRONMENTS_DIRECTORY, getSharedFileNames, loadReaders } from '../collection/layout.ts';
import { catchKennelError } from '../collection/read-file.ts';
import type { Collection } from '../model/collection.ts';
import type { DialectReaders, Reader } from '../source/reader.ts';
import { parseSource } from '../source/source-file.ts';
import { createContext } from './context.ts';
import { type Impact, listImpacts } from './edit-impact.ts';
import type { EditedFile, Finding, LintOptions } from './framework/finding.ts';
import { type Rule, runRule, type Subject } from './framework/rule.ts';
import { getAllSubjects, loadSubject } from './framework/subjects.ts';
import { applyRules, lintSubjects } from './linter.ts';

export async function lintEditedFiles(
  collection: Collection,
  files: EditedFile[],
  options: LintOptions,
): Promise<Finding[]> {
  const readers = await loadReaders(collection.dialect);
  const loadedFiles = files.map((file) => ({
    file,
    subjects: file.action === 'removed' ? undefined : loadSubject(collection, readers, file.path),
  }));
  const readable = loadedFiles.flatMap(({ subjects }) => subjects?.readable ?? []);
  const unreadable = loadedFiles.flatMap(({ subjects }) => subjects?.unreadable ?? []);
  const impacts = loadedFiles.flatMap(({ file, subjects }) => {
    const previous = parsePreviousVersion(readers, file);
    return previous ? [...listImpacts(previous, subjects?.readable[0])] : [];
  });
  const editedPaths = new Set(files.map(({ path }) => path));
  return [
    ...(await lintImpacts(collection, impacts, editedPaths, options)),
    ...(await lintSubjects(collection, { readable, unreadable }, options)),
  ];
}

/** Returns undefined for a new file, and for one that did not parse. */
function parsePreviousVersion(readers: DialectReaders, file: EditedFile): Subject | undefined {
  const text = file.getPreviousText?.();
  const { dir, base, ext } = posix.parse(file.path);
  if (text === undefined || !/^\.(bru|ya?ml)$/.test(ext)) return undefined;
  const isShared = getSharedFileNames(readers, dir).includes(base);
  const kind = dir === ENVIRONMENTS_DIRECTORY ? 'environment' : isShared ? (dir ? 'folder' : 'root') : 'request';
  const reader = readers[kind === 'request' ? 'item' : kind] as Reader<object>;
  const parsed = catchKennelError(() => parseSource(file, text, reader));
  if (parsed instanceof KennelError || (kind === 'request' && !('request' in Object(parsed.model)))) return undefined;
  return { kind, file: parsed } as Subject;
}

async function lintImpacts(
  collection: Collection,
  impacts: Impact[],
  editedPaths: Set<string>,
  options: LintOptions,
): Promise<Finding[]> {
  // Returns early without listing the collection, because most edits have no impact on other files.
  if (impacts.length === 0) return [];
  const subjects = getAllSubjects(collection).readable.filter(({ file }) => !editedPaths.has(file.path));
  const findings: Finding[] = [];
  for (const [environment, group] of Map.groupBy(impacts, (impact) => impact.environment ?? options.environment)) {
    const context = await createContext(collection, [], { environment });
    const rules = Array.from(
      Map.groupBy(group, ({ rule }) => rule),
      ([rule, causes]) => restrictRule(rule, causes),
    );
    for (const subject of subjects) findings.push(...applyRules(rules, subject, context));
  }
  return findings;
}

/** Returns a rule with only those diagnostics of `rule` that one of `impacts` causes. */
function restrictRule(rule: Rule, impacts: Impact[]): Rule {
  return {
    name: rule.name,
    severity: rule.severity,
    anyFile(subject, context) {
      // With many impacts, one run of the rule costs less than a test of each impact.
      if (impacts.length === 1 && !impacts[0]?.affectsSubject(subject)) return [];
      return runRule(rule, subject, context).filter((diagnostic) =>
        impacts.some(
          (impact) => impact.affectsSubject(subject) && (impact.causesDiagnostic?.(diagnostic, subject) ?? true),
        ),
      );
    },
  };
}
