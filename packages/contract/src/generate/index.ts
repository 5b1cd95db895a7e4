export { type GenerateOptions, generateSuite } from './generate-suite.ts';
export { parseSuiteValues, type SuiteValues } from './inputs/user-values.ts';
export type { SuiteDestination } from './output/target.ts';
export { UNREACHED_CAUSES } from './planner/unreached.ts';
export type { GenerationResult } from './result.ts';
