import type { KennelError, KennelWarning, SourcePosition } from '@kennel/bruno-core';
import type { CollectionConfig, Dialect, Environment, RequestModel, SharedModel } from './index.ts';

/** A parsed file. `model` is cached and shared, so it must not be mutated. */
export interface SourceFile<Model> {
  /** Relative to the collection root, with `/` as the separator. */
  path: string;
  absolutePath: string;
  /** The file content, including any byte order mark. */
  text: string;
  model: Model;
  /** Reports input that Kennel accepts and Bruno does not: a byte order mark or a `.yaml` extension. */
  warnings: KennelWarning[];
  /**
   * Returns the position of the model member at `modelPath`, such as `locate('request', 'script', 'req')` or
   * `locate('request', 'headers', 2)`. For a multiline value, this is its first line. Computed on demand.
   */
  locate(...modelPath: (string | number)[]): SourcePosition | undefined;
}

export type RequestFile = SourceFile<RequestModel>;

/** The file with the shared settings of a folder or the collection. */
export type SharedFile = SourceFile<SharedModel>;

export interface BrokenFile {
  path: string;
  absolutePath: string;
  error: KennelError;
}

export interface Listing {
  /** The requests, in Bruno's execution order. */
  requests: RequestFile[];
  /** Request and folder files that do not parse. */
  broken: BrokenFile[];
  /**
   * Files that are not requests, such as a CI workflow or a nested collection's environments. `bru run` lists them as
   * skipped.
   */
  foreign: BrokenFile[];
  /** The folder paths, in Bruno's sort order. */
  folders: string[];
}

/** The environment lookup that `Collection` and `Workspace` share. */
export interface EnvironmentSource {
  environmentNames(): string[];
  /** Returns the parsed file of the environment `name`, without applying `extends`. */
  environment(name: string): SourceFile<Environment>;
}

/** A directory with a `workspace.yml`. Its environments are the global environments. */
export interface Workspace extends EnvironmentSource {
  root: string;
  name: string;
  /** Each `path` is absolute. It may be outside the workspace, or may not exist. */
  collections: { name: string; path: string }[];
}

/**
 * A handle to a collection on disk. Each file is read on first access and cached, so later changes require reopening
 * the collection. Methods throw a {@link KennelError} for an invalid file or an unknown name.
 */
export interface Collection extends EnvironmentSource {
  root: string;
  name: string;
  dialect: Dialect;
  /** False if the directory has no `bruno.json` or `opencollection.yml`. */
  marked: boolean;
  config: CollectionConfig;
  /** The `linkRoots` option of `openCollection`. */
  linkRoots?: readonly string[];
  /** Warnings about symbolic links are appended as the links are traversed. */
  warnings: KennelWarning[];
  /** Lists the contents of `folder` (default: the root), and of its descendants unless `recursive` is false. */
  list(folder?: string, options?: { recursive?: boolean }): Listing;
  request(path: string): RequestFile;
  /** Like `request`, but returns undefined if `path` does not exist, without computing candidates. */
  findRequest(path: string): RequestFile | undefined;
  /** Returns the settings file of `folder`, or of the collection for `''`. Undefined if the file does not exist. */
  shared(folder: string): SharedFile | undefined;
  /** Returns the variables of `.env` in the root, or an empty record. */
  dotEnv(): Record<string, string>;
}
