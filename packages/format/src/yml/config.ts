import type { ClientCertificate, CollectionConfig, ProxyConfig } from '../model/index.ts';
import { YamlNode } from './node.ts';

export function toConfig(document: YamlNode): CollectionConfig {
  const [info, settings, bruno] = [
    document.get('info'),
    document.get('config'),
    document.get('extensions').get('bruno'),
  ];
  const config: CollectionConfig = {
    opencollection: document.get('opencollection').getValueOrDefault('1.0.0'),
    name: info.get('name').toText('Untitled Collection'),
    type: 'collection',
    ignore: Array.isArray(bruno.get('ignore').raw) ? bruno.get('ignore').getValueOrDefault<string[]>([]) : [],
    proxy: toProxy(settings.get('proxy')),
  };
  const optional: CollectionConfig = {
    version: info.get('version').toText() || undefined,
    presets: toPresets(bruno.get('presets')),
    scripts: toScriptSettings(bruno.get('scripts')),
    openapi: toOpenApiSources(bruno.get('openapi')),
    protobuf: toProtobuf(settings.get('protobuf')),
    clientCertificates: toCertificates(settings.get('clientCertificates').listRows()),
  };
  return { ...config, ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value)) };
}

function toPresets(presets: YamlNode): CollectionConfig['presets'] {
  const [request, defaultEnvironment] = [
    presets.get('request'),
    presets.get('defaultEnvironment').getValueOrDefault(''),
  ];
  if (!request.raw && !defaultEnvironment) return undefined;
  return {
    requestType: request.get('type').getValueOrDefault(''),
    requestUrl: request.get('url').getValueOrDefault(''),
    ...(defaultEnvironment && { defaultEnvironment }),
  };
}

function toScriptSettings(scripts: YamlNode): CollectionConfig['scripts'] {
  const node = scripts.get('additionalContextRoots').listElements();
  const additionalContextRoots = node.flatMap(({ raw }) => (typeof raw === 'string' ? raw : []));
  const flow = scripts.get('flow').raw;
  const roots = additionalContextRoots.length > 0 ? { additionalContextRoots } : undefined;
  return flow === 'sandwich' || flow === 'sequential' ? { ...roots, flow } : roots;
}

function toOpenApiSources(list: YamlNode): CollectionConfig['openapi'] {
  const sources = list.listElements().flatMap((source) => {
    const { sourceUrl, groupBy, lastSyncDate, specHash, autoCheck } = source.getValueOrDefault<Record<string, unknown>>(
      {},
    );
    if (typeof sourceUrl !== 'string' || !sourceUrl) return [];
    return {
      sourceUrl,
      ...((groupBy === 'tags' || groupBy === 'path') && { groupBy }),
      ...(Boolean(lastSyncDate) && { lastSyncDate }),
      ...(Boolean(specHash) && { specHash }),
      autoCheck: autoCheck !== false,
      autoCheckInterval: source.get('autoCheckInterval').getValueOrDefault(5),
    };
  });
  return sources.length > 0 ? sources : undefined;
}

function toProtobuf(protobuf: YamlNode): CollectionConfig['protobuf'] {
  if (!protobuf.raw) return undefined;
  const [files, directories] = [
    protobuf.get('protoFiles').listRowsStrictly(),
    protobuf.get('importPaths').listRowsStrictly(),
  ];
  return {
    protoFiles: files.map((file) => ({ path: file.get('path').raw as string })),
    importPaths: directories.map((directory) => ({
      path: directory.get('path').raw as string,
      enabled: directory.isEnabled,
    })),
  };
}

/** Bruno ignores a proxy that lacks `inherit` or `config`. */
function toProxy(node: YamlNode): ProxyConfig {
  const { inherit, config } = node.getValueOrDefault<Record<string, unknown>>({});
  const isComplete = typeof inherit === 'boolean' && typeof config === 'object' && config !== null;
  const proxy = isComplete ? node : new YamlNode(undefined, node);
  const server = proxy.get('config');
  const auth = server.get('auth');
  return {
    inherit: isComplete ? inherit : true,
    ...toDisabledFlag(proxy),
    config: {
      protocol: server.get('protocol').getValueOrDefault('http'),
      hostname: server.get('hostname').getValueOrDefault(''),
      port: server.get('port').getValueOrDefault(''),
      auth: {
        username: auth.get('username').getValueOrDefault(''),
        password: auth.get('password').getValueOrDefault(''),
        ...toDisabledFlag(auth),
      },
      bypassProxy: server.get('bypassProxy').getValueOrDefault(''),
    },
  };
}

function toCertificates(rows: YamlNode[]): CollectionConfig['clientCertificates'] {
  return rows.length > 0 ? { certs: rows.flatMap(toCertificate) } : undefined;
}

function toCertificate(row: YamlNode): ClientCertificate | [] {
  const { type, domain, certificateFilePath, privateKeyFilePath, pkcs12FilePath } = row.getValueOrDefault<
    Record<string, string>
  >({});
  const common = { domain, passphrase: row.get('passphrase').getValueOrDefault(''), ...toDisabledFlag(row) };
  if (type === 'pem')
    return { ...common, type: 'cert', certFilePath: certificateFilePath, keyFilePath: privateKeyFilePath };
  return type === 'pkcs12' ? { ...common, type: 'pfx', pfxFilePath: pkcs12FilePath } : [];
}

function toDisabledFlag(value: YamlNode): { disabled?: true } {
  return value.isEnabled ? {} : { disabled: true };
}
