import type { KennelWarning } from '@kennel/bruno-core';

/** Identifies a login in the token store. No field is a token. */
export interface LoginIdentity {
  /** A hash of every setting that the tokens are bound to. */
  id: string;
  /** The root of the collection. */
  collection: string;
  credentialsId: string;
  /** The token URL, or the authorization URL of the implicit grant, without its query. */
  endpoint: string;
  clientId: string;
  scope: string;
}

/** One set of OAuth 2 settings for which a user signs in with a browser. */
export interface Login extends LoginIdentity {
  warnings: KennelWarning[];
  /** Whether the callback URL of the settings is on loopback, so that a browser flow needs no pasted URL. */
  hasLoopbackCallback: boolean;
  /** Starts the authorization code or implicit flow. `callbackUrl` overrides that of the settings. */
  startBrowserFlow(options?: FlowOptions & { callbackUrl?: string }): Promise<PendingLogin>;
  /** Starts the device flow (RFC 8628). `deviceUrl` is the device authorization endpoint. */
  startDeviceFlow(deviceUrl: string, options?: FlowOptions): Promise<PendingLogin>;
}

export interface FlowOptions {
  /** Cancels the flow, and closes its listener. */
  signal?: AbortSignal;
}

export interface PendingLogin {
  /** The HTTP or HTTPS URL for the user to open. */
  url: string;
  /** Equals `url` unless that contains a secret, in which case it is a loopback URL that redirects there, or undefined. */
  publicUrl: string | undefined;
  /** For the device flow: the code that the user enters or confirms. */
  userCode?: string;
  /** For a browser flow. Unless `isListening` is true, the flow needs the browser's final URL through `submitUrl`. */
  callback?: { url: string; isListening: boolean; submitUrl(finalUrl: string): void };
  /** Resolves after the tokens are stored. */
  completion: Promise<void>;
}
