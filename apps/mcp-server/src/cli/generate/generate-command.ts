import { readFileSync } from 'node:fs';
import { loadCollectionDocument } from '@kennel/bruno-contract';
import { type GenerateOptions, generateSuite, parseSuiteValues } from '@kennel/bruno-contract/generate';
import { createTunedRunner } from '../../engine.ts';
import { type Command, createUsageError, defineCommand } from '../command.ts';
import { DESTINATION_FLAGS, resolveDestination } from '../destination.ts';
import { requireFile } from '../files.ts';
import { RUN_FLAGS } from '../run/flags.ts';
import { createRunnerOptions, createRunOptions } from '../run/options.ts';
import { splitCommaList } from '../shared-flags.ts';
import { formatGeneration } from './summary.ts';

const PROGRESS_INTERVAL = 200;
const INTERRUPTED_EXIT_CODE = 130;

export const generateCommand: Command = defineCommand({
  usage: `Usage: kennel generate SPEC [options]

Writes a test suite for an OpenAPI document, a file or a URL. The suite creates its own data and deletes it again.
Generating again keeps your edits.`,
  flags: {
    ...DESTINATION_FLAGS,
    'base-url': { type: 'string', value: 'URL', help: "The API's URL (default: the document's first server)" },
    security: { type: 'string', value: 'SCHEME', help: 'The security scheme to use, where there are several' },
    header: { type: 'strings', value: "'NAME: VALUE'", help: 'A header for every request (repeatable)' },
    tags: { type: 'strings', value: 'A,B', help: 'Only operations with one of these tags, and what they need' },
    values: { type: 'string', value: 'FILE', help: 'Values by property name or by operation, as YAML or JSON' },
    seed: { type: 'number', value: 'N', help: 'Varies the generated values (default 0)' },
    probe: { type: 'boolean', help: 'Send requests to the server, and keep those that work' },
    'max-requests': { type: 'number', value: 'N', help: 'The most requests to try (default: 30 for each operation)' },
    'env-var': { ...RUN_FLAGS['env-var'], help: 'A credential for probing, named after its scheme (repeatable)' },
    'secrets-file': RUN_FLAGS['secrets-file'],
    'allow-host': RUN_FLAGS['allow-host'],
    insecure: RUN_FLAGS.insecure,
    cacert: RUN_FLAGS.cacert,
    noproxy: RUN_FLAGS.noproxy,
  },
  async run({ output, name, format, into, header = [], tags = [], ...flags }, [spec, ...others]) {
    if (!spec || others.length > 0) throw createUsageError('Give one OpenAPI document');
    const destination = await resolveDestination({ output, name, format, into });
    const settings = await createRunnerOptions(flags);
    const runner = createTunedRunner(settings);
    const document = await loadCollectionDocument(undefined, {
      spec,
      directories: [process.cwd()],
      fetch: async (...args) => (await runner.createDownloader())(...args),
    });

    const signal = flags.probe ? abortOnInterrupt() : undefined;
    const result = await generateSuite(document, destination, {
      baseUrl: flags['base-url'],
      security: flags.security,
      headers: Object.fromEntries(header.map(parseHeader)),
      tags: splitCommaList(...tags),
      values:
        flags.values === undefined
          ? undefined
          : parseSuiteValues(readFileSync(requireFile(flags.values), 'utf8'), flags.values),
      seed: flags.seed,
      probe: flags.probe,
      maxRequestCount: flags['max-requests'],
      variables: (await createRunOptions(flags)).variables,
      secrets: settings.secrets,
      runner,
      signal,
      onProgress: printProgress,
    });
    process.stdout.write(formatGeneration(result));
    return 0;
  },
});

/** The first signal aborts the probe, which then runs its cleanup. A second signal terminates the process. */
function abortOnInterrupt(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.on(name, () => {
      if (controller.signal.aborted) process.exit(INTERRUPTED_EXIT_CODE);
      process.stderr.write('Stopping, and deleting what the probe created.\n');
      controller.abort();
    });
  }
  return controller.signal;
}

function parseHeader(text: string): [string, string] {
  const [, name, value = ''] = /^([\w-]+):\s*(.*)$/.exec(text) ?? [];
  // The text is not quoted, because it may be a credential.
  if (!name) throw createUsageError("--header takes 'NAME: VALUE'");
  return [name, value];
}

const printProgress: GenerateOptions['onProgress'] = ({ requestCount, reachedCount }) => {
  if (requestCount % PROGRESS_INTERVAL > 0) return;
  process.stderr.write(`Probing: ${requestCount} requests, ${reachedCount} operations reached\n`);
};
