import { listEnabledRows } from '../analysis/fields.ts';
import type { Rule } from '../framework/rule.ts';

export const untypedPart: Rule = {
  name: 'untyped-part',
  severity: 'warning',
  *request({
    model: {
      request: { body },
    },
  }) {
    const parts = body.mode === 'multipartForm' ? body.multipartForm : [];
    for (const { row, path } of listEnabledRows(['request', 'body', body.mode], parts)) {
      if (['text', 'file'].includes(row.type)) continue;
      yield {
        at: path,
        message: 'Bruno does not send this part, because its type is neither text nor file.',
        remedy:
          String(row.value).startsWith('@file(') || Array.isArray(row.value)
            ? 'Add "type: file", and give the value as a list of paths, without @file().'
            : 'Add "type: text".',
      };
    }
  },
};
