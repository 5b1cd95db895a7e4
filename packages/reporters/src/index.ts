export { type FailureCause, type GroupedResult, groupFailuresByCause, isFailure } from './common/causes.ts';
export { describeFailure, type FailureDescription } from './common/failures.ts';
export { formatErrorLines } from './common/messages.ts';
export type { Omissions } from './common/omissions.ts';
export { createReporterMultiplexer, type ReporterMultiplexer } from './events/multiplexer.ts';
export type { Reporter } from './events/reporter.ts';
export {
  createFileReporter,
  type FileReporterOptions,
  REPORT_FORMATS,
  type ReportFormat,
  renderReport,
} from './file-reporter.ts';
export { formatGithubAnnotation, type GithubAnnotation } from './github/annotation.ts';
export { createGithubReporter, type GithubOptions } from './github/github-reporter.ts';
export { createTerminalReporter, type TerminalOptions, type TerminalReporter } from './terminal/terminal-reporter.ts';
export { escapeTerminalText } from './terminal/text.ts';
