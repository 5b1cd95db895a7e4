import type { RequestFile } from '@kennel/bruno-format';
import type { Operation } from '@kennel/bruno-openapi';
import { hasGeneratedName, type MatchedRequest } from './match-requests.ts';
import { BASE_URL, formatRequestKey, getServerText } from './request-urls.ts';

/**
 * Without a stored copy, no `operationId` links a request to an operation whose path changed. The importer derives
 * request names from operations, so each of `files` is matched to an entry of `operations` by name and HTTP method.
 */
export function matchByName(files: RequestFile[], operations: Operation[]): MatchedRequest[] {
  return files.flatMap((file) => {
    const key = formatRequestKey(file);
    const [after, ...others] = operations.filter(
      (operation) => key.startsWith(`${operation.method} `) && hasGeneratedName(file, operation),
    );
    if (!after || others.length > 0 || getServerText(file) !== BASE_URL) return [];
    const before = { ...after, key, path: key.slice(after.method.length + 1) };
    return { file, operation: before, before, after };
  });
}
