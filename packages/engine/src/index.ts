export type { RequestSignature } from './arguments/describe.ts';
export type { DescribeOptions, Description } from './arguments/describe-collection.ts';
export type { JsonSchema } from './arguments/schema.ts';
export type * from './options.ts';
export { toProblem } from './problem.ts';
export type * from './results.ts';
export { readRows } from './run/data-file.ts';
export { createRunner, type RequestOptions, type Runner, runCollection } from './runner.ts';
export { Session } from './state/session.ts';
