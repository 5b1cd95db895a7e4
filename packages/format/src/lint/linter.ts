import { FileTree } from '../collection/file-tree.ts';
import { loadReaders } from '../collection/layout.ts';
import type { Collection } from '../model/collection.ts';
import { createContext } from './context.ts';
import type { Finding } from './framework/finding.ts';
import { resolvePosition } from './framework/position.ts';
import { type LintContext, type LintOptionsWithRules, type Rule, runRule, type Subject } from './framework/rule.ts';
import { getAllSubjects, loadSubject, type Subjects } from './framework/subjects.ts';
import { RULES } from './rules/index.ts';
import { createParseErrorFinding } from './rules/parse-error.ts';
import { findWrongDialectFiles } from './rules/wrong-dialect.ts';

export const RULE_NAMES = ['parse-error', 'wrong-dialect', ...RULES.map(({ name }) => name)];
const CONTEXTUAL_RULES = RULES.filter(({ contextual }) => contextual);
const FILE_LOCAL_RULES = RULES.filter(({ contextual }) => !contextual);

const findingCache = new WeakMap<Subject['file'], Finding[]>();

export async function lintAllFiles(collection: Collection, options: LintOptionsWithRules): Promise<Finding[]> {
  const { includesFile = () => true } = options;
  const { readable, unreadable } = getAllSubjects(collection);
  const subjects = { readable: readable.filter(({ file }) => includesFile(file.path)), unreadable };
  const findings = [
    ...(await lintSubjects(collection, subjects, options)),
    ...(await findWrongDialectFiles(collection)),
  ];
  return sortFindings(findings.filter(({ file }) => includesFile(file)));
}

export async function lintOneFile(
  collection: Collection,
  input: string,
  options: LintOptionsWithRules,
): Promise<Finding[]> {
  const path = new FileTree(collection.root).toRelativePath(input);
  return sortFindings(
    await lintSubjects(collection, loadSubject(collection, await loadReaders(collection.dialect), path), options),
  );
}

export async function lintSubjects(
  collection: Collection,
  subjects: Subjects,
  options: LintOptionsWithRules,
): Promise<Finding[]> {
  const context = await createContext(collection, subjects.readable, options);
  const uncachedRules = [...CONTEXTUAL_RULES, ...(options.rules ?? [])];
  const findings = subjects.readable.flatMap((subject) => {
    const cached = findingCache.getOrInsertComputed(subject.file, () => applyRules(FILE_LOCAL_RULES, subject, context));
    return [...cached.map((finding) => ({ ...finding })), ...applyRules(uncachedRules, subject, context)];
  });
  return [...subjects.unreadable.map(createParseErrorFinding), ...findings];
}

export function applyRules(rules: Rule[], subject: Subject, context: LintContext): Finding[] {
  return rules.flatMap((rule) =>
    runRule(rule, subject, context).map(({ at, severity = rule.severity, message, remedy, fix }) => ({
      ...resolvePosition(subject.file, at),
      severity,
      rule: rule.name,
      message,
      remedy,
      ...(fix && { fix }),
    })),
  );
}

function sortFindings(findings: Finding[]): Finding[] {
  const compareFiles = (a: Finding, b: Finding): number => Number(a.file > b.file) - Number(a.file < b.file);
  return findings.sort((a, b) => compareFiles(a, b) || a.line - b.line || a.column - b.column);
}
