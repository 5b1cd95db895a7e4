import { isFailure } from '@kennel/bruno-reporters';
import { type Command, createUsageError, defineCommand } from './command.ts';
import { EXIT_CODES, getExitCode } from './run/exit-code.ts';
import { REPORT_FLAGS } from './run/report-flags.ts';
import { assertReportsWritten, createCommandReporter, resolveReportFiles } from './run/reports.ts';

export const mergeCommand: Command = defineCommand({
  usage: `Usage: kennel merge-reports FILE... [options]

Joins the JSON reports of all shards of a run into any report, and exits with the code of the whole run.`,
  flags: {
    ...REPORT_FLAGS,
    'pass-with-no-tests': { type: 'boolean', help: 'Exit with 0 when the shards selected no request' },
    'min-coverage': { type: 'number', value: 'PERCENT', help: 'Fail if fewer of the operations got a 2xx' },
  },
  async run(flags, files) {
    if (files.length === 0) throw createUsageError('merge-reports takes the JSON report of each shard');
    const reports = resolveReportFiles(flags);
    // `kennel run` imports this entry point lazily, and a static import here would create a chunk cycle.
    const { mergeReports } = await import('@kennel/bruno-reporters/merge');
    const run = await mergeReports(files, { minCoverage: flags['min-coverage'] });
    const { onEvent, failures } = createCommandReporter(reports, flags, run.collection.root, process.stdout);
    void onEvent({ type: 'run-start', total: run.summary.total, groups: run.groups.length });
    for (const group of run.groups) {
      const listedResults = group.results.filter((result) => flags.verbose || isFailure(result) || result.flaky);
      for (const result of listedResults) void onEvent({ type: 'request-end', group, result });
    }
    await onEvent({ type: 'run-end', run });
    assertReportsWritten(failures, reports);
    const exitCode = getExitCode(run);
    if (exitCode === EXIT_CODES.passed && run.emptySelection && !flags['pass-with-no-tests'])
      throw createUsageError('The shards selected no request', {
        remedy: 'To accept this, give --pass-with-no-tests.',
      });
    return exitCode;
  },
});
