import { isBru } from '../analysis/syntax.ts';
import type { Rule } from '../framework/rule.ts';

export const byteOrderMark: Rule = {
  name: 'byte-order-mark',
  severity: 'warning',
  *anyFile({ file }) {
    if (!isBru(file) || !file.text.startsWith('\uFEFF')) return;
    yield {
      at: 0,
      message: 'Bruno cannot read a .bru file that starts with a byte order mark.',
      remedy: 'Save it as plain UTF-8.',
      // The replacement is empty because `applyFixes` removes the byte order mark of every `.bru` file that it
      // rewrites.
      fix: { from: '', to: '' },
    };
  },
};
