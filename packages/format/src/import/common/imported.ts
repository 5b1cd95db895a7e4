import { readFileSync } from 'node:fs';
import { KennelError } from '@kennel/bruno-core';
import type { FolderItem, Item } from '../../author/items.ts';
import type { ChangeSet, FileWriteResult } from '../../edit/change-set.ts';
import type { TargetDirectory } from '../../edit/target-directory.ts';
import type { CollectionConfig, Environment, RequestModel } from '../../model/index.ts';

export type SourceKind = 'openapi' | 'postman' | 'postman-environment' | 'insomnia' | 'har' | 'curl';

/** Reports a part of the source that was omitted or changed. */
export interface ImportNote {
  message: string;
  /** The affected requests, folders, files or `file:line` positions. Empty if the note concerns the whole source. */
  where: string[];
}

/** A source converted to Bruno's model. Each import step modifies it in place. */
export interface ImportedCollection extends Pick<FolderItem, 'name' | 'root'> {
  items: Item[];
  environments: (Environment & { name: string })[];
  /** If set, only these values are credentials. Other values of credential fields are generated samples. */
  knownCredentials?: Set<string>;
  /** The config of a new collection. Ignored on import into an existing collection. */
  config?: CollectionConfig;
  link?: SourceLink;
}

/** Stores a reference to the import source in a collection. */
interface SourceLink {
  /** Returns the settings of a new collection at `root`. */
  createConfig(root: string): CollectionConfig;
  /** Adds the link's files to `changeSet`. `folder` contains the imported requests. */
  planFiles(changeSet: ChangeSet, directory: TargetDirectory, folder: string): void;
}

/** Groups notes by message, so that a note that applies to multiple requests is reported once. */
export class NoteCollector {
  readonly #locations = new Map<string, Set<string>>();
  readonly #messagesByMarker = new Map<string, string>();

  addNote(message: string, where?: unknown): void {
    const locations = this.#locations.get(message) ?? new Set();
    this.#locations.set(message, typeof where === 'string' && where ? locations.add(where) : locations);
  }

  /** Registers `message` for each line of the written files that contains `marker`. */
  addMarker(marker: string, message: string): void {
    this.#messagesByMarker.set(marker, message);
  }

  /** Adds a note with the location `path:line` for each registered marker in `files`. */
  locateMarkers(files: FileWriteResult[]): void {
    if (this.#messagesByMarker.size === 0) return;
    const pattern = new RegExp([...this.#messagesByMarker.keys().map(RegExp.escape)].join('|'), 'g');
    for (const { path, absolutePath } of files) {
      for (const [index, line] of readFileSync(absolutePath, 'utf8').split('\n').entries()) {
        for (const marker of line.match(pattern) ?? [])
          this.addNote(this.#messagesByMarker.get(marker) as string, `${path}:${index + 1}`);
      }
    }
  }

  listNotes(): ImportNote[] {
    return Array.from(this.#locations, ([message, where]) => ({ message, where: [...where] }));
  }
}

/** Returns the folders and requests of `items` in depth-first order. */
export function listItems(items: Item[]): Item[] {
  return items.flatMap((item) => (item.type === 'folder' ? [item, ...listItems(item.items ?? [])] : item));
}

export function listRequests(items: Item[]): RequestModel[] {
  return listItems(items).filter((item) => item.type !== 'folder');
}

/** The settings that the collection, a folder and a request have in common. */
export interface RequestScope {
  name: string | undefined;
  request: Partial<NonNullable<FolderItem['root']>['request'] & object>;
}

export function listScopes({ name, root, items }: ImportedCollection): RequestScope[] {
  const nestedScopes = listItems(items).map((item) => ({
    name: item.name,
    request: (item.type === 'folder' ? item.root?.request : item.request) ?? {},
  }));
  return [{ name, request: root?.request ?? {} }, ...nestedScopes];
}

/** `message` must not include source content, because the source may be an arbitrary file. */
export function createInvalidSourceError(message: string, remedy: string): KennelError {
  return new KennelError('INVALID_SOURCE', message, { remedy });
}
