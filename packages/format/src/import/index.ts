import type { ConvertedSource } from './converted-source.ts';
import type { Destination, ImportOptions, ImportResult } from './import-collection.ts';
import type { ImportSource } from './source-text.ts';

export type { ImportNote, SourceKind } from './common/imported.ts';
export { isHttpUrl } from './common/is-url.ts';
export { isCurlCommand } from './curl/is-curl.ts';
export type { ConvertedSource, Destination as ImportDestination, ImportOptions, ImportResult, ImportSource };

/**
 * Writes an OpenAPI or Swagger document, a Postman collection or environment, an Insomnia export, HAR or curl commands
 * as a new collection, or into one. Nothing is executed, a URL is read only through `options.fetch`, and no
 * credential's value is written.
 *
 * @example
 * const { root, notes } = await importCollection({ file: 'openapi.yaml' }, { parent: '.' });
 */
export async function importCollection(
  source: ImportSource | ConvertedSource,
  destination: Destination,
  options: ImportOptions = {},
): Promise<ImportResult> {
  return (await import('./import-collection.ts')).importCollection(source, destination, options);
}

/** Returns the text of `source` without a byte order mark. A URL is read only through `fetch`. */
export async function readSourceText(source: ImportSource, fetch: ImportOptions['fetch']): Promise<string> {
  return (await import('./source-text.ts')).readSourceText(source, fetch);
}
