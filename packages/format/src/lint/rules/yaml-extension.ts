import type { Rule } from '../framework/rule.ts';

export const yamlExtension: Rule = {
  name: 'yaml-extension',
  severity: 'warning',
  *anyFile({ file }) {
    if (!file.path.endsWith('.yaml')) return;
    yield { at: 0, message: 'Bruno does not read .yaml files.', remedy: 'Rename it to end in .yml.' };
  },
};
