import { COLLECTION_CODES } from './collection.ts';
import { GENERATION_CODES } from './generation.ts';
import { INTERFACE_CODES } from './interface.ts';
import { NETWORK_CODES } from './network.ts';
import { OPENAPI_CODES } from './openapi.ts';
import { RUN_CODES } from './run.ts';

/** Each area maps its error codes and warning codes to their meanings. `docs/codes.md` is generated from this list. */
export const CODE_AREAS = [
  COLLECTION_CODES,
  NETWORK_CODES,
  RUN_CODES,
  INTERFACE_CODES,
  OPENAPI_CODES,
  GENERATION_CODES,
] as const;

type CodeArea = (typeof CODE_AREAS)[number];
type KeysOfUnion<Union> = Union extends unknown ? keyof Union : never;

export type ErrorCode = KeysOfUnion<CodeArea['errors']>;
export type WarningCode = KeysOfUnion<CodeArea['warnings']>;

export function isErrorCode(code: unknown): code is ErrorCode {
  return typeof code === 'string' && CODE_AREAS.some(({ errors }) => Object.hasOwn(errors, code));
}
