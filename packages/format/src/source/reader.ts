import type { ErrorCode } from '@kennel/bruno-core';
import type { CollectionConfig, Environment, OtherItem, RequestModel, SharedModel } from '../model/index.ts';

export type ModelPath = readonly (string | number)[];

/** Returns the text offset of the model member at `path`. */
export type Locator = (path: ModelPath) => number | undefined;

/** Parses one kind of file. `read` throws a {@link TextParseError} for any text that Bruno rejects. */
export interface Reader<Model> {
  read(text: string): Model;
  createLocator?(text: string): Locator;
}

export interface DialectReaders {
  /** The accepted file extensions. Bruno reads only the first extension. */
  extensions: readonly [string, ...string[]];
  /** The base name, without extension, of the file that stores the collection's shared settings. */
  rootName: string;
  config: Reader<CollectionConfig>;
  root: Reader<SharedModel>;
  folder: Reader<SharedModel>;
  item: Reader<RequestModel | OtherItem>;
  environment: Reader<Environment>;
}

/** A parse error at `offset`. `parseSource` adds the file name and converts it to a `KennelError`. */
export class TextParseError extends Error {
  readonly offset: number;
  readonly remedy: string;
  readonly code: ErrorCode;

  constructor(offset: number, message: string, remedy: string, code: ErrorCode = 'PARSE_ERROR') {
    super(message);
    this.offset = offset;
    this.remedy = remedy;
    this.code = code;
  }
}

export function createCarriageReturnError(offset: number): TextParseError {
  return new TextParseError(
    offset,
    'A line ends in a lone carriage return.',
    'Save the file with LF or CRLF line ends.',
  );
}

export function createEmptyFileError(): TextParseError {
  return new TextParseError(0, 'The file is empty.', 'Restore or delete it.');
}
