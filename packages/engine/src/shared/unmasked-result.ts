import type { RequestResult } from '../results.ts';

/** A result before masking. Internal to the engine package. */
export type UnmaskedResult = Omit<RequestResult, 'warnings'>;
