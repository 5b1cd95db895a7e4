export type * from './contract.ts';
export { compilePacScript } from './pac/compile.ts';
export { createSandbox } from './sandbox.ts';
