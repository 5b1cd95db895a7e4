import type { AwsV4Auth } from '@kennel/bruno-format';
import aws4 from 'aws4';
import type { Hop } from '../http/hop.ts';
import { resolveAwsCredentials } from './aws-credentials.ts';
import type { AuthScheme } from './scheme.ts';
import { copyWithHeaders, FORM, readBodyBytes } from './signing.ts';

/** AWS Signature Version 4. The service and region default to those in the host name. */
export const createAwsV4Authorizer: AuthScheme<AwsV4Auth> = (config, context) => ({
  async interceptHop(hop, send) {
    const credentials = resolveAwsCredentials(config, context);
    if (!credentials) {
      context.warnings.addWarning(
        'AUTH_NOT_APPLIED',
        'The request is not signed: AWS auth has no access key or no secret key.',
      );
      return send(hop);
    }
    const request = {
      method: hop.method,
      host: hop.url.host,
      path: hop.url.pathname + hop.url.search,
      service: config.service || undefined,
      region: config.region || undefined,
      headers: selectSignedHeaders(hop),
      body: hop.body?.length ? await readBodyBytes(hop) : undefined,
    };
    const { headers = {} } = aws4.sign(request, credentials);
    // aws4 capitalizes the headers that it adds. The transport sets the same `Host` and `Content-Length`.
    const added = Object.entries(headers).filter(([name]) => /^(?:Authorization|Content-Type|X-Amz-.*)$/.test(name));
    return send(copyWithHeaders(hop, Object.fromEntries(added.map(([name, value]) => [name, String(value)]))));
  },
});

function selectSignedHeaders(hop: Hop): Record<string, string> {
  const byName = new Map<string, string>();
  for (const [originalName, value] of hop.headers.toList()) {
    const name = originalName.toLowerCase();
    byName.set(name, byName.has(name) ? `${byName.get(name)},${value}` : value);
  }
  // Bruno adds these default headers after signing, so they are excluded from the signature.
  byName.delete('accept-encoding');
  if (!hop.body?.length && byName.get('content-type') === FORM) byName.delete('content-type');
  return Object.fromEntries(byName);
}
