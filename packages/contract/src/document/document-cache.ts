import { loadDocument, type OpenApiDocument, type Reader } from '@kennel/bruno-openapi';
import { LRUCache } from 'lru-cache';

const MAX_DOCUMENT_COUNT = 4;

interface Entry {
  document: OpenApiDocument;
  /** File contents by location. The value is undefined for an unreadable file. */
  contents: Map<string, Buffer | undefined>;
}

/** Caches parsed documents and their compiled schemas. Each load rereads all files to detect stale entries. */
export class DocumentCache {
  readonly #entries = new LRUCache<string, Entry>({ max: MAX_DOCUMENT_COUNT });

  async load(location: string, read: Reader): Promise<OpenApiDocument> {
    const reads = new Map<string, Promise<Buffer>>();
    const readCachedFile = (file: string) => reads.getOrInsertComputed(file, async () => Buffer.from(await read(file)));
    const tryReadFile = (file: string) => readCachedFile(file).catch(() => undefined);

    const cached = this.#entries.get(location);
    if (cached && (await isEntryCurrent(cached, tryReadFile))) return cached.document;

    const usedFiles = new Set<string>();
    const document = await loadDocument(location, {
      read(file) {
        usedFiles.add(file);
        return readCachedFile(file);
      },
    });
    const contents: Entry['contents'] = new Map();
    for (const file of usedFiles) contents.set(file, await tryReadFile(file));
    this.#entries.set(location, { document, contents });
    return document;
  }
}

async function isEntryCurrent(
  { contents }: Entry,
  read: (file: string) => Promise<Buffer | undefined>,
): Promise<boolean> {
  for (const [file, content] of contents) {
    const current = await read(file);
    if (current && content ? !current.equals(content) : current !== content) return false;
  }
  return true;
}
