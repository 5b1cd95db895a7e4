import type { FindProxy } from './resolver.ts';

const DEFAULT_TIMEOUT_MS = 5_000;

/**
 * Evaluates the proxy auto-configuration script `source` in QuickJS, and returns its `FindProxyForURL`. `timeoutMs`
 * limits the evaluation and each call.
 */
export async function compilePacScript(source: string, timeoutMs: number = DEFAULT_TIMEOUT_MS): Promise<FindProxy> {
  return (await import('./resolver.ts')).createResolver(source, timeoutMs);
}
