import { KennelError } from '@kennel/bruno-core';
import type { AddressClass } from '@kennel/bruno-transports';
import { HeaderMap } from '../http/header-map.ts';
import { moveUrlCredentials } from '../http/hop.ts';
import { followRedirects } from '../http/redirects.ts';
import { parseUrl } from '../http/url.ts';
import type { RunnerServices } from './context.ts';
import { type DownloadOptions, requestApproval, resolveConnectionSettings } from './standalone-request.ts';

const MAX_REDIRECTS = 10;

export type { DownloadOptions };

/**
 * Returns the response body of a GET request to `url`, or of a POST request if `json` is set. Throws unless the status
 * is 2xx and the size at most `maxBytes`.
 */
export type Download = (url: string, maxBytes: number, json?: object) => Promise<Uint8Array>;

/**
 * Downloads the files of one document under the runner's policy, proxy and TLS settings. A reference counts as a
 * redirect, so a document from a public address cannot lead to a private one.
 */
export function createDownloader(services: RunnerServices, { approve, signal }: DownloadOptions): Download {
  const { policy } = services;
  let referrerClass: AddressClass | undefined;

  return async (location, maxBytes, json) => {
    const request = {
      method: json ? 'POST' : 'GET',
      url: parseUrl(location),
      headers: new HeaderMap([['User-Agent', 'kennel']]),
      body: json && Buffer.from(JSON.stringify(json)),
    };
    if (json) for (const name of ['Accept', 'Content-Type']) request.headers.set(name, 'application/json');
    moveUrlCredentials(request);
    await requestApproval(services, request.url, approve, referrerClass);
    const transport = await services.loadTransport({});

    const { response } = await followRedirects(
      request,
      { limit: MAX_REDIRECTS },
      () => false,
      async ({ method, url, headers, body }) => {
        const hopResponse = await transport.send({
          method,
          url,
          headers: headers.toList(),
          body,
          ...(await resolveConnectionSettings(services, url)),
          redirectedFrom: referrerClass,
          maxResponseBytes: Math.min(maxBytes, policy.maxResponseBytes ?? maxBytes),
          signal,
        });
        if (hopResponse.addressClass === 'public') referrerClass = 'public';
        return hopResponse;
      },
    );
    if (response.status >= 200 && response.status < 300) return response.body;
    const { origin, pathname } = request.url;
    throw new KennelError(
      'DOWNLOAD_FAILED',
      `${request.method} ${origin}${pathname} returned status ${response.status}.`,
    );
  };
}
