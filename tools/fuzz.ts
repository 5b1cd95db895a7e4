// Usage: fuzz.ts [RUNS] [SEED] [FILTER]. Runs the property tests of the parsers and editors with more cases than `npm test`.
import { spawnSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';

/** Matches a test file that reads its run count and seed from the variables below. */
const FUZZ_OPTIONS = /FUZZ|getFuzzOptions/;

const [runCount = '2000', seed = String(Date.now() % 100_000), pathFilter = ''] = process.argv.slice(2);
const files = globSync('{packages,apps}/*/test/**/*.test.ts').filter(
  (file) => file.includes(pathFilter) && FUZZ_OPTIONS.test(readFileSync(file, 'utf8')),
);
if (files.length === 0) throw new Error(`No property test has "${pathFilter}" in its path`);
console.log(`${runCount} runs of each property in ${files.length} files, from the seed ${seed}`);
const { status } = spawnSync(`npx vitest run ${files.join(' ')} --testTimeout 0`, {
  env: { ...process.env, KENNEL_FUZZ_RUNS: runCount, KENNEL_FUZZ_SEED: seed },
  stdio: 'inherit',
  shell: true,
});
process.exitCode = status ?? 1;
