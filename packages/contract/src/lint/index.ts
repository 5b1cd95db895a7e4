export { lintWithDocument } from './lint-with-document.ts';
export { createLintRules, LINT_RULE_NAMES } from './rules.ts';
