import { type ErrorDetails, isRecord, KennelError } from '@kennel/bruno-core';

/** Stringifies `value`: a manually edited file may have a number, a list or a mapping where a string is expected. */
export function toText(value: unknown): string {
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');
}

function isEmpty(value: unknown): boolean {
  if (isRecord(value) || Array.isArray(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null || value === '' || Number.isNaN(value);
}

/** Returns `members` without its empty values. */
export function omitEmptyFields<Members extends object>(members: Members): Partial<Members> {
  return Object.fromEntries(Object.entries(members).filter(([, value]) => !isEmpty(value))) as Partial<Members>;
}

export function createInvalidFieldError(message: string, details?: ErrorDetails): KennelError {
  return new KennelError('INVALID_FIELD', message, details);
}
