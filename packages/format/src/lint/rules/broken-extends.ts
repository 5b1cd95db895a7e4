import type { Rule } from '../framework/rule.ts';
import { formatSuggestion } from '../framework/suggestions.ts';

export const brokenExtends: Rule = {
  name: 'broken-extends',
  severity: 'warning',
  contextual: true,
  *environment({ model: { extends: parent } }, { collection }) {
    const names = collection.environmentNames();
    if (!parent || (typeof parent === 'string' && names.includes(parent))) return;
    yield {
      at: ['extends'],
      message: 'This names no single environment, so nothing is inherited.',
      remedy: formatSuggestion(String(parent), names, 'Name one other environment of the collection.'),
    };
  },
};
