export { type GetHint, ITEMS, type MergeConflict, type MergeHints } from './context.ts';
export { type MergeResult, mergeRequest, mergeSharedSettings } from './models.ts';
export { isEquivalent } from './values.ts';
