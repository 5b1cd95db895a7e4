import { readFileSync } from 'node:fs';
import type { ClientCertificate, Collection, ProxyConfig } from '@kennel/bruno-format';
import {
  bypassesProxy,
  type ConnectionOptions,
  createHostAllowList,
  getPort,
  isSecure,
  type ProxyOptions,
  type TlsOptions,
} from '@kennel/bruno-transports';
import type { Policy, RunnerOptions } from '../options.ts';
import type { FindFile } from '../policy/readable-files.ts';
import type { Masker } from '../secrets/masker.ts';
import type { WarningCollector } from '../shared/warnings.ts';
import type { Interpolator } from '../variables/request-variables.ts';
import type { SelectProxy } from './proxy-selector.ts';

export interface RouteSettings {
  config: Pick<Collection['config'], 'clientCertificates' | 'proxy'>;
  options: Pick<RunnerOptions, 'tls' | 'noProxy'>;
  /** Applies if the collection has no proxy of its own. */
  selectProxy: SelectProxy;
  policy: Pick<Policy, 'insecureHosts' | 'proxyHosts'>;
  findFile: FindFile;
  masker: Masker;
}

/** Certificate and proxy settings may contain templates, so a route depends on the request's variables. */
export interface RouteContext {
  settings: RouteSettings;
  variables: Interpolator;
  warnings: WarningCollector;
}

/** Returns the proxy and the TLS options for `url`. */
export async function resolveRoute(url: URL, context: RouteContext): Promise<ConnectionOptions> {
  const proxy = await resolveProxy(url, context);
  return { proxy, tls: isSecure(url) || proxy ? resolveTls(url, context) : undefined };
}

function isHostListed(hosts: readonly string[], url: URL): boolean {
  return hosts.length > 0 && createHostAllowList(hosts).has(url.hostname, getPort(url));
}

function resolveTls(url: URL, context: RouteContext): TlsOptions {
  const { options, policy, config } = context.settings;
  const { insecure, ca, onlyCa, clientCertificates = [] } = options.tls ?? {};
  const certificate = [...(config.clientCertificates?.certs ?? []), ...clientCertificates].find(
    ({ disabled, domain }) =>
      isSecure(url) && !disabled && domain && matchesDomain(context.variables.interpolate(domain), url),
  );
  return {
    verify: !insecure && !isHostListed(policy.insecureHosts, url),
    ca,
    onlyCa: ca !== undefined && onlyCa,
    ...(certificate && loadClientCertificate(certificate, context)),
  };
}

/** `domain` may have wildcards, a port and a path. A match must end at the end of the host or of a path segment. */
function matchesDomain(domain: string, url: URL): boolean {
  const pattern = domain
    .replace(/\/$/, '')
    .replace(/[^\w*]/g, '\\$&')
    .replaceAll('*', '[^/]*');
  const anchored = new RegExp(`^${pattern}([:/]|$)`, 'i');
  return anchored.test(url.host + url.pathname) || anchored.test(`${url.hostname}:${getPort(url)}${url.pathname}`);
}

function loadClientCertificate(
  certificate: ClientCertificate,
  { settings, variables, warnings }: RouteContext,
): TlsOptions {
  const readFile = (path = ''): Buffer => readFileSync(settings.findFile(variables.interpolate(path)).path);
  const passphrase = variables.interpolate(certificate.passphrase ?? '') || undefined;
  settings.masker.addSecret(passphrase);
  try {
    if (certificate.type === 'pfx') return { pfx: readFile(certificate.pfxFilePath), passphrase };
    return { cert: readFile(certificate.certFilePath), key: readFile(certificate.keyFilePath), passphrase };
  } catch (error) {
    // As in Bruno, the request continues, because the server may not require a certificate.
    warnings.addWarning(
      'CLIENT_CERTIFICATE_UNUSED',
      `The client certificate for ${certificate.domain} is not used. ${(error as Error).message}.`,
    );
    return {};
  }
}

async function resolveProxy(url: URL, context: RouteContext): Promise<ProxyOptions | undefined> {
  const { options, policy, config, selectProxy } = context.settings;
  const { disabled, inherit = true, config: server } = normalizeProxyConfig(config.proxy ?? {});
  if (options.noProxy || disabled) return undefined;

  if (!inherit && server) {
    if (bypassesProxy(url, server.bypassProxy ?? '')) return undefined;
    if (!policy.proxyHosts || isHostListed(policy.proxyHosts, url)) return interpolateProxy(server, context);
    context.warnings.addWarning(
      'PROXY_NOT_ALLOWED',
      `The collection's proxy is not used. To allow it, start the server with ${url.hostname} in BRUNO_PROXY_HOSTS.`,
    );
  }
  return selectProxy(url);
}

function interpolateProxy(
  server: NonNullable<ProxyConfig['config']>,
  { settings, variables }: RouteContext,
): ProxyOptions {
  const interpolateField = (value: unknown): string => variables.interpolate(String(value ?? ''));
  const { auth } = server;
  const hasAuth = auth?.username && !auth.disabled && auth.enabled !== false;
  const credentials = hasAuth
    ? { username: interpolateField(auth.username), password: interpolateField(auth.password) }
    : undefined;
  settings.masker.addSecret(credentials?.password);
  const port = interpolateField(server.port);
  const origin = `${interpolateField(server.protocol) || 'http'}://${interpolateField(server.hostname)}`;
  return { url: port ? `${origin}:${port}` : origin, ...credentials };
}

/** Converts the legacy `proxy` format, which has an `enabled` field, to the current format. */
function normalizeProxyConfig(proxy: ProxyConfig): ProxyConfig {
  if (!('enabled' in proxy)) return proxy;
  return { disabled: proxy.enabled === false, inherit: proxy.enabled !== true, config: proxy };
}
