export { BASELINE_FILE, readBaseline, writeBaseline } from './baseline.ts';
export { mergeContractReports } from './merge-reports.ts';
export { validateExchange } from './validate-exchange.ts';
export { type ContractOptions, type ContractValidator, createContractValidator } from './validator.ts';
