import { unescape as decode } from 'node:querystring';
import { listEnabledRows } from '../analysis/fields.ts';
import type { Rule } from '../framework/rule.ts';

export const queryMismatch: Rule = {
  name: 'query-mismatch',
  severity: 'warning',
  *request({ model: { request } }) {
    // A row without a value only documents a parameter.
    const rows = listEnabledRows(['request', 'params'], request.params).filter(
      ({ row }) => row.type === 'query' && row.name && String(row.value ?? '').trim(),
    );
    if (rows.length === 0) return;
    // The value of a query param may contain "&", so the query is searched as a string instead of being split.
    const query = `&${normalizeQueryText(String(request.url ?? '').replace(/^[^?]*\??/, ''))}&`;
    const unsentRows = rows.filter(({ row }) => !query.includes(`&${normalizeQueryText(`${row.name}=${row.value}`)}&`));
    const [first] = unsentRows;
    if (!first) return;
    const names = new Set(unsentRows.map(({ row }) => `"${row.name}"`));
    yield {
      at: first.path,
      message: `The URL does not have the query table's value for ${[...names].join(', ')}, and Bruno sends only the URL.`,
      remedy: 'Write the parameter into the URL too, or disable its row.',
    };
  },
};

function normalizeQueryText(text: string): string {
  return decode(text).replace(/[\s+]/g, '').replaceAll('#', '&');
}
