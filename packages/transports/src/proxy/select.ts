import type { ProxyOptions } from '../common/types.ts';
import { getPort, isSecure } from '../common/url.ts';
import { matchesSystemEntry } from './system/bypass.ts';
import type { ProcessVariables, SystemProxySettings } from './system/settings.ts';

/**
 * Selects a proxy from `http_proxy`, `https_proxy`, `all_proxy` and `no_proxy`. Lower-case names take precedence.
 * Each variable that is not set defaults to its field in `system`.
 */
export function proxyFromEnvironment(
  url: URL,
  env: ProcessVariables,
  system: SystemProxySettings = {},
): ProxyOptions | undefined {
  const readVariable = (name: string): string | undefined => env[name] || env[name.toUpperCase()];
  const variableProxy = readVariable(isSecure(url) ? 'https_proxy' : 'http_proxy') || readVariable('all_proxy');
  const proxy = variableProxy || (isSecure(url) ? system.httpsProxy : system.httpProxy);
  if (!proxy) return undefined;
  const noProxy = readVariable('no_proxy');
  if (bypassesProxy(url, noProxy || system.bypassList)) return undefined;
  if (!noProxy && splitBypassList(system.bypassList).some((entry) => matchesSystemEntry(url, entry))) return undefined;
  return { url: proxy.includes('://') ? proxy : `http://${proxy}`, ...(!variableProxy && { allowPrivate: true }) };
}

/** Entries are split by commas, semicolons or spaces: `host`, `.suffix`, `*.suffix` or `*`, with an optional port. */
export function bypassesProxy(url: URL, bypassList: string | undefined): boolean {
  return splitBypassList(bypassList).some((entry) => {
    const [, host = entry, port] = /^(.+):(\d+)$/.exec(entry) ?? [];
    if (port && Number(port) !== getPort(url)) return false;
    return /^[.*]/.test(host) ? url.hostname.endsWith(host.replace(/^\*/, '')) : url.hostname === host;
  });
}

function splitBypassList(bypassList: string | undefined): string[] {
  return bypassList?.toLowerCase().match(/[^,;\s]+/g) ?? [];
}
