import { KennelError, toErrorData } from '@kennel/bruno-core';

/** Throws `cause` with `prefix` before its message. An error that is not a `KennelError` is thrown unchanged. */
export function throwPrefixedError(prefix: string, cause: unknown): never {
  if (!(cause instanceof KennelError)) throw cause;
  const { code, message, ...details } = toErrorData(cause);
  throw new KennelError(code, `${prefix}: ${message}`, { ...details, cause });
}
