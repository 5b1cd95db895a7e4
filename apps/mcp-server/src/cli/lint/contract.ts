// A separate module, so that the bundle lazily loads only these exports.
export { LINT_RULE_NAMES, lintWithDocument } from '@kennel/bruno-contract';
