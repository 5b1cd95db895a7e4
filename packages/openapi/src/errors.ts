import { KennelError } from '@kennel/bruno-core';
import type { DocumentLocation, DocumentWarning } from './model.ts';

type ErrorCode = 'INVALID_DOCUMENT' | 'UNRESOLVED_REFERENCE' | 'LIMIT_EXCEEDED';

/** Records a warning about the node at a JSON pointer into the document's content. */
export type ReportWarning = (code: DocumentWarning['code'], message: string, pointer: string) => void;

export function appendLocation(message: string, { pointer }: DocumentLocation): string {
  return `${message.replace(/\.$/, '')} (at #${pointer})`;
}

export function createDocumentError(code: ErrorCode, message: string, place: DocumentLocation): KennelError {
  return new KennelError(code, appendLocation(message, place), { place });
}
