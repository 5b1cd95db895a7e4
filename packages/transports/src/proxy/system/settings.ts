export type ProcessVariables = Readonly<Record<string, string | undefined>>;

/** The proxy settings of the operating system. */
export interface SystemProxySettings {
  httpProxy?: string;
  httpsProxy?: string;
  /** Entries are separated by commas, semicolons or spaces. */
  bypassList?: string;
  /** The URL of a proxy auto-configuration file, which takes precedence over the other fields. */
  pacUrl?: string;
}

/** Converts `http_proxy` and its siblings, in any letter case. Returns undefined if they name no proxy. */
export function convertProxyVariables(entries: Iterable<[string, string]>): SystemProxySettings | undefined {
  const variables = new Map(Array.from(entries, ([name, value]) => [name.toLowerCase(), value]));
  const httpProxy = variables.get('http_proxy') || variables.get('all_proxy');
  const httpsProxy = variables.get('https_proxy') || variables.get('all_proxy');
  return httpProxy || httpsProxy ? { httpProxy, httpsProxy, bypassList: variables.get('no_proxy') } : undefined;
}
