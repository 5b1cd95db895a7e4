import { dirname, resolve } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { type Collection, findOpenApiLocations, isHttpUrl } from '@kennel/bruno-format';
import { createReader, loadDocument, type OpenApiDocument, type ReaderOptions } from '@kennel/bruno-openapi';
import type { DocumentCache } from './document-cache.ts';

export interface DocumentOptions extends ReaderOptions {
  /** A path or URL that overrides the linked document. */
  spec?: string;
  /** Restricts file reads to the collection and `directories`. By default the document's directory is also readable. */
  isConfined?: boolean;
  cache?: DocumentCache;
}

const UNAVAILABLE_CODES: string[] = ['FILE_NOT_FOUND', 'READ_NOT_PERMITTED'];

/**
 * Loads `spec`, or else the document linked to `collection`. A linked file is read from disk. The stored copy is
 * used if the file is unavailable or the link is a URL, so that loading requires no network access.
 */
export async function loadCollectionDocument(
  collection: Collection | undefined,
  { spec, directories = [], isConfined, fetch, cache }: DocumentOptions = {},
): Promise<OpenApiDocument> {
  function loadFromLocation(location: string): Promise<OpenApiDocument> {
    const ownDirectories = [collection?.root, !isConfined && !isHttpUrl(location) && dirname(location)];
    const read = createReader({
      directories: [...directories, ...ownDirectories.filter((path) => typeof path === 'string')],
      fetch,
    });
    return cache ? cache.load(location, read) : loadDocument(location, { read });
  }
  if (spec !== undefined) return loadFromLocation(isHttpUrl(spec) ? spec : resolve(spec));

  const { source, snapshot } = (collection && findOpenApiLocations(collection)) ?? {};
  if (snapshot && (!source || isHttpUrl(source))) return loadFromLocation(snapshot);
  if (!source) {
    throw new KennelError('NO_LINKED_DOCUMENT', 'The collection is not linked to an OpenAPI document.', {
      remedy: 'Name a document: --spec on the command line, "spec" or "source" in a tool.',
    });
  }
  return loadFromLocation(source).catch((error: KennelError) => {
    if (snapshot && UNAVAILABLE_CODES.includes(error.code)) return loadFromLocation(snapshot);
    throw error;
  });
}
