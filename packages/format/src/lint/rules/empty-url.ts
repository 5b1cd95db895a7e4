import type { Rule } from '../framework/rule.ts';

export const emptyUrl: Rule = {
  name: 'empty-url',
  severity: 'warning',
  contextual: true,
  *request(file, { getInherited }) {
    // A pre-request script may set the URL.
    if (String(file.model.request.url ?? '').trim() || getInherited(file)?.scripts['pre-request'].length !== 0) return;
    yield {
      at: ['request', 'url'],
      message: 'The request has no URL, so it fails every run that includes it.',
      remedy: 'Give it a URL, or delete it.',
    };
  },
};
