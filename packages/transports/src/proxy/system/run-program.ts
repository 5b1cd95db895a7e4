import { promisify } from 'node:util';
import type { ProcessVariables } from './settings.ts';

const TIMEOUT_MS = 10_000;

/** Returns the standard output of `program`, or `''` if it is not installed or fails. */
export async function readProgramOutput(program: string, args: string[], env: ProcessVariables): Promise<string> {
  const { execFile } = process.getBuiltinModule('node:child_process');
  return promisify(execFile)(program, args, { env, timeout: TIMEOUT_MS, windowsHide: true }).then(
    ({ stdout }) => stdout,
    () => '',
  );
}
