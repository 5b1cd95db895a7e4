import { relative } from 'node:path';
import { type GenerationResult, UNREACHED_CAUSES } from '@kennel/bruno-contract/generate';
import { escapeTerminalText } from '@kennel/bruno-reporters';

const MAX_LISTED_COUNT = 15;
const MAX_MESSAGE_LENGTH = 160;

export function formatGeneration(result: GenerationResult): string {
  const { root, requestCount, negativeCount, operationCount, reachedCount, unreached, credentialVariables, probe } =
    result;
  const path = relative('.', root) || '.';
  const findings = Map.groupBy(probe?.findings ?? [], ({ kind }) => kind);
  const lines = [
    ...unreached.flatMap(({ cause, operations }) =>
      formatSection(
        `Not reached: ${UNREACHED_CAUSES[cause]}`,
        operations.map(({ operation, message, blockedCount }) =>
          formatEntry(blockedCount > 0 ? `${operation} (blocks ${blockedCount})` : operation, message),
        ),
      ),
    ),
    ...findings.entries().flatMap(([kind, group]) =>
      formatSection(
        `Findings: ${kind}`,
        group.map(({ operation, message }) => formatEntry(operation, message)),
      ),
    ),
    ...formatSection(
      probe ? 'Created and not deleted' : 'Each run leaves what these create',
      result.leftovers,
      Infinity,
    ),
    ...formatSection('Edited files that were not updated', result.conflicts, Infinity),
    `Generated ${requestCount} requests in ${path}, ${negativeCount} of them negative.`,
    probe
      ? `${reachedCount} of ${operationCount} operations got a 2xx, in ${probe.requestCount} requests.`
      : `${reachedCount} of ${operationCount} operations have a request. None was sent: --probe tries them on the server.`,
    `Run: kennel run ${/\s/.test(path) ? `"${path}"` : path} -r --contract${credentialVariables.map((name) => ` --env-var ${name}=...`).join('')}`,
  ];
  return lines.map((line) => `${escapeTerminalText(line, '  ')}\n`).join('');
}

function formatSection(title: string, entries: string[], limit = MAX_LISTED_COUNT): string[] {
  if (entries.length === 0) return [];
  const rest = entries.length > limit ? [`and ${entries.length - limit} more`] : [];
  return [`${title} (${entries.length})`, ...[...entries.slice(0, limit), ...rest].map((entry) => `  ${entry}`), ''];
}

function formatEntry(operation: string, message: string | undefined): string {
  return message ? `${operation}: ${message.slice(0, MAX_MESSAGE_LENGTH)}` : operation;
}
