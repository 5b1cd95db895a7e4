import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { KennelError, toErrorData } from '@kennel/bruno-core';
import { writeFileAtomically } from '@kennel/bruno-format';
import {
  createFileReporter,
  createGithubReporter,
  createReporterMultiplexer,
  createTerminalReporter,
  REPORT_FORMATS,
  type Reporter,
  type ReporterMultiplexer,
  type ReportFormat,
} from '@kennel/bruno-reporters';
import { createBatchedOutput } from './batched-output.ts';
import type { ReportFlags } from './report-flags.ts';

export type ReportFiles = Map<ReportFormat, string>;

/** Validates the report flags before the run, so that an invalid path does not lose its results. */
export function resolveReportFiles(flags: ReportFlags): ReportFiles {
  const pathsByFormat = { json: flags['reporter-json'], junit: flags['reporter-junit'], html: flags['reporter-html'] };
  const files: ReportFiles = new Map();
  for (const [name, path] of [
    [flags.format ?? 'json', flags.output],
    ...Object.entries(pathsByFormat).filter(([, path]) => path),
  ]) {
    const format = REPORT_FORMATS.find((known) => known === name);
    if (!format)
      throw new KennelError('INVALID_FORMAT', `Unknown report format "${name}"`, { candidates: REPORT_FORMATS });
    if (!path) continue;
    if (!existsSync(dirname(path)))
      throw new KennelError('OUTPUT_FOLDER_NOT_FOUND', `The directory for the report ${path} does not exist`);
    files.set(format, path);
  }
  return files;
}

/** Combines the reporters that `flags` select. Terminal output and annotations are written to `stream`. */
export function createCommandReporter(
  files: ReportFiles,
  flags: ReportFlags,
  root: string,
  stream: NodeJS.WriteStream,
): ReporterMultiplexer {
  return createReporterMultiplexer({
    terminal: createStreamReporter(stream, root, flags.verbose),
    ...(flags['reporter-github'] && { github: createActionsReporter(stream) }),
    ...createFileReporters(files, flags),
  });
}

function createStreamReporter(stream: NodeJS.WriteStream, root: string, verbose = false): Reporter {
  const { env } = process;
  const output = createBatchedOutput(stream);
  const terminal = createTerminalReporter({
    write: output.write,
    color: !env.NO_COLOR && (stream.isTTY ? stream.hasColors() : Boolean(env.FORCE_COLOR) && env.FORCE_COLOR !== '0'),
    progress: stream.isTTY && env.TERM !== 'dumb',
    verbose,
    root,
  });
  return {
    onEvent(event) {
      terminal.onEvent(event);
      // The summary must precede the annotations, and a report that is written to /dev/stdout.
      if (event.type === 'run-end') output.flush();
    },
  };
}

/** Returns a reporter for each of `files`, keyed by format. */
function createFileReporters(files: ReportFiles, flags: ReportFlags): Record<string, Reporter> {
  const omissions = {
    headers: flags['reporter-skip-all-headers'] || flags['reporter-skip-headers'],
    requestBody: flags['reporter-skip-body'] || flags['reporter-skip-request-body'],
    responseBody: flags['reporter-skip-body'] || flags['reporter-skip-response-body'],
  };
  // Writes are serialized, because several reports may have the same path, such as /dev/stdout.
  let previousWrite: Promise<unknown> = Promise.resolve();
  function enqueueWrite(path: string, chunks: AsyncIterable<string>): Promise<number> {
    const write = previousWrite.then(() => writeFileAtomically(path, chunks));
    previousWrite = Promise.allSettled([write]);
    return write;
  }
  return Object.fromEntries(
    [...files].map(([format, path]) => [
      format,
      createFileReporter({ format, omissions, write: (chunks) => enqueueWrite(path, chunks) }),
    ]),
  );
}

function createActionsReporter(stream: NodeJS.WriteStream): Reporter {
  const { GITHUB_WORKSPACE: workspace, GITHUB_STEP_SUMMARY: summaryFile } = process.env;
  return createGithubReporter({
    workspace: workspace || process.cwd(),
    write: (text) => stream.write(text),
    writeSummary: (markdown) => summaryFile && appendFile(summaryFile, markdown),
  });
}

/** Throws one `WRITE_FAILED` error that names every reporter in `failures`, if there is any. */
export function assertReportsWritten(failures: ReadonlyMap<string, unknown>, files: ReportFiles): void {
  if (failures.size === 0) return;
  const messages = [...failures].map(([name, error]) => {
    const reason = (error as NodeJS.ErrnoException).code ?? toErrorData(error).message;
    const path = name === 'github' ? process.env.GITHUB_STEP_SUMMARY : files.get(name as ReportFormat);
    return `Cannot write the ${name} report to ${path ?? 'stdout'} (${reason}).`;
  });
  throw new KennelError('WRITE_FAILED', messages.join(' '), { remedy: 'Check its permissions and the free space.' });
}
