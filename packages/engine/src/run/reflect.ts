import { connectGrpc, fetchReflectedMethods, type GrpcMethod } from '@kennel/bruno-transports/grpc';
import { HeaderMap } from '../http/header-map.ts';
import { moveUrlCredentials } from '../http/hop.ts';
import { buildCallUrl } from '../protocols/grpc/grpc.ts';
import type { RunnerServices } from './context.ts';
import { type DownloadOptions, requestApproval, resolveConnectionSettings } from './standalone-request.ts';

/** Queries the reflection service at `address` under the runner's policy, proxy and TLS settings. */
export async function fetchGrpcMethods(
  services: RunnerServices,
  address: string,
  { approve, signal }: DownloadOptions,
): Promise<GrpcMethod[]> {
  const request = {
    method: 'POST',
    url: buildCallUrl(address, ''),
    headers: new HeaderMap([['User-Agent', 'kennel']]),
  };
  moveUrlCredentials(request);
  const { url, headers } = request;
  await requestApproval(services, url, approve);
  const settings = await resolveConnectionSettings(services, url);
  const { maxResponseBytes } = services.policy;
  const channel = await connectGrpc(services.guard, {
    url,
    headers: headers.toList(),
    ...settings,
    maxResponseBytes,
    signal,
  });
  try {
    return await fetchReflectedMethods(channel, '', settings.timeoutMs);
  } finally {
    channel.close();
  }
}
