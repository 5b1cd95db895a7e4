import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps,tools}/*/test/**/*.test.ts'],
    // No test may read or write the user's token store.
    env: { XDG_STATE_HOME: join(tmpdir(), `kennel-test-state-${crypto.randomUUID()}`) },
    // More workers than cores, because many tests wait for child processes and timers.
    maxWorkers: '150%',
    // Tests spawn processes and servers, which are slow to start under CPU contention.
    testTimeout: 60_000,
    hookTimeout: 180_000,
  },
});
