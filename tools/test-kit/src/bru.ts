import { createRequire } from 'node:module';

/** The path of Bruno's command line. Only tools/parity depends on it, so that an install from git need not fetch it. */
export function resolveBruBin(): string {
  return createRequire(new URL('../../parity/', import.meta.url)).resolve('@usebruno/cli/bin/bru.js');
}
