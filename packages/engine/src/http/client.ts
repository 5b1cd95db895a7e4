import { KennelError } from '@kennel/bruno-core';
import {
  type AddressClass,
  encodeHeaderValue,
  type HeaderList,
  type HttpRequest,
  type HttpResponse,
  type HttpTransport,
  type SendRequest,
} from '@kennel/bruno-transports';
import type { CallOptions, Policy, RunnerOptions } from '../options.ts';
import type { SecretConfinement } from '../secrets/confinement.ts';
import { containsCredential } from '../secrets/credentials.ts';
import { registerHeaders } from '../secrets/headers.ts';
import type { Session } from '../session/session.ts';
import { selectTimeout } from '../shared/timeouts.ts';
import { mergeCookieHeader } from './cookie-header.ts';
import type { Hop, InterceptHop, SendHop, WithDedicatedConnection } from './hop.ts';
import { followRedirects, type RawResponse, type RedirectRules } from './redirects.ts';
import { type RouteContext, type RouteSettings, resolveRoute } from './route.ts';
import type { SendLog } from './send-log.ts';

/** The settings that all requests of a run share. */
export interface HttpSettings extends RouteSettings, Pick<CallOptions, 'cookieJar' | 'signal'> {
  options: RouteSettings['options'] & Pick<RunnerOptions, 'timeoutMs'>;
  policy: RouteSettings['policy'] & Pick<Policy, 'defaultTimeoutMs' | 'inactivityTimeoutMs' | 'maxResponseBytes'>;
  transport: HttpTransport;
  confinement: SecretConfinement;
  dryRun?: boolean;
  sendLog?: SendLog;
}

interface HttpContext extends RouteContext {
  settings: HttpSettings;
  session: Pick<Session, 'cookies' | 'responseTemplates'>;
}

export interface SendOptions {
  redirects: RedirectRules;
  /** The request's own timeout. The runner's `timeoutMs` overrides it, and the policy supplies its default. */
  timeoutMs?: unknown;
  /** Whether a retry may repeat the request. Defaults to true for a safe HTTP method. */
  isSafe?: boolean;
}

export interface ExchangeOptions extends SendOptions {
  transmitHop: SendRequest;
  /** Applies only while the redirect chain stays on the first origin. */
  interceptHop?: InterceptHop;
  /** Receives the first hop with its cookies and signature, immediately before each time that it is sent. */
  onSend(hop: Hop): void;
}

/** Sends all HTTP traffic of one request: its redirect hops, token requests and script requests. */
export class HttpClient {
  readonly #context: HttpContext;

  constructor(context: HttpContext) {
    this.#context = context;
  }

  /** Sends a request of the collection, with cookies, authentication challenges and redirects. */
  sendWithSession(request: Hop, options: ExchangeOptions): Promise<RawResponse> {
    const { settings, session } = this.#context;
    return followRedirects(
      request,
      options.redirects,
      this.#containsSecret,
      async (hop, { isOnFirstOrigin, redirectedFrom }) => {
        const send: SendHop = (signed) => {
          if (hop === request) options.onSend(signed);
          return this.#sendHop(signed, options.transmitHop, options, redirectedFrom);
        };
        const withDedicatedConnection: WithDedicatedConnection = (callback) =>
          settings.transport.withDedicatedConnection((transport) =>
            callback((signed) => this.#sendHop(signed, transport, options, redirectedFrom)),
          );
        const hopWithCookies = this.copyWithCookies(hop);
        const response = await (isOnFirstOrigin && options.interceptHop
          ? options.interceptHop(hopWithCookies, send, withDedicatedConnection)
          : send(hopWithCookies));
        if (settings.cookieJar !== false)
          session.cookies.storeFromResponse(hop.url.href, response.headers['set-cookie']);
        return response;
      },
    );
  }

  /** Sends a token request or a script's request. It follows redirects, and neither sends nor stores cookies. */
  sendWithoutSession(request: Hop, options: SendOptions): Promise<RawResponse> {
    return followRedirects(request, options.redirects, this.#containsSecret, (hop, { redirectedFrom }) =>
      this.#sendHop(hop, this.#context.settings.transport.send, options, redirectedFrom),
    );
  }

  copyWithCookies(hop: Hop): Hop {
    const { settings, session, warnings } = this.#context;
    const headers = hop.headers.copy();
    const stored = settings.cookieJar === false ? [] : session.cookies.findCookies(hop.url.href, 'stored');
    if (stored.length) headers.set('Cookie', mergeCookieHeader(headers.get('cookie') ?? '', stored, warnings));
    return { ...hop, headers };
  }

  async #sendHop(
    hop: Hop,
    transport: SendRequest,
    { timeoutMs, isSafe }: SendOptions,
    redirectedFrom?: AddressClass,
  ): Promise<HttpResponse> {
    const { settings, session, warnings } = this.#context;
    const { masker, policy } = settings;
    const { method, url, body } = hop;
    if (settings.dryRun) throw new KennelError('DRY_RUN', `A dry run sends nothing, so ${url.origin} was not called`);

    const headers = hop.headers.toList();
    registerHeaders(masker, hop.headers.toObject());
    this.#reportUtf8Headers(headers);
    settings.confinement.checkDestination(url, () => [
      url.href,
      ...headers.flat(),
      hop.text ?? '',
      body instanceof Uint8Array ? Buffer.from(body).toString() : '',
    ]);

    const request: HttpRequest = {
      method,
      url,
      headers,
      body,
      omitConnection: hop.omitConnection,
      ...(await resolveRoute(url, this.#context)),
      redirectedFrom,
      timeoutMs: selectTimeout(settings.options.timeoutMs, timeoutMs, policy.defaultTimeoutMs),
      inactivityTimeoutMs: policy.inactivityTimeoutMs,
      onResend: () =>
        warnings.addWarning(
          'REQUEST_RESENT',
          `The ${method} request to ${url.origin} was sent twice: a reused connection closed before the response.`,
        ),
      maxResponseBytes: policy.maxResponseBytes,
      signal: settings.signal,
    };
    const response = await (settings.sendLog?.sendAndRecord(transport, request, isSafe) ?? transport(request));
    registerHeaders(masker, response.headers);
    session.responseTemplates.recordTemplates(`${response.statusText} ${Object.values(response.headers).join(' ')}`);
    return response;
  }

  #reportUtf8Headers(headers: HeaderList): void {
    const {
      settings: { masker },
      warnings,
    } = this.#context;
    for (const [name, value] of headers) {
      const encoded = encodeHeaderValue(value);
      if (encoded === value) continue;
      warnings.addBruDifference(`the header ${name} is sent in UTF-8, where bru drops its characters beyond Latin-1`);
      // A server that decodes the bytes as Latin-1 echoes a secret in the form `encoded`.
      if (masker.maskString(value) !== value) masker.addSecret(encoded);
    }
  }

  readonly #containsSecret = (text: string): boolean => containsCredential(this.#context.settings.masker, text);
}
