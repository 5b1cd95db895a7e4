import { posix } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { catchKennelError } from '../../collection/read-file.ts';
import { isBru } from '../analysis/syntax.ts';
import type { Rule } from '../framework/rule.ts';

export const folderAuthNone: Rule = {
  name: 'folder-auth-none',
  severity: 'warning',
  contextual: true,
  *request(file, { collection, getInherited }) {
    const from = getInherited(file)?.authFrom;
    if (!from) return;
    for (let folder = posix.dirname(file.path); folder !== posix.dirname(from); folder = posix.dirname(folder)) {
      const shared = catchKennelError(() => collection.shared(folder));
      if (!shared || shared instanceof KennelError || shared.model.request?.auth.mode !== 'none') continue;
      // A YAML folder without an `auth` key is also parsed as mode `none`.
      if (!isBru(shared) && !shared.locate('request', 'auth')) continue;
      yield {
        at: ['request', 'auth', 'mode'],
        message: `The auth of ${from} is sent, although ${shared.path} has none: that does not stop inheritance.`,
        remedy: "Set this request's auth to none. If it needs that auth, set the folder's to inherit.",
      };
      return;
    }
  },
};
