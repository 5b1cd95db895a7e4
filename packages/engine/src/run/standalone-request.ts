import { type AddressClass, createHostAllowList, getPort, type HttpRequest } from '@kennel/bruno-transports';
import type { SelectProxy } from '../http/proxy-selector.ts';
import type { CallOptions } from '../options.ts';
import { createApproval } from '../policy/approvals.ts';
import type { RunnerServices } from './context.ts';

const DEFAULT_TIMEOUT_MS = 60_000;

export type DownloadOptions = Pick<CallOptions, 'approve' | 'signal'>;

/** Calls `approve` if the address guard blocks `url` and an approval can permit it. */
export async function requestApproval(
  { guard, approvals }: RunnerServices,
  url: URL,
  approve: DownloadOptions['approve'],
  referrerClass?: AddressClass,
): Promise<void> {
  if (!approve) return;
  const approval = createApproval('private', url);
  const error = await guard.pinHost(approval.host, approval.port, referrerClass).catch((thrown) => thrown);
  if (error.approvable) for (const granted of (await approve([approval])) ?? []) approvals.grantApproval(granted);
}

/** Returns the runner's proxy, TLS and timeout settings for a request to `url` that belongs to no collection. */
export async function resolveConnectionSettings(
  { options, policy, createProxySelector }: RunnerServices,
  url: URL,
  selectProxy: SelectProxy = createProxySelector(),
): Promise<Pick<HttpRequest, 'proxy' | 'tls'> & { timeoutMs: number }> {
  const { insecure, ca, onlyCa } = options.tls ?? {};
  const isInsecure = insecure || createHostAllowList(policy.insecureHosts).has(url.hostname, getPort(url));
  return {
    proxy: await selectProxy(url),
    tls: { verify: !isInsecure, ca, onlyCa },
    timeoutMs: options.timeoutMs || policy.defaultTimeoutMs || DEFAULT_TIMEOUT_MS,
  };
}
