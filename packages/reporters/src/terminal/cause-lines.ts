import type { RunResult } from '@kennel/bruno-engine';
import { describeCauseCounts, describeFailure, listCauses } from '../common/failures.ts';
import { formatLocation } from '../common/messages.ts';
import { formatQuantity, stripExtension } from '../common/strings.ts';
import { escapeTerminalText, formatList, type TextStyler } from './text.ts';

/** Lists the failures by cause. Returns no lines if every cause has one result, since those are already printed. */
export function formatCauseLines(
  run: RunResult,
  styleText: TextStyler,
  { root, verbose }: { root: string; verbose: boolean },
): string[] {
  const causes = listCauses(run);
  if (!causes.some(describeCauseCounts)) return [];
  const lines = formatList(causes, styleText, verbose, (cause) => {
    const [{ result }] = cause.failures;
    const { title, details, place } = describeFailure(result);
    const context = [describeCauseCounts(cause), place && formatLocation(place, root)].filter(Boolean).join(' · ');
    const heading = styleText('red', `✗ ${escapeTerminalText(`${stripExtension(result.path)}: ${title}`)}`);
    const message = details[0] ? `\n      ${escapeTerminalText(details[0])}` : '';
    return `${heading}${context && `  ${styleText('dim', escapeTerminalText(context))}`}${message}`;
  });
  return ['', `${styleText('bold', 'Failures')}  ${formatQuantity(causes.length, 'cause')}`, ...lines];
}
