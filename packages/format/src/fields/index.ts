export { createRequestModel, createSharedModel } from './change.ts';
export { describeRequestContext, type InheritedFields } from './describe.ts';
export type { EnvironmentChanges } from './environment.ts';
export { type ExampleSummary, type NewExample, summarizeExamples } from './example.ts';
export { extractMaskedValues, maskCredentials } from './mask.ts';
export { changePoll, POLL_VARIABLES, type PollFields } from './poll.ts';
export { collectSecrets, maskValues, type Secrets } from './secrets.ts';
export { toRequestFields, toSharedFields, toVariableFields } from './to-fields.ts';
export * from './types.ts';
