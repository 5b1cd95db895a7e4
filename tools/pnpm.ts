// Installs the workspace with the pinned pnpm, then runs pnpm with the given arguments: only Node and npm are needed.
// --app-only omits the test-only dependencies, chiefly Bruno's command line (279 MB).
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';

process.chdir(dirname(import.meta.dirname));
const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
const appOnly = process.argv[2] === '--app-only';

function runPnpm(args: string[]): void {
  // Output goes to stderr: under `npx`, stdout may already be an MCP client's channel.
  const { status } = spawnSync('npx', ['--yes', packageManager, ...args], {
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
  if (status !== 0) process.exit(status ?? 1);
}

// `npm install` prunes pnpm's hoisted links, and pnpm does not restore them all.
if (!existsSync('node_modules/@types/node')) rmSync('node_modules', { recursive: true, force: true });

const projects = appOnly ? ['@kennel/bruno-mcp...', '@kennel/toolchain', '@kennel/demo'] : [];
runPnpm([
  'install',
  '--frozen-lockfile',
  '--ignore-scripts',
  '--config.confirmModulesPurge=false',
  ...projects.map((name) => `--filter=${name}`),
]);
runPnpm(process.argv.slice(appOnly ? 3 : 2));
