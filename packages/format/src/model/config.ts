export interface ProxyServer {
  protocol?: string;
  hostname?: string;
  port?: number | string | null;
  auth?: { username?: string; password?: string; disabled?: boolean; enabled?: boolean };
  bypassProxy?: string;
}

/** The legacy `bruno.json` format has `enabled`, and the `ProxyServer` fields at the top level. */
export interface ProxyConfig extends ProxyServer {
  inherit?: boolean;
  disabled?: boolean;
  config?: ProxyServer;
  enabled?: boolean | 'global';
}

export interface ClientCertificate {
  domain?: string;
  type?: 'cert' | 'pfx';
  certFilePath?: string;
  keyFilePath?: string;
  pfxFilePath?: string;
  passphrase?: string;
  disabled?: boolean;
}

/** `bruno.json`, or the same settings from `opencollection.yml`. */
export interface CollectionConfig {
  name?: string;
  type?: string;
  version?: string;
  opencollection?: string;
  ignore?: string[];
  proxy?: ProxyConfig;
  clientCertificates?: { enabled?: boolean; certs?: ClientCertificate[] };
  scripts?: { flow?: 'sandwich' | 'sequential'; additionalContextRoots?: string[] };
  presets?: { requestType?: string; requestUrl?: string; defaultEnvironment?: string };
  protobuf?: { protoFiles?: { path: string }[]; importPaths?: { path: string; enabled?: boolean }[] };
  openapi?: Record<string, unknown>[];
}
