import type { ContractReport } from '@kennel/bruno-engine';
import {
  describeAffectedOperations,
  describeCoverage,
  describeEntry,
  describeLowCoverage,
  describeViolation,
  describeViolationCounts,
} from '../common/contract.ts';
import { formatLocation } from '../common/messages.ts';
import { escapeTerminalText, formatList, type TextStyler } from './text.ts';

/** Lists the violations by cause, the stale entries and the coverage. `verbose` disables list truncation. */
export function formatContractLines(
  report: ContractReport,
  styleText: TextStyler,
  { root, verbose }: { root: string; verbose: boolean },
): string[] {
  const { violations, baseline, coverage } = report;
  const lowCoverage = describeLowCoverage(coverage);
  const notExercised = coverage.operations.filter(({ state }) => state === 'not-exercised');
  return [
    '',
    `${styleText('bold', 'Contract')}  ${describeViolationCounts(report)}`,
    ...formatList(violations, styleText, verbose, (group) => {
      const context = `${describeAffectedOperations(group)} · ${formatLocation(group.place, root)}`;
      return `${styleText('red', `✗ ${escapeTerminalText(describeViolation(group))}`)}  ${styleText('dim', escapeTerminalText(context))}`;
    }),
    ...formatList(baseline.stale, styleText, verbose, (entry) =>
      styleText('yellow', `! stale: ${escapeTerminalText(describeEntry(entry))}`),
    ),
    `${styleText('bold', 'Coverage')}  ${describeCoverage(coverage).join(' · ')}`,
    ...formatList(notExercised, styleText, verbose, ({ operation }) =>
      styleText('dim', `- not exercised: ${escapeTerminalText(operation)}`),
    ),
    ...(lowCoverage ? [`  ${styleText('red', `✗ ${lowCoverage}`)}`] : []),
  ];
}

/** A violation's `message` contains the expected value and whether the actual value is null, but no response data. */
export function listContractValues(actual: unknown): [name: string, value: unknown][] {
  return actual === undefined || actual === null ? [] : [['actual', actual]];
}
