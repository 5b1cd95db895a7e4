import { listEnabledRows } from '../analysis/fields.ts';
import type { Rule } from '../framework/rule.ts';

export const repeatedHeader: Rule = {
  name: 'repeated-header',
  severity: 'warning',
  *settings({ model }) {
    const rows = listEnabledRows(['request', 'headers'], model.request?.headers);
    for (const [name, group] of Map.groupBy(rows, ({ row }) => row.name)) {
      const last = group.at(-1);
      // No value is lost if each earlier row is empty or equals the last one.
      if (!name || !last || group.every(({ row }) => !row.value || row.value === last.row.value)) continue;
      const message = `Of the headers named "${name}", Bruno sends only the last.`;
      yield { at: last.path, message, remedy: 'Keep one, with the values joined by commas if all are needed.' };
    }
  },
};
