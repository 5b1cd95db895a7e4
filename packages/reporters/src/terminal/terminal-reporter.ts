import type { RunEvent, RunResult } from '@kennel/bruno-engine';
import type { Reporter } from '../events/reporter.ts';
import { formatResultLines, formatSummaryLines } from './lines.ts';
import { createTextStyler } from './text.ts';

export interface TerminalOptions {
  write(text: string): void;
  color: boolean;
  /** Shows a progress line below the results. Requires a TTY. */
  progress: boolean;
  /** Also lists passing checks. */
  verbose: boolean;
  /** The base directory of relative paths in the output. */
  root: string;
}

export interface TerminalReporter extends Reporter {
  onEvent(event: RunEvent): void;
  /** Prints the summary of `run`, unless the `run-end` event has already printed it. */
  finish(run: RunResult): void;
}

const CLEAR_LINE = '\r\x1b[2K';

/** Prints each result on `request-end`, and the summary on `run-end`. Reads no request or response body. */
export function createTerminalReporter(options: TerminalOptions): TerminalReporter {
  const styleText = createTextStyler(options.color);
  let counts = { total: 0, completed: 0, failed: 0, groups: 1 };
  let hasRunEnded = false;

  function printLines(lines: string[], footer = ''): void {
    options.write((options.progress ? CLEAR_LINE : '') + lines.map((line) => `${line}\n`).join('') + footer);
  }

  function formatProgress(): string {
    if (!options.progress) return '';
    const { total, completed, failed } = counts;
    return styleText('dim', `${completed}/${Math.max(completed, total)}${failed ? `, ${failed} failed` : ''}`);
  }

  function finish(run: RunResult): void {
    if (!hasRunEnded) printLines(formatSummaryLines(run, styleText, options));
  }

  function onEvent(event: RunEvent): void {
    if (event.type === 'run-start') {
      counts = { total: event.total, completed: 0, failed: 0, groups: event.groups };
      hasRunEnded = false;
      printLines([], formatProgress());
    } else if (event.type === 'request-end') {
      const { result, group } = event;
      counts.completed++;
      if (result.outcome === 'failed' || result.outcome === 'error') counts.failed++;
      printLines(
        formatResultLines(result, counts.groups > 1 ? group : undefined, styleText, options),
        formatProgress(),
      );
    } else if (event.type === 'run-end') {
      finish(event.run);
      hasRunEnded = true;
    }
  }

  return { onEvent, finish };
}
