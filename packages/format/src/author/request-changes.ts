import { getParentPath } from '../collection/layout.ts';
import type { TargetDirectory } from '../edit/target-directory.ts';
import { applyRequestFields } from '../fields/change.ts';
import { changePoll } from '../fields/poll.ts';
import { applyMaskedChanges } from '../fields/restore.ts';
import type { Secrets } from '../fields/secrets.ts';
import { toRequestFields } from '../fields/to-fields.ts';
import type { RequestChanges } from '../fields/types.ts';
import { createInvalidFieldError } from '../fields/values.ts';
import type { RequestModel } from '../model/index.ts';
import { validateCode } from './checks.ts';

/** Returns a copy of `model` with `changes` applied. Throws if a changed script or assertion is invalid. */
export async function applyRequestChanges(
  { model, path }: { model: RequestModel; path: string },
  { poll, ...changes }: RequestChanges,
  secrets: Secrets,
): Promise<RequestModel> {
  let changed = applyMaskedChanges(model, changes, { toFields: toRequestFields, change: applyRequestFields, secrets });
  if ([poll, changes.scripts, changes.assert].some((change) => change !== undefined))
    changed = changePoll(changed, poll, path);
  await validateCode(toRequestFields(model), toRequestFields(changed));
  return changed;
}

/** Returns the path of the request at `path` under the name `filename`, or `path` if that is undefined. */
export function getRenamedPath(directory: TargetDirectory, path: string, filename: string | undefined): string {
  if (filename === undefined) return path;
  if (/[\\/]|^\s*$/.test(filename)) {
    throw createInvalidFieldError('filename must be a name, not a path.', {
      remedy: 'To change the folder, move the request.',
    });
  }
  return directory.getRequestPath(getParentPath(path), filename.replace(/\.(bru|ya?ml)$/, ''));
}
