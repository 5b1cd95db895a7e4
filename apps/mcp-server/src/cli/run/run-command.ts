import type { RunResult } from '@kennel/bruno-engine';
import { createTunedRunner } from '../../engine.ts';
import { type Command, createUsageError, defineCommand } from '../command.ts';
import { EXIT_CODES, getExitCode } from './exit-code.ts';
import { RUN_FLAGS, type RunFlags } from './flags.ts';
import { createRunnerOptions, createRunOptions } from './options.ts';
import { parsePrintMode, printResponses } from './print.ts';
import { assertReportsWritten, createCommandReporter, resolveReportFiles } from './reports.ts';
import { findTargets, toCollectionPaths } from './targets.ts';

export const runCommand: Command = defineCommand({
  usage: `Usage: kennel run [PATH...] [options]

Runs requests, folders or a whole collection, with the options and exit codes of bru run.`,
  flags: RUN_FLAGS,
  async run(flags, paths) {
    const { root, ...selection } = findTargets(paths, flags.r ?? false);
    const reports = resolveReportFiles(flags);
    const printMode = flags.print === undefined ? undefined : parsePrintMode(flags.print);
    const stream = printMode ? process.stderr : process.stdout;
    const { onEvent, failures } = createCommandReporter(reports, flags, root, stream);

    // The first signal stops the run, and still runs the teardown and writes the reports; a second ends the process.
    const interrupt = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM'])
      process.on(signal, () => (interrupt.signal.aborted ? process.exit(EXIT_CODES.interrupted) : interrupt.abort()));

    const runner = createTunedRunner(await createRunnerOptions(flags));
    const collection = await runner.open(root);
    const validator = hasContractFlag(flags)
      ? await (await import('./contract.ts')).createValidator(runner, collection, flags, interrupt.signal)
      : undefined;
    const previousRun = await readPreviousRun(flags['rerun-failed']);
    const run = await runner.runCollection(collection, {
      validators: validator && [validator],
      ...selection,
      ...(await createRunOptions(flags)),
      setup: toCollectionPaths(root, flags.setup),
      teardown: toCollectionPaths(root, flags.teardown),
      rerunFailed: previousRun,
      keepBodies: reports.size > 0 || printMode !== undefined,
      keepBinaryBodies: printMode !== undefined,
      signal: interrupt.signal,
      onEvent,
    });
    if (flags['update-baseline']) await validator?.saveBaseline(run);
    assertReportsWritten(failures, reports);
    if (printMode) printResponses(run, printMode);
    const exitCode = getExitCode(run);
    if (exitCode === EXIT_CODES.passed && run.emptySelection)
      checkEmptySelection(run, previousRun, flags['pass-with-no-tests']);
    return exitCode;
  },
});

function hasContractFlag(flags: RunFlags): boolean {
  return Boolean(flags.contract || flags['update-baseline']) || (flags.spec ?? flags['min-coverage']) !== undefined;
}

async function readPreviousRun(file: string | undefined): Promise<RunResult | undefined> {
  return file === undefined ? undefined : (await import('@kennel/bruno-reporters/merge')).readReport(file);
}

/** Throws unless `isPermitted` is set, or `run` is the rerun of a `previousRun` that passed. */
function checkEmptySelection(run: RunResult, previousRun: RunResult | undefined, isPermitted = false): void {
  const isNothingToRerun = previousRun !== undefined && run.groups.length === 0;
  if (isNothingToRerun && getExitCode(previousRun) !== EXIT_CODES.passed) {
    throw createUsageError('The report has no request to run again, but its run did not pass', {
      remedy: 'Run the whole selection again, without --rerun-failed.',
    });
  }
  if (isPermitted || (isNothingToRerun && !previousRun.emptySelection)) return;
  throw createUsageError(`${previousRun ? 'The failures of the report' : 'The paths and filters'} select no request`, {
    remedy: 'Check the paths, -r, --tags, --exclude-tags and --tests-only, or give --pass-with-no-tests.',
  });
}
