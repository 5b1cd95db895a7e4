import { type ErrorCode, isErrorCode } from './codes/index.ts';
import type { SourceLocation } from './location.ts';

/** The serializable form of an error, as stored in results and reports. */
export interface ErrorData {
  code: ErrorCode;
  message: string;
  place?: SourceLocation;
  remedy?: string;
  /** The known names with the smallest edit distance to the unresolved name. */
  candidates?: string[];
}

export type ErrorDetails = Omit<ErrorData, 'code' | 'message'> & ErrorOptions;

/** Match on `code`, not with `instanceof`: a program may load multiple copies of this class. */
export class KennelError extends Error implements ErrorData {
  override readonly name: string = 'KennelError';
  readonly code: ErrorCode;
  declare readonly place?: SourceLocation;
  declare readonly remedy?: string;
  declare readonly candidates?: string[];

  constructor(code: ErrorCode, message: string, { cause, ...details }: ErrorDetails = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    Object.assign(this, details);
  }
}

/** Converts any thrown value to a serializable error. `code` is `UNEXPECTED` if the value has no Kennel error code. */
export function toErrorData(error: unknown): ErrorData {
  const { code, message, place, remedy, candidates } = Object(error) as Partial<ErrorData>;
  return {
    code: isErrorCode(code) ? code : 'UNEXPECTED',
    message: message ?? String(error),
    ...(place && { place }),
    ...(remedy && { remedy }),
    ...(candidates?.length && { candidates }),
  };
}

/** Joins `message`, which may lack its final period, and `remedy` into one text. */
export function joinMessageAndRemedy({ message, remedy }: Pick<ErrorData, 'message' | 'remedy'>): string {
  if (!remedy) return message;
  return `${message}${/[.!?]$/.test(message) ? '' : '.'} ${remedy}`;
}
