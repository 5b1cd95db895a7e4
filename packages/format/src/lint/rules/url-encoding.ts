import { listEnabledRows } from '../analysis/fields.ts';
import type { Rule } from '../framework/rule.ts';

const REMEDY = 'Set encodeUrl to false, and write the URL as it should be sent.';

export const urlEncoding: Rule = {
  name: 'url-encoding',
  severity: 'warning',
  *request({ model: { request, settings } }) {
    for (const { row, path } of listEnabledRows(['request', 'params'], request.params)) {
      if (row.type !== 'path' || !String(row.value).includes('/')) continue;
      const message = `Bruno does not encode the "/" in the path parameter "${row.name}", so it adds a segment.`;
      yield { at: path, severity: 'info', message, remedy: 'Write %2F if it is part of the value.' };
    }
    if (!settings?.encodeUrl) return;

    const field = { path: ['request', 'url'], text: String(request.url ?? '') };
    const escaped = /^[^?]*\?.*?(?=%[\da-f]{2})/i.exec(field.text)?.[0].length;
    if (escaped) {
      const message = 'encodeUrl encodes this query a second time: %20 is sent as %2520.';
      yield { at: { field, index: escaped }, message, remedy: REMEDY };
    }
    // Matches a colon after the host, except in a path parameter or inside OData parentheses.
    const colon = /^(?:\w+:\/\/)?[^/?]+\/(?!\/)[^?(]*?[^/?(](?=:)/.exec(field.text)?.[0].length;
    if (colon) {
      const message = 'encodeUrl sends this ":" as %3A, which some servers route differently.';
      yield { at: { field, index: colon }, severity: 'info', message, remedy: REMEDY };
    }
  },
};
