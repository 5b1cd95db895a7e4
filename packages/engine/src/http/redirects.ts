import { KennelError } from '@kennel/bruno-core';
import { isCredentialName } from '@kennel/bruno-format';
import { type AddressClass, type HttpResponse, isSecure } from '@kennel/bruno-transports';
import { type Hop, moveUrlCredentials } from './hop.ts';
import { parseUrl } from './url.ts';

const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export interface RedirectRules {
  limit: number;
  /** Whether the request set `limit`. If true, the redirect at the limit is returned; otherwise it is an error. */
  isExplicitLimit?: boolean;
  /** Returns whether to forward `Authorization` to another origin. It is never forwarded from https to http. */
  shouldForwardAuthorization?(): boolean;
  /** Whether a 307 forwards every header to another origin, except from https to http. */
  forwardsCredentialsOn307?: boolean;
  /** The name of a further header to treat as a credential. */
  apiKeyHeader?: string;
}

/** Tests a header's name or value. A header that contains a secret is not sent to another origin. */
type ContainsSecret = (text: string) => boolean;

interface RedirectHop {
  /** Whether every hop so far has been to the first origin. */
  isOnFirstOrigin: boolean;
  redirectedFrom?: AddressClass;
}

/** The last response of a redirect chain, with the `method` and `url` of its hop. The body is not decoded. */
export interface RawResponse {
  response: HttpResponse;
  method: string;
  url: URL;
  /** The status of the first hop. */
  firstStatus: number;
  redirects: number;
  /** The duration from the start of the first hop to the end of the last hop. */
  elapsedMs: number;
}

export async function followRedirects(
  first: Hop,
  rules: RedirectRules,
  containsSecret: ContainsSecret,
  send: (hop: Hop, redirect: RedirectHop) => Promise<HttpResponse>,
): Promise<RawResponse> {
  const startTime = performance.now();
  let hop = first;
  let redirect: RedirectHop = { isOnFirstOrigin: true };
  let firstStatus: number | undefined;
  for (let redirects = 0; ; redirects++) {
    const response = await send(hop, redirect);
    const { location } = response.headers;
    firstStatus ??= response.status;
    const rawResponse = {
      response,
      method: hop.method,
      url: hop.url,
      firstStatus,
      redirects,
      elapsedMs: performance.now() - startTime,
    };
    if (!REDIRECTS.has(response.status) || typeof location !== 'string' || !location) return rawResponse;
    if (redirects >= rules.limit) {
      if (rules.isExplicitLimit) return rawResponse;
      throw createLimitError(hop.url, response.status, rules.limit);
    }
    hop = createNextHop(hop, response.status, parseUrl(location, hop.url), rules, containsSecret);
    redirect = {
      isOnFirstOrigin: redirect.isOnFirstOrigin && hop.url.origin === first.url.origin,
      redirectedFrom: redirect.redirectedFrom === 'public' ? 'public' : response.addressClass,
    };
  }
}

function createLimitError({ origin, pathname }: URL, status: number, limit: number): KennelError {
  return new KennelError(
    'TOO_MANY_REDIRECTS',
    `${origin}${pathname} still answered ${status} after ${limit} redirects, the default limit`,
    {
      remedy: `Look for a redirect loop. To follow a longer chain, or to test the redirect itself, set maxRedirects to a number other than ${limit}.`,
    },
  );
}

function createNextHop(from: Hop, status: number, url: URL, rules: RedirectRules, containsSecret: ContainsSecret): Hop {
  const hop: Hop = { ...from, url, headers: from.headers.copy() };
  if (status <= 303 && from.method !== 'HEAD') {
    Object.assign(hop, { method: 'GET', body: undefined, text: undefined });
    hop.headers.delete('content-type');
    hop.headers.delete('content-length');
  }

  const isDowngrade = isSecure(from.url) && !isSecure(url);
  const isTrusted = status === 307 && rules.forwardsCredentialsOn307 && !isDowngrade;
  if (url.origin !== from.url.origin && !isTrusted) {
    for (const [originalName, value] of hop.headers.toList()) {
      const name = originalName.toLowerCase();
      if (name === 'authorization' && !isDowngrade && rules.shouldForwardAuthorization?.()) continue;
      const isCredential =
        isCredentialName(name) || name.startsWith('x-amz-') || name === rules.apiKeyHeader?.toLowerCase();
      if (isCredential || containsSecret(value) || containsSecret(originalName)) hop.headers.delete(name);
    }
  }
  moveUrlCredentials(hop);
  return hop;
}
