import { createHash, randomBytes } from 'node:crypto';
import type { OAuth1Auth } from '@kennel/bruno-format';
import { getMediaType } from '@usebruno/common/utils';
import type { Hop } from '../http/hop.ts';
import { quoteString } from './challenges.ts';
import { createSigner, type Pair } from './oauth1-signature.ts';
import type { AuthScheme } from './scheme.ts';
import { FORM, percentEncode, readBodyBytes } from './signing.ts';

/** RFC 5849, with the body hash extension. As in Bruno, a redirect is not signed again. */
export const createOAuth1Authorizer: AuthScheme<OAuth1Auth> = (config, context) => ({
  async prepareRequest(request) {
    const signer = createSigner(config, context);
    const isForm = getMediaType(request.headers.get('content-type')) === FORM;
    const form = new URLSearchParams(isForm ? String(await readBodyBytes(request)) : '');
    const signsForm = config.placement === 'body' || (request.method !== 'GET' && request.method !== 'HEAD');

    const params = buildProtocolParams(config, signer.method);
    const others = parseQueryPairs(request.url);
    for (const [name, value] of signsForm ? form : []) {
      if (name.startsWith('oauth_')) params.set(name, value);
      else others.push([name, value]);
    }
    if (config.includeBodyHash && !isForm) {
      params.set(
        'oauth_body_hash',
        createHash(signer.hashName)
          .update(await readBodyBytes(request))
          .digest('base64'),
      );
    }
    params.set('oauth_signature', signer.signRequest(request, [...params, ...others]));

    if (config.placement === 'query') addToQuery(request.url, params);
    else if (config.placement === 'body') addToBody(request, params, isForm ? form : undefined);
    else request.headers.set('Authorization', buildAuthorization(params, config.realm));
  },
});

function buildProtocolParams(config: OAuth1Auth, method: string): Map<string, string> {
  const optional = {
    oauth_token: config.accessToken,
    oauth_callback: config.callbackUrl,
    oauth_verifier: config.verifier,
  };
  return new Map([
    ['oauth_consumer_key', config.consumerKey ?? ''],
    ['oauth_nonce', config.nonce || randomBytes(16).toString('hex')],
    ['oauth_signature_method', method],
    ['oauth_timestamp', config.timestamp || String(Math.floor(Date.now() / 1000))],
    ['oauth_version', config.version || '1.0'],
    ...Object.entries(optional).filter((pair): pair is Pair => Boolean(pair[1])),
  ]);
}

/** Bruno signs a `+` in the query as a plus, not as a space. */
function parseQueryPairs({ search }: URL): Pair[] {
  return [...new URLSearchParams(search.replaceAll('+', '%2B'))];
}

function buildAuthorization(params: Map<string, string>, realm: string | null): string {
  const sorted = [...params].sort(([a], [b]) => (a < b ? -1 : 1));
  const fields = sorted.map(([name, value]) => `${percentEncode(name)}="${percentEncode(value)}"`);
  return `OAuth ${[...(realm ? [`realm=${quoteString(realm)}`] : []), ...fields].join(', ')}`;
}

function addToQuery({ searchParams }: URL, params: Map<string, string>): void {
  for (const [name, value] of params) if (value) searchParams.set(name, value);
}

/** Adds `params` to the form body. Replaces a body that is not form-encoded. */
function addToBody(request: Hop, params: Map<string, string>, form: URLSearchParams | undefined): void {
  const fields = form ?? new URLSearchParams();
  for (const [name, value] of params) fields.set(name, value);
  if (!form) request.headers.set('Content-Type', FORM);
  request.text = fields.toString();
  request.body = Buffer.from(request.text);
}
