import { KennelError } from '@kennel/bruno-core';
import { catchKennelError } from '../../collection/read-file.ts';
import { inherit } from '../../rules/inherit.ts';
import { listEnabledRows } from '../analysis/fields.ts';
import type { Rule } from '../framework/rule.ts';

export const overriddenAuthorization: Rule = {
  name: 'overridden-authorization',
  severity: 'warning',
  contextual: true,
  *request(file, { collection }) {
    for (const { row, path } of listEnabledRows(['request', 'headers'], file.model.request.headers)) {
      if (row.name.toLowerCase() !== 'authorization') continue;
      const inherited = catchKennelError(() => inherit(collection, file));
      if (inherited instanceof KennelError || !['bearer', 'basic'].includes(inherited.auth.mode)) continue;
      yield {
        at: path,
        message: `This header is not sent: the auth of ${inherited.authFrom ?? 'the request'} replaces it.`,
        remedy: "Set the request's auth to none, or remove the header.",
      };
    }
  },
};
