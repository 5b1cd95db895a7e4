import { toBool, toMaxRedirects } from '@usebruno/common/utils';
import type { RequestSettings } from '../model/index.ts';
import type { YamlNode } from './node.ts';

export function toGraphqlSettings(settings: YamlNode): RequestSettings | null {
  if (!settings.raw) return null;
  const timeout = settings.get('timeout');
  return {
    encodeUrl: toBool(settings.get('encodeUrl').raw, true),
    timeout: timeout.raw === 'inherit' ? 'inherit' : timeout.getNumberOrDefault(0),
    followRedirects: toBool(settings.get('followRedirects').raw, true),
    maxRedirects: toMaxRedirects(settings.get('maxRedirects').raw),
    forwardAuthorizationHeader: toBool(settings.get('forwardAuthorizationHeader').raw, true),
  };
}

export function toHttpSettings(settings: YamlNode): RequestSettings | null {
  const names = settings.get('omitHeaders').listElements();
  const omitHeaders = names.map(({ raw }) => (typeof raw === 'string' ? raw.trim() : '')).filter(Boolean);
  const common = toGraphqlSettings(settings);
  return omitHeaders.length > 0 ? { ...common, omitHeaders } : common;
}

export function toWebSocketSettings(settings: YamlNode): RequestSettings {
  return {
    timeout: settings.get('timeout').getNumberOrDefault(0),
    keepAliveInterval: settings.get('keepAliveInterval').getNumberOrDefault(0),
  };
}
