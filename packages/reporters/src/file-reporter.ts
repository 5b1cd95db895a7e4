import type { RunResult } from '@kennel/bruno-engine';
import type { Omissions } from './common/omissions.ts';
import type { Reporter } from './events/reporter.ts';

// Renderers are imported on use, because most runs write no report file.
const RENDERER_LOADERS = {
  json: async () => (await import('./json/json-report.ts')).renderJsonReport,
  junit: async () => (await import('./junit/junit-report.ts')).renderJunitReport,
  html: async () => (await import('./html/html-report.ts')).renderHtmlReport,
};

export type ReportFormat = keyof typeof RENDERER_LOADERS;
export const REPORT_FORMATS = Object.keys(RENDERER_LOADERS) as ReportFormat[];

export interface FileReporterOptions {
  format: ReportFormat;
  omissions?: Omissions;
  /**
   * Called once per run. Each chunk is rendered lazily as `write` iterates, and contains at most one request result.
   */
  write(chunks: AsyncIterable<string>): Promise<unknown>;
}

/**
 * Streams a report to `write` on `run-end`. Results from earlier events are not used, because a secret that is
 * registered late in the run must also be masked in the results that precede it.
 *
 * @example
 * createFileReporter({ format: 'junit', write: (chunks) => writeFile('junit.xml', chunks) });
 */
export function createFileReporter({ format, omissions, write }: FileReporterOptions): Reporter {
  return {
    onEvent: (event) => (event.type === 'run-end' ? write(streamReport(format, event.run, omissions)) : undefined),
  };
}

/**
 * Returns a whole report as one string. For a large run, use `createFileReporter`.
 *
 * @example
 * await writeFile('report.json', await renderReport('json', await runCollection('./api')));
 */
export async function renderReport(format: ReportFormat, run: RunResult, omissions?: Omissions): Promise<string> {
  return (await Array.fromAsync(streamReport(format, run, omissions))).join('');
}

async function* streamReport(format: ReportFormat, run: RunResult, omissions: Omissions = {}): AsyncGenerator<string> {
  const renderChunks = await RENDERER_LOADERS[format]();
  yield* renderChunks(run, omissions);
}
