import {
  type AddressGuard,
  type ProxyOptions,
  proxyFromEnvironment,
  readSystemProxy,
  type SystemProxySettings,
} from '@kennel/bruno-transports';
import type { RunnerOptions } from '../options.ts';
import type { PacLoader } from './pac.ts';

/** Returns the proxy for `url` from the proxy variables and the operating system's settings. */
export type SelectProxy = (url: URL) => Promise<ProxyOptions | undefined>;

/**
 * Returns a factory of one selector for each run. A selector reads the operating system's settings on its first call,
 * so a long-lived runner follows a change of network.
 */
export function createProxySelectorFactory(options: RunnerOptions, guard: AddressGuard): () => SelectProxy {
  const { noProxy, proxyEnv = {}, systemEnv, tls } = options;
  let pacLoader: Promise<PacLoader> | undefined;

  async function loadSelector(): Promise<SelectProxy> {
    if (noProxy) return async () => undefined;
    const system: SystemProxySettings | undefined = systemEnv && (await readSystemProxy(systemEnv));
    if (!system?.pacUrl) return async (url) => proxyFromEnvironment(url, proxyEnv, system);
    pacLoader ??= import('./pac.ts').then(({ PacLoader }) => new PacLoader(guard, tls));
    return (await pacLoader).loadSelector(system.pacUrl);
  }

  return () => {
    let selector: Promise<SelectProxy> | undefined;
    return async (url) => {
      selector ??= loadSelector();
      return (await selector)(url);
    };
  };
}
