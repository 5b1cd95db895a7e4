import type { Readable } from 'node:stream';

export type AddressClass = 'public' | 'loopback' | 'private' | 'restricted';

export interface GuardOptions {
  /** Whether loopback and private addresses are allowed without an `allowedHosts` entry. Restricted ones never are. */
  allowPrivate: boolean;
  /** Host names, addresses and CIDR ranges, each name or address with an optional port. `localhost` covers loopback. */
  allowedHosts?: readonly string[];
  /** Allows one private host as `allowPrivate` would: never a restricted address, nor after a public redirect. */
  isApproved?(hostname: string, port: number): boolean;
  dnsTimeoutMs?: number;
  /** Replaces the system's resolver. */
  resolve?: (hostname: string) => Promise<string[]>;
}

/** A host and the pinned IP addresses that connections to it are restricted to. */
export interface PinnedHost {
  hostname: string;
  port: number;
  addresses: readonly string[];
  /** The address class: `public` if any pinned address is public. */
  addressClass: AddressClass;
}

export interface AddressGuard {
  /** Resolves the host and returns its allowed addresses. Rejects with `SSRF_BLOCKED` if there are none. */
  pinHost(hostname: string, port: number, redirectedFrom?: AddressClass): Promise<PinnedHost>;
  /** Like `pinHost` with `allowPrivate`, for a host in the operating system's settings. */
  pinSystemHost(hostname: string, port: number): Promise<PinnedHost>;
  /** For a host behind a proxy: every address must be allowed, but `hostname` need not resolve locally. */
  pinProxiedHost(hostname: string, port: number, redirectedFrom?: AddressClass): Promise<PinnedHost>;
}

export interface TlsOptions {
  /** Defaults to true. */
  verify?: boolean;
  /** PEM certificates to trust. */
  ca?: string;
  /** Trust only `ca`, without the default root certificates. */
  onlyCa?: boolean;
  cert?: Buffer;
  key?: Buffer;
  pfx?: Buffer;
  passphrase?: string;
}

export interface ProxyOptions {
  /** The proxy URL, with the scheme http, https, socks4 or socks5. */
  url: string;
  username?: string;
  password?: string;
  /** Whether the proxy's own address may be private, as for a proxy of the operating system. */
  allowPrivate?: boolean;
}

/** `open` is called for each attempt, so that the body can be resent after a redirect or an auth challenge. */
export interface StreamedBody {
  length: number;
  open(): Readable;
}

/** Connection settings that all protocols share. */
export interface ConnectionOptions {
  tls?: TlsOptions;
  proxy?: ProxyOptions;
  /**
   * The address class of the redirect source. A public address may not redirect to a private address outside
   * `allowedHosts`.
   */
  redirectedFrom?: AddressClass;
}

export type HeaderList = [name: string, value: string][];

export interface HttpRequest extends ConnectionOptions {
  method: string;
  url: URL;
  /**
   * Sent in this order and letter case. `Host`, `Content-Length` and `Connection` are added where absent.
   * A value loses its control characters. It is encoded in Latin-1 if possible, and in UTF-8 otherwise.
   */
  headers: HeaderList;
  /** Adds no `Connection` header. */
  omitConnection?: boolean;
  body?: Uint8Array | StreamedBody;
  /** The timeout for the entire request and response. */
  timeoutMs?: number;
  /** Without `timeoutMs`: the longest time with no byte sent or received. Defaults to 5 minutes; 0 disables it. */
  inactivityTimeoutMs?: number;
  /** Called before a GET, HEAD or OPTIONS is sent a second time, after a reused connection closed with no response. */
  onResend?(): void;
  /** The maximum size of the decompressed response body. Defaults to 256 MB. */
  maxResponseBytes?: number;
  /** Called with the response headers. Returning a watcher disables the timeouts, for an unbounded body. */
  createBodyWatcher?(headers: HttpResponse['headers']): BodyWatcher | undefined;
  signal?: AbortSignal;
}

export interface BodyWatcher {
  /** Receives each chunk before decompression. */
  onData(chunk: Buffer): void;
  /** Called when the connection fails. The response body contains the bytes received before the failure. */
  onError(error: Error): void;
  /** When it resolves, the response ends with the bytes received so far and the connection is closed. */
  stopped: Promise<unknown>;
}

export interface HttpResponse {
  status: number;
  statusText: string;
  /** Lower-case names, with repeats merged as Node's `http` does: only `set-cookie` is a list. */
  headers: Record<string, string | string[]>;
  /** The decompressed response body. */
  body: Buffer;
  addressClass: AddressClass;
  timings: { firstByteMs: number; totalMs: number };
}

/** Performs one exchange. The caller handles redirects, cookies and auth. */
export type SendRequest = (request: HttpRequest) => Promise<HttpResponse>;

export interface HttpTransport {
  /** The default headers of the emulated client. The caller adds them, and the request's headers override them. */
  defaultHeaders?: HeaderList;
  send: SendRequest;
  /** Runs exchanges over one dedicated connection, for connection-bound auth such as NTLM. */
  withDedicatedConnection<T>(use: (send: SendRequest) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}
