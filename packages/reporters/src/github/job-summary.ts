import { formatCount, truncateText } from '@kennel/bruno-core';
import type { RunResult } from '@kennel/bruno-engine';
import { describeCoverage, describeLowCoverage, describeViolationCounts } from '../common/contract.ts';
import { describeAttempts, describeCauseCounts, describeFailure, listCauses } from '../common/failures.ts';
import { describeRunCounts, getVerdict, listRunErrors } from '../common/messages.ts';
import { escapeControlCharacters } from '../common/strings.ts';
import { formatDuration } from '../common/units.ts';

// These limits bound the summary below 1 MiB, above which GitHub rejects it.
const MAX_ROW_COUNT = 50;
const MAX_CELL_LENGTH = 300;

/** Renders the verdict, the failures by cause, the flaky requests and the contract report as GitHub Markdown. */
export function renderJobSummary(run: RunResult): string {
  const { collection, shard, summary, contract } = run;
  const causeRows = listCauses(run).map((cause) => {
    const [{ result }] = cause.failures;
    const { title, details } = describeFailure(result);
    return [result.path, [title, ...details].join('\n'), describeCauseCounts(cause)];
  });
  const errorRows = listRunErrors(run).map(({ title, path = '', error }) => [path, `${title}\n${error.message}`, '']);
  const flakyRows = run.groups.flatMap(({ results }) =>
    results.filter(({ flaky }) => flaky).map((result) => [result.path, describeAttempts(result)]),
  );
  const shardSuffix = shard ? ` (shard ${shard.index}/${shard.count})` : '';
  const blocks = [
    `## ${getVerdict(run)}: ${escapeMarkdown(collection.name)}${shardSuffix}`,
    `${describeRunCounts(run)} · ${formatDuration(summary.durationMs)}`,
    renderTable(['Failed request', 'Cause', 'Count'], [...causeRows, ...errorRows]),
    renderTable(['Flaky request', 'Attempts'], flakyRows),
    contract && `**Contract:** ${describeViolationCounts(contract)}`,
    contract && `**Coverage:** ${describeCoverage(contract.coverage).join(' · ')}`,
    contract && describeLowCoverage(contract.coverage),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n\n`;
}

function renderTable(headings: string[], rows: string[][]): string | undefined {
  if (rows.length === 0) return undefined;
  const listedRows = rows.slice(0, MAX_ROW_COUNT).map((cells) => cells.map(escapeMarkdown));
  const lines = [headings, headings.map(() => '---'), ...listedRows].map((cells) => `| ${cells.join(' | ')} |`);
  if (rows.length > MAX_ROW_COUNT) lines.push('', `… and ${formatCount(rows.length - MAX_ROW_COUNT)} more`);
  return lines.join('\n');
}

/** Escapes all ASCII punctuation, so that `text` cannot form a link, an image, a tag or a table cell. */
function escapeMarkdown(text: string): string {
  return escapeControlCharacters(truncateText(text, MAX_CELL_LENGTH))
    .replace(/[!-/:-@[-`{-~]/g, '\\$&')
    .replaceAll('\n', '<br>');
}
