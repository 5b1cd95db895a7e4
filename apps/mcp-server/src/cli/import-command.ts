import { relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { importSource, isSourceUrl } from '@kennel/bruno-contract/schemas';
import { type ImportResult, type ImportSource, isCurlCommand } from '@kennel/bruno-format';
import { escapeTerminalText } from '@kennel/bruno-reporters';
import { type Command, createUsageError, defineCommand } from './command.ts';
import { DESTINATION_FLAGS, resolveDestination } from './destination.ts';
import { createDownloader } from './downloader.ts';
import { requireFile } from './files.ts';
import { SHARED_FLAGS } from './shared-flags.ts';

export const importCommand: Command = defineCommand({
  usage: `Usage: kennel import SOURCE [options]

Makes a collection from OpenAPI, Swagger, a Postman collection or environment, an Insomnia export, a HAR file,
a GraphQL schema, a .proto file or curl.
SOURCE is a file, a URL, a curl command in quotes, or - for standard input.`,
  flags: {
    ...DESTINATION_FLAGS,
    insecure: SHARED_FLAGS.insecure,
    'allow-host': SHARED_FLAGS['allow-host'],
    noproxy: SHARED_FLAGS.noproxy,
  },
  async run({ output, name, format, into, ...networkFlags }, [source, ...others]) {
    if (!source || others.length > 0)
      throw createUsageError('Give one source', { remedy: 'Put a curl command in quotes.' });
    const destination = await resolveDestination({ output, name, format, into });
    await using downloader = createDownloader(networkFlags);
    const options = { directories: [process.cwd()], ...downloader };
    process.stdout.write(formatImportResult(await importSource(await resolveSource(source), destination, options)));
    return 0;
  },
});

async function resolveSource(source: string): Promise<ImportSource> {
  if (source === '-') return { text: await text(process.stdin) };
  if (isCurlCommand(source)) return { text: source };
  if (isSourceUrl(source)) return { url: source };
  // Error messages must omit inline source text, which may contain credentials.
  return { file: /\s/.test(source) ? source : requireFile(source) };
}

function formatImportResult({ root, requests, environments, secrets, notes }: ImportResult): string {
  const lines = [
    `Imported ${requests.length} request${requests.length === 1 ? '' : 's'} into ${relative('.', root) || '.'}`,
    environments.length > 0 && `Environments: ${environments.join(', ')}`,
    secrets.length > 0 && `Secrets, which need a value when you run: ${secrets.join(', ')}`,
    ...notes.map(({ message, where }) => [`Note: ${message}`, ...where].join('\n')),
  ];
  return lines.map((line) => (line ? `${escapeTerminalText(line, '  ')}\n` : '')).join('');
}
