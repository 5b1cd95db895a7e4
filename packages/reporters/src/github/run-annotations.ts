import { relative, resolve, sep } from 'node:path';
import type { SourceLocation } from '@kennel/bruno-core';
import type { RunResult } from '@kennel/bruno-engine';
import type { FailureCause } from '../common/causes.ts';
import { describeLowCoverage } from '../common/contract.ts';
import {
  describeAttempts,
  describeCauseCounts,
  describeFailure,
  formatContextLines,
  listCauses,
} from '../common/failures.ts';
import { formatErrorLines, listRunErrors } from '../common/messages.ts';
import type { GithubAnnotation } from './annotation.ts';

type Finding = Pick<GithubAnnotation, 'level' | 'title' | 'message'> & { place?: Partial<SourceLocation> };

/**
 * Returns one annotation per cause, run error and flaky request, because GitHub displays only 10 errors per step.
 * File paths are relative to `workspace`.
 */
export function listAnnotations(run: RunResult, workspace: string): GithubAnnotation[] {
  const { root } = run.collection;
  const lowCoverage = run.contract && describeLowCoverage(run.contract.coverage);
  const findings: Finding[] = [
    ...listCauses(run).map(createCauseFinding),
    ...listRunErrors(run).map(({ title, error }): Finding => {
      return { level: 'error', title, message: formatErrorLines(error, root).join('\n'), place: error.place };
    }),
    ...(lowCoverage ? [{ level: 'error' as const, title: 'OpenAPI coverage', message: lowCoverage }] : []),
    ...run.groups
      .flatMap(({ results }) => results.filter(({ flaky }) => flaky))
      .map((result): Finding => {
        return {
          level: 'warning',
          title: result.name,
          message: describeAttempts(result),
          place: { file: result.path },
        };
      }),
  ];
  return findings.map(({ place, ...finding }) => {
    if (!place?.file) return finding;
    const file = relative(workspace, resolve(root, place.file)).replaceAll(sep, '/');
    return { ...finding, file, line: place.line ?? 1 };
  });
}

function createCauseFinding(cause: FailureCause): Finding {
  const [{ result, group }] = cause.failures;
  const { title, details, place } = describeFailure(result);
  const lines = [title, ...details, ...formatContextLines(result, group), describeCauseCounts(cause)];
  // A contract violation's `place.file` is a URL if the OpenAPI document was downloaded.
  const isLocalFile = place && !/^https?:/.test(place.file);
  return {
    level: 'error',
    title: result.name,
    message: lines.filter(Boolean).join('\n'),
    place: isLocalFile ? place : { file: result.path },
  };
}
