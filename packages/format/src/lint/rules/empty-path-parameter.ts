import { hasChecks } from '../analysis/checks.ts';
import type { Rule } from '../framework/rule.ts';

export const emptyPathParameter: Rule = {
  name: 'empty-path-parameter',
  severity: 'warning',
  contextual: true,
  *request(file, context) {
    const { request } = file.model;
    const field = { path: ['request', 'url'], text: String(request.url ?? '') };
    for (const { 1: name, index } of field.text.replace(/[?#].*/s, '').matchAll(/\/:([\w-]+)(?=\/|$)/g)) {
      const rows = request.params?.filter((row) => row.type === 'path' && row.enabled && row.name === name) ?? [];
      if (rows.some(({ value }) => String(value).trim())) continue;
      // In a request without checks, a row without a value is an input that the user fills in before sending.
      if (rows.length > 0 && !hasChecks(file, context)) continue;
      yield {
        at: { field, index: index + 1 },
        message: `The path parameter "${name}" has no value, so ":${name}" is sent as it is written.`,
        remedy: 'Give it a value or a {{variable}}.',
      };
    }
  },
};
