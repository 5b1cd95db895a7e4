import { basename, resolve } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { isCurlCommand } from '@kennel/bruno-format';
import * as v from 'valibot';
import type { ServerContext } from '../../context/server-context.ts';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { truncateList } from '../../results/text.ts';
import { defineOptionalString, withDescription } from '../../schema/fields.ts';
import { createSourceOptions } from '../openapi/fetch.ts';
import { resolveDestination } from './destination.ts';

const MAX_LISTED = 20;
const MAX_LOCATIONS = 3;
const STEP_COUNT = 2;

export const importCollection: Tool = defineTool({
  name: 'import_collection',
  toolset: 'author',
  description: 'Import OpenAPI, Postman, Insomnia, HAR, GraphQL, proto or curl. Credentials become secrets.',
  hints: { openWorldHint: true },
  input: v.strictObject({
    source: withDescription(v.string(), 'A file path, a URL or a curl command'),
    outputPath: defineOptionalString("New collection's parent directory"),
    collectionPath: defineOptionalString('Or add to this collection or folder'),
    format: v.optional(v.picklist(['yaml', 'bru'])),
  }),
  output: v.looseObject({ collectionPath: v.string(), total: v.number() }),
  async run({ source, ...target }, call) {
    const { context, reportProgress } = call;
    reportProgress(0, STEP_COUNT, 'Reading the source');
    const { importSource, isSourceUrl } = await import('../../import-source.ts');
    const input = isCurlCommand(source)
      ? { text: source }
      : isSourceUrl(source)
        ? { url: source }
        : { file: resolveSourceFile(context, source) };
    const { root, requests, environments, secrets, notes } = await importSource(
      input,
      await resolveDestination(context, target),
      {
        ...createSourceOptions(call),
        onConverted: (count) => reportProgress(1, STEP_COUNT, `Writing ${count} requests`),
      },
    );
    return {
      collectionPath: root,
      total: requests.length,
      requests: truncateList(MAX_LISTED, requests),
      environments: truncateList(MAX_LISTED, environments),
      secrets: truncateList(MAX_LISTED, secrets),
      notes: truncateList(
        MAX_LISTED,
        notes.map(({ message, where }) =>
          where.length ? `${truncateList(MAX_LOCATIONS, where)?.join(', ')}: ${message}` : message,
        ),
      ),
    };
  },
});

/** Error messages omit `source`, which may be pasted text that contains credentials. */
function resolveSourceFile({ collections, settings }: ServerContext, source: string): string {
  let realPath: string;
  try {
    realPath = collections.confinePath(source);
  } catch {
    throw new KennelError(
      'OUTSIDE_SERVED_FOLDERS',
      'The source is neither a curl command nor a file in the served directories',
      {
        candidates: settings.directories,
      },
    );
  }
  if (!collections.isHidden(realPath) && !basename(resolve(source)).startsWith('.')) return realPath;
  throw new KennelError('HIDDEN_FILE', 'The source may not be a dot-file, or be in a dot-directory', {
    remedy: 'Copy it to an ordinary name.',
  });
}
