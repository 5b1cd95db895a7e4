import { execFile } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createTemporaryDirectory, resolveBruBin } from '@kennel/test-kit';
import { expect } from 'vitest';
import { BIN, runKennel } from '../support/kennel.ts';

export const runProgram = promisify(execFile);
export const RUNNERS = { kennel: BIN, bru: resolveBruBin() };

/** Imports `input` with the built command, and returns the collection's directory, its text and the output. */
export async function importSource(input: string, format = 'yaml') {
  const cwd = createTemporaryDirectory();
  const args = ['import', '-', '--output', '.', '--name', 'imported', '--format', format];
  const { code, stdout, stderr } = await runKennel(args, { cwd, input });
  expect(code, stderr).toBe(0);
  const root = join(cwd, 'imported');
  const texts = globSync('**/*.{yml,bru}', { cwd: root }).map((path) => path + readFileSync(join(root, path), 'utf8'));
  return { root, stdout, allText: texts.join('\n') };
}

/** Runs the collection at `root` with the command line `bin`, and returns its exit code and output. */
export async function runCollection(bin: string, root: string, args: string[] = []) {
  const { code = 0, stdout } = await runProgram(process.execPath, [bin, 'run', '-r', '--noproxy', ...args], {
    cwd: root,
  }).catch((error) => error);
  return { code, stdout };
}
