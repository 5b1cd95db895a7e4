import type { Finding } from '../framework/finding.ts';
import type { Unreadable } from '../framework/subjects.ts';

export function createParseErrorFinding({ path, error }: Unreadable): Finding {
  return {
    file: path,
    line: 1,
    column: 1,
    ...error.place,
    severity: 'error',
    rule: 'parse-error',
    message: error.message,
    remedy: error.remedy ?? 'Repair or remove the file.',
  };
}
