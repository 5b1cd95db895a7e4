import { type Finding, type FindingGroup, SEVERITIES } from '@kennel/bruno-format';
import { escapeTerminalText, formatGithubAnnotation } from '@kennel/bruno-reporters';

type Formatter = (findings: FindingGroup[]) => string;

const MAX_LISTED_REPEATS = 3;

const GITHUB_LEVELS = { error: 'error', warning: 'warning', info: 'notice' } as const;

export const FORMATS: ReadonlyMap<string, Formatter> = new Map<string, Formatter>([
  ['text', (findings) => findings.map(formatTextLine).join('') + formatSummary(findings)],
  ['json', (findings) => `${JSON.stringify(findings, null, 2)}\n`],
  ['github', (findings) => findings.map(formatAnnotation).join('') + formatSummary(findings)],
]);

function formatTextLine(finding: FindingGroup): string {
  const { file, line, column, severity, message, rule, remedy } = finding;
  const text = `${file}:${line}:${column}: ${severity}: ${message} [${rule}]\n${remedy}${formatRepeats(finding)}`;
  return `${escapeTerminalText(text, '  ')}\n`;
}

function formatRepeats({ repeats }: FindingGroup): string {
  if (!repeats) return '';
  const positions = repeats.slice(0, MAX_LISTED_REPEATS).map(({ file, line }) => `${file}:${line}`);
  const omittedCount = repeats.length - positions.length;
  return `\nAlso at ${positions.join(', ')}${omittedCount ? ` and ${omittedCount} more` : ''}.`;
}

function formatAnnotation(finding: FindingGroup): string {
  const { file, line, column, severity, message, rule, remedy } = finding;
  const text = `${message}\n${remedy}${formatRepeats(finding)}`;
  return formatGithubAnnotation({ level: GITHUB_LEVELS[severity], file, line, column, title: rule, message: text });
}

function formatSummary(findings: Finding[]): string {
  const counts = SEVERITIES.map((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return `${count} ${severity}${count === 1 || severity === 'info' ? '' : 's'}`;
  });
  const fixableCount = findings.filter(({ fix }) => fix).length;
  return findings.length > 0
    ? `\n${counts.join(', ')}${fixableCount ? `; --fix fixes ${fixableCount}` : ''}\n`
    : 'No findings\n';
}
