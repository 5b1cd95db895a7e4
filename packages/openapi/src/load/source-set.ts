import { unescape as decodePercent } from 'node:querystring';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { KennelError } from '@kennel/bruno-core';
import { resolvePointer } from '../json.ts';
import { MAX_FILE_COUNT } from '../limits.ts';
import { checkDocumentSize, isUrl, type Reader } from './reader.ts';
import { type Origin, SourceFile } from './source-file.ts';

/** The files of one document. Reads each once, and enforces the limits on their number and total size. */
export class SourceSet {
  readonly #read: Reader;
  readonly #files = new Map<string, Promise<SourceFile>>();
  #totalSize = 0;

  constructor(read: Reader) {
    this.#read = read;
  }

  get totalSize(): number {
    return this.#totalSize;
  }

  loadFile(location: string, text?: string): Promise<SourceFile> {
    return this.#files.getOrInsertComputed(location, async () => {
      if (this.#files.size >= MAX_FILE_COUNT) {
        throw new KennelError('LIMIT_EXCEEDED', `The document has more than ${MAX_FILE_COUNT} files.`);
      }
      const data = text ?? (await this.#read(location));
      this.#totalSize += data.length;
      checkDocumentSize(this.#totalSize);
      return new SourceFile(location, data);
    });
  }

  /** Finds the target of `reference`. `resource` is the enclosing schema with an `$id`, else the root of the file. */
  async resolveTarget(reference: string, resource: Origin): Promise<Origin & { value: unknown }> {
    const [address = '', encodedFragment = ''] = reference.split(/#(.*)/s);
    const fragment = decodePercent(encodedFragment);
    const base = address ? await this.#resolveAddress(address, resource) : resource;
    const { file } = base;
    const isAnchor = fragment !== '' && !fragment.startsWith('/');
    // Schemas with an `$id` often reference the file root, although JSON Schema resolves against the `$id`.
    for (const pointer of isAnchor ? [file.findIdentifier(`#${fragment}`)] : [base.pointer + fragment, fragment]) {
      const value = pointer === undefined ? undefined : resolvePointer(file.root, pointer);
      if (pointer !== undefined && value !== undefined) return { file, pointer, value };
    }
    throw new KennelError('UNRESOLVED_REFERENCE', 'Its target does not exist.');
  }

  async #resolveAddress(address: string, { file, pointer }: Origin): Promise<Origin> {
    const resourceId = resolvePointer(file.root, `${pointer}/$id`);
    const identifier = (typeof resourceId === 'string' && URL.parse(address, resourceId)?.href) || address;
    const identified = file.findIdentifier(identifier);
    if (identified !== undefined) return { file, pointer: identified };

    const isRemote = isUrl(file.location);
    const url = new URL(address, isRemote ? file.location : pathToFileURL(file.location));
    if (!isUrl(url.href) && (isRemote || url.protocol !== 'file:' || url.host)) {
      throw new KennelError('READ_NOT_PERMITTED', 'Only HTTP(S) URLs and, from a local file, local paths are read.');
    }
    return { file: await this.loadFile(isUrl(url.href) ? url.href : fileURLToPath(url)), pointer: '' };
  }
}
