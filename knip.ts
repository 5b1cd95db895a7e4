import type { KnipConfig } from 'knip';
import { NODE_LIBRARIES, PORTABLE_LIBRARIES } from './packages/sandbox/src/library-names.ts';

const TESTS = 'test/**/*.test.ts';

export default {
  // tools/toolchain declares these, and pnpm hoists them for every workspace. `kennel:` prefixes virtual modules.
  ignoreDependencies: ['@biomejs/biome', '@changesets/cli', 'fast-check', 'rolldown', 'vitest', 'kennel'],
  ignoreBinaries: ['biome', 'depcruise', 'gsettings', 'knip', 'rolldown', 'tsc', 'vitest'],
  vitest: false,
  workspaces: {
    '.': { entry: ['.dependency-cruiser.ts', 'vitest.config.ts'] },
    '{packages,tools}/*': { entry: [TESTS] },
    'apps/mcp-server': { entry: [TESTS, 'src/bin.ts', 'rolldown.config.ts'] },
    'packages/sandbox': {
      entry: [TESTS, 'src/{guest,developer}/main.ts', 'src/runners/worker-main.ts'],
      // build/assets.ts bundles these by name.
      ignoreDependencies: [
        ...PORTABLE_LIBRARIES,
        ...NODE_LIBRARIES,
        '@ungap/structured-clone',
        'buffer',
        'core-js-pure',
      ],
    },
    // These workspaces require Bruno packages by computed paths, which knip cannot resolve.
    'tools/bench': {
      entry: ['{floors,probes,scripts}/*.{js,ts}'],
      // The k6 binary provides the `k6/` modules.
      ignoreDependencies: ['@usebruno/cli', 'k6'],
    },
    'tools/parity': { entry: [TESTS], ignoreDependencies: ['@usebruno/js'] },
  },
} satisfies KnipConfig;
