import { listFileTemplates } from '../analysis/templates.ts';
import type { Rule } from '../framework/rule.ts';

export const promptVariable: Rule = {
  name: 'prompt-variable',
  severity: 'info',
  *settings(file) {
    const prompt = listFileTemplates(file).find(({ name }) => name.startsWith('?'));
    if (!prompt) return;
    yield {
      at: prompt,
      message: 'Only the desktop app can ask for this value: a run skips the request.',
      remedy: 'Use an ordinary variable if it should run unattended.',
    };
  },
};
