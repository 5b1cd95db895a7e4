import { fstatSync } from 'node:fs';
import { KennelError } from '@kennel/bruno-core';
import type { ReceivedResponse, RunResult } from '@kennel/bruno-engine';
import { escapeTerminalText } from '@kennel/bruno-reporters';
import { createUsageError } from '../command.ts';

const PRINT_MODES = ['body', 'response'] as const;
/** The variables that identify a CI system which reads commands from a step's output. */
const CI_VARIABLES = ['GITHUB_ACTIONS', 'TF_BUILD', 'TEAMCITY_VERSION'];

type PrintMode = (typeof PRINT_MODES)[number];

export function parsePrintMode(text: string): PrintMode {
  const mode = PRINT_MODES.find((known) => known === text);
  if (mode) return mode;
  throw createUsageError(`--print takes body or response, not "${text}"`);
}

/** Writes the masked response of each selected request to stdout, with a line feed between two responses. */
export function printResponses({ groups }: RunResult, mode: PrintMode): void {
  const { stdout, env } = process;
  const isInterpreted = stdout.isTTY || (CI_VARIABLES.some((name) => env[name]) && !fstatSync(stdout.fd).isFile());
  // Ignores EPIPE from a reader that closes the pipe early.
  stdout.on('error', () => {});
  let separator = '';
  for (const { phase, path, response } of groups.flatMap(({ results }) => results)) {
    if (phase || !response) continue;
    if (response.binary) assertPrintable(path, response, isInterpreted);
    const text = (mode === 'response' ? formatHead(response) : '') + (response.body ?? '');
    stdout.write(separator + (isInterpreted ? escapeTerminalText(text, '') : text));
    if (response.bytes) stdout.write(response.bytes);
    separator = '\n';
  }
  // Appends a newline, so that the next terminal or log line is not concatenated with the body.
  if (isInterpreted) stdout.write(separator);
}

function assertPrintable(path: string, { bytes }: ReceivedResponse, isInterpreted: boolean): void {
  if (!bytes)
    throw new KennelError('NOT_SUPPORTED', `--print omitted the binary body of ${path}, which contains a secret`);
  if (isInterpreted)
    throw new KennelError(
      'NOT_SUPPORTED',
      `--print does not write the binary body of ${path} to a terminal or a CI log`,
      {
        remedy: 'Redirect stdout to a file.',
      },
    );
}

function formatHead({ status, statusText, headers }: ReceivedResponse): string {
  const lines = Object.entries(headers).flatMap(([name, values]) =>
    [values].flat().map((value) => `${name}: ${value}`),
  );
  return [`${status} ${statusText}`, ...lines, '', ''].join('\n');
}
