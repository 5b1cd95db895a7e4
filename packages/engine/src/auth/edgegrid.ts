import { createHash, createHmac, randomUUID } from 'node:crypto';
import type { EdgeGridAuth } from '@kennel/bruno-format';
import {
  canonicalizeHeaders,
  hasExplicitScheme,
  MAX_BODY_SIZE_DEFAULT,
  makeEdgeGridTimestamp,
} from '@usebruno/common/utils';
import type { Hop } from '../http/hop.ts';
import { parseUrl } from '../http/url.ts';
import type { AuthScheme } from './scheme.ts';
import { copyWithHeaders, readBodyBytes, requireSetting } from './signing.ts';

/** Akamai's EG1-HMAC-SHA256. */
export const createEdgeGridAuthorizer: AuthScheme<EdgeGridAuth> = (config) => ({
  interceptHop: async (hop, send) =>
    send(copyWithHeaders(hop, { Authorization: await buildAuthorization(config, hop) })),
});

async function buildAuthorization(config: EdgeGridAuth, hop: Hop): Promise<string> {
  const accessToken = requireSetting(config.accessToken, 'EdgeGrid', 'an access token');
  const clientToken = requireSetting(config.clientToken, 'EdgeGrid', 'a client token');
  const clientSecret = requireSetting(config.clientSecret, 'EdgeGrid', 'a client secret');
  const timestamp = config.timestamp?.trim() || makeEdgeGridTimestamp();
  const nonce = config.nonce?.trim() || randomUUID();
  const unsigned = `EG1-HMAC-SHA256 client_token=${clientToken};access_token=${accessToken};timestamp=${timestamp};nonce=${nonce};`;

  const origin = resolveSignedOrigin(config.baseURL?.trim(), hop.url);
  const signed = [
    hop.method,
    origin.protocol.slice(0, -1),
    origin.host,
    hop.url.pathname + hop.url.search,
    canonicalizeHeaders(config.headersToSign, hop.headers.toObject()),
    await hashContent(hop, Number(config.maxBodySize) || MAX_BODY_SIZE_DEFAULT),
    unsigned,
  ];
  return `${unsigned}signature=${computeHmac(computeHmac(clientSecret, timestamp), signed.join('\t'))}`;
}

/** If `base` is set, the signature covers its origin, because `url` may be that of a gateway. */
function resolveSignedOrigin(base: string | undefined, url: URL): URL {
  if (!base) return url;
  return parseUrl(hasExplicitScheme(base) ? base : `${url.protocol}//${base}`);
}

async function hashContent(hop: Hop, maxBytes: number): Promise<string> {
  if (hop.method !== 'POST' || !hop.body?.length) return '';
  return createHash('sha256')
    .update((await readBodyBytes(hop)).subarray(0, maxBytes))
    .digest('base64');
}

function computeHmac(key: string, text: string): string {
  return createHmac('sha256', key).update(text).digest('base64');
}
