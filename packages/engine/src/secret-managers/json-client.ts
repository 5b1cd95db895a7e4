import { setTimeout as sleep } from 'node:timers/promises';
import { KennelError } from '@kennel/bruno-core';
import { type AddressClass, type HttpResponse, isSecure } from '@kennel/bruno-transports';
import { HeaderMap } from '../http/header-map.ts';
import type { Hop } from '../http/hop.ts';
import { followRedirects, type RedirectRules } from '../http/redirects.ts';
import type { ManagerContext } from './manager.ts';
import { parseSecretText } from './values.ts';

const MAX_REDIRECTS = 5;
const RETRY_DELAYS_MS = [250, 1_000];
const TRANSIENT_STATUSES = new Set([429, 502, 503, 504]);
const MAX_DETAIL_LENGTH = 300;

export type SendManagerHop = (hop: Hop, redirectedFrom?: AddressClass) => Promise<HttpResponse>;

/** Creates `requestJson`, which retries a transient status. `maskText` is applied to the server's error text. */
export function createJsonClient(
  sendHop: SendManagerHop,
  maskText: (text: string) => string,
  signal?: AbortSignal,
): ManagerContext['requestJson'] {
  return async (url, { method = 'GET', headers, body, forwardsCredentialsOn307 } = {}) => {
    const sendRequest = async (): Promise<HttpResponse> => {
      const headerMap = new HeaderMap(Object.entries({ 'User-Agent': 'kennel', ...headers }));
      const hop = { method, url, headers: headerMap, body: body === undefined ? undefined : Buffer.from(body) };
      return sendWithoutDowngrade(hop, { limit: MAX_REDIRECTS, forwardsCredentialsOn307 }, sendHop);
    };
    let response = await sendRequest();
    for (const delayMs of RETRY_DELAYS_MS) {
      if (!TRANSIENT_STATUSES.has(response.status)) break;
      await sleep(delayMs, undefined, { signal });
      response = await sendRequest();
    }

    const { status } = response;
    const parsed = parseSecretText(response.body.toString());
    if (status < 300 && typeof parsed === 'object') return parsed as never;
    const detail = status < 300 ? 'the body is not a JSON object' : maskText(findErrorText(Object(parsed)));
    const summary = detail.replace(/\s+/g, ' ').trim().slice(0, MAX_DETAIL_LENGTH);
    const message = `${url.host} returned status ${status}${summary && ` (${summary})`}`;
    throw new KennelError('SECRET_FETCH_FAILED', message, { remedy: selectRemedy(status) });
  };
}

/** Follows redirects, but rejects one from https to http, because both directions carry secrets in their bodies. */
async function sendWithoutDowngrade(first: Hop, rules: RedirectRules, sendHop: SendManagerHop): Promise<HttpResponse> {
  let previousUrl = first.url;
  const { response } = await followRedirects(
    first,
    rules,
    () => false,
    (hop, { redirectedFrom }) => {
      if (isSecure(previousUrl) && !isSecure(hop.url)) {
        throw new KennelError(
          'SECRET_FETCH_FAILED',
          `${previousUrl.origin} redirected to ${hop.url.origin}, which has no TLS`,
          {
            remedy: 'Configure the server to redirect to an https address.',
          },
        );
      }
      previousUrl = hop.url;
      return sendHop(hop, redirectedFrom);
    },
  );
  return response;
}

interface ErrorBody {
  errors?: unknown;
  error?: { message?: string };
  error_description?: string;
  message?: string;
  Message?: string;
  __type?: string;
}

/** Reads the error formats of Vault, OAuth 2, Azure, Google and AWS. */
function findErrorText({ errors, error, error_description, message, Message, __type }: ErrorBody): string {
  return String(errors ?? error_description ?? error?.message ?? message ?? Message ?? __type ?? error ?? '');
}

function selectRemedy(status: number): string {
  if (status === 401 || status === 403)
    return 'Check that the credentials in the secrets env file are current, and that they may read this secret.';
  if (status === 404) return 'Create the secret, or correct its reference in the environment.';
  return 'Check the reference in the environment, and the address and credentials in the secrets env file.';
}
