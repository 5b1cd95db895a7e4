import { getMemberName, isTypeofOperand, listScriptReferences } from '../analysis/script-references.ts';
import type { Rule } from '../framework/rule.ts';

export const processEnv: Rule = {
  name: 'process-env',
  severity: 'warning',
  *settings(file) {
    for (const { field, references } of listScriptReferences(file)) {
      const uses = references.filter(({ node, declaration }) => node.name === 'process' && !declaration);
      // A script with `typeof process` handles both modes.
      if (uses.some(isTypeofOperand)) continue;
      for (const { node } of uses.filter((use) => getMemberName(use) === 'env')) {
        yield {
          at: { field, index: node.start },
          message: 'process.env throws in the default sandbox, and lacks the variables of .env in developer mode.',
          remedy: 'Use bru.getProcessEnv("NAME").',
        };
      }
    }
  },
};
