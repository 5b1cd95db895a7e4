export { createRequestMatcher, findUnrequestedOperations } from './match-request.ts';
export { measureCoverage } from './measure-coverage.ts';
