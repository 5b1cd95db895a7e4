import { truncateText } from '@kennel/bruno-core';
import type { Check, GroupLabel, RequestResult, RunResult } from '@kennel/bruno-engine';
import { describeAttempts, describeBlocker } from '../common/failures.ts';
import {
  describeRunCounts,
  describeUncheckedErrors,
  formatErrorLines,
  formatGroupLabel,
  formatLocation,
  getVerdict,
  listRequestWarnings,
  listRunErrors,
  listRunWarnings,
  SKIP_DESCRIPTIONS,
} from '../common/messages.ts';
import { stripExtension } from '../common/strings.ts';
import { formatCauseLines } from './cause-lines.ts';
import { formatContractLines, listContractValues } from './contract-lines.ts';
import { escapeTerminalText, type TextStyler } from './text.ts';

const STATUS_ICONS = {
  passed: ['green', '✓'],
  failed: ['red', '✗'],
  error: ['red', '✗'],
  skipped: ['yellow', '-'],
  uncheckedError: ['yellow', '!'],
} as const;
const MAX_VALUE_LENGTH = 300;
const MAX_MESSAGE_LENGTH = 2_000;

export function formatResultLines(
  result: RequestResult,
  group: GroupLabel | undefined,
  styleText: TextStyler,
  { root, verbose }: { root: string; verbose: boolean },
): string[] {
  const { outcome, response, checks, error } = result;
  const [color, icon] = STATUS_ICONS[outcome === 'passed' && result.uncheckedError ? 'uncheckedError' : outcome];
  const passedCount = checks.filter(({ status }) => status === 'pass').length;
  const gutter = `    ${styleText('dim', '│')} `;
  const details = [
    result.phase,
    result.skipReason && SKIP_DESCRIPTIONS[result.skipReason],
    response && `${response.status || ''} ${response.statusText}`.trim(),
    response && `${response.timeMs} ms`,
    checks.length && `${passedCount}/${checks.length} checks`,
    describeAttempts(result),
    describeBlocker(result),
  ];
  const detailText = details.filter(Boolean).join(' · ');
  const title = escapeTerminalText(formatGroupPrefix(group) + stripExtension(result.path));
  const lines = [
    `${styleText(color, icon)} ${title}${detailText ? `  ${styleText('dim', escapeTerminalText(detailText))}` : ''}`,
  ];
  for (const { text } of result.logs) lines.push(gutter + escapeTerminalText(text, gutter));
  // The errors of a blocked request are consequences of its blocker's failure, which is already printed.
  if (result.blockedBy && !verbose) return lines;
  for (const [index, line] of (error ? formatErrorLines(error, root) : []).entries())
    lines.push(`    ${styleText(index ? 'dim' : 'red', escapeTerminalText(line))}`);
  for (const check of checks) {
    if (check.status === 'fail') lines.push(...formatFailureLines(check, styleText, root));
    else if (verbose) lines.push(`    ${styleText('green', '✓')} ${escapeTerminalText(check.description)}`);
  }
  for (const warning of listRequestWarnings(result))
    lines.push(`    ${styleText('yellow', `! ${escapeTerminalText(warning)}`)}`);
  return lines;
}

function formatFailureLines(
  { stage, description, error = '', expected, actual, place }: Check,
  styleText: TextStyler,
  root: string,
): string[] {
  // chai abbreviates objects in its message, so `expected` and `actual` are printed separately.
  const hasObject = [expected, actual].some((value) => typeof value === 'object' && value !== null);
  const values =
    stage === 'contract' ? listContractValues(actual) : hasObject ? Object.entries({ expected, actual }) : [];
  const formatValue = (value: unknown): string => truncateText(JSON.stringify(value) ?? 'undefined', MAX_VALUE_LENGTH);
  return [
    `    ${styleText('red', `✗ ${escapeTerminalText(description)}`)}${place ? styleText('dim', `  ${escapeTerminalText(formatLocation(place, root))}`) : ''}`,
    ...[
      truncateText(error, MAX_MESSAGE_LENGTH),
      ...values.map(([name, value]) => `${name}: ${formatValue(value)}`),
    ].map((line) => `      ${escapeTerminalText(line)}`),
  ];
}

function formatGroupPrefix(group: GroupLabel | undefined): string {
  return group ? `[${formatGroupLabel(group)}] ` : '';
}

export function formatSummaryLines(
  run: RunResult,
  styleText: TextStyler,
  { root, verbose }: { root: string; verbose: boolean },
): string[] {
  const { summary, groups } = run;
  const { uncheckedErrors } = summary;
  const verdict = getVerdict(run);
  const color = verdict === 'FAIL' ? 'red' : summary.ok ? 'green' : 'yellow';
  const uncheckedSuffix = uncheckedErrors ? ` · ${styleText('yellow', describeUncheckedErrors(uncheckedErrors))}` : '';
  return [
    ...listRunErrors(run).map(({ group, error }) => {
      const text = formatGroupPrefix(groups.length > 1 ? group : undefined) + formatErrorLines(error, root).join('\n');
      return `${styleText('red', '✗')} ${escapeTerminalText(text, '    ')}`;
    }),
    ...listRunWarnings(run).map((warning) => styleText('yellow', `! ${escapeTerminalText(warning)}`)),
    ...formatCauseLines(run, styleText, { root, verbose }),
    ...(run.contract ? formatContractLines(run.contract, styleText, { root, verbose }) : []),
    '',
    `${styleText('bold', styleText(color, verdict))}  ${describeRunCounts(run)} · ${summary.durationMs} ms${uncheckedSuffix}`,
  ];
}
