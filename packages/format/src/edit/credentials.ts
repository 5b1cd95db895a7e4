import { findLiteralCredentials } from '../fields/mask.ts';
import type { FileKind, Models } from '../model/file-kinds.ts';
import { toFields } from './model-diff.ts';

/** Returns the literal credentials in `model`, which a diff must mask. */
export function listCredentials<Kind extends FileKind>(kind: Kind, model: Models[Kind]): string[] {
  // The fields contain only the decoded query and the active auth, so the raw `params` and all of `auth` are scanned
  // too.
  const { params, auth } = Object('request' in model && model.request) as Partial<Models['request']['request']>;
  return findLiteralCredentials([toFields(kind, model), params, { config: auth }]);
}
