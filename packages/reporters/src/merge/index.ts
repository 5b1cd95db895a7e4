export { type MergeOptions, mergeReports } from './merge-reports.ts';
export { readReport } from './read-report.ts';
