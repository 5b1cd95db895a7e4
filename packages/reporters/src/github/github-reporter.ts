import type { Reporter } from '../events/reporter.ts';
import { formatGithubAnnotation } from './annotation.ts';
import { renderJobSummary } from './job-summary.ts';
import { listAnnotations } from './run-annotations.ts';

export interface GithubOptions {
  /** Receives the workflow commands, which must reach the step's stdout or stderr. */
  write(text: string): void;
  /** Receives the job summary as Markdown, to append to the file that `GITHUB_STEP_SUMMARY` names. */
  writeSummary?(markdown: string): unknown;
  /** The repository's root directory, as in `GITHUB_WORKSPACE`. */
  workspace: string;
}

/** On `run-end`, writes GitHub Actions annotations and a job summary. Reads no request or response body. */
export function createGithubReporter({ write, writeSummary, workspace }: GithubOptions): Reporter {
  return {
    async onEvent(event) {
      if (event.type !== 'run-end') return;
      write(listAnnotations(event.run, workspace).map(formatGithubAnnotation).join(''));
      await writeSummary?.(renderJobSummary(event.run));
    },
  };
}
