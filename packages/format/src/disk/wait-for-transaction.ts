import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { TRANSACTION_DIRECTORY } from './transaction-directory.ts';

/**
 * Waits for an active transaction under `root`, or recovers an interrupted transaction. Makes one system call if there
 * is no transaction.
 */
export async function waitForTransaction(root: string): Promise<void> {
  if (!existsSync(join(root, TRANSACTION_DIRECTORY))) return;
  const { runWithRecoveredRoots } = await import('./recovery.ts');
  await runWithRecoveredRoots([root], async () => {});
}
