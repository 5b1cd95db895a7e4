export { describeOperation, type OperationDescription } from './describe-operation.ts';
export { findOperation, formatOperation, type OperationSummary, searchOperations } from './search-operations.ts';
