import type { RequestSettings } from '../../model/index.ts';
import type { Pair } from '../syntax/tree.ts';
import { toRecord } from './entries.ts';

export function readSettings(pairs: Pair[]): RequestSettings {
  const values = toRecord(pairs);
  const settings: RequestSettings = {
    encodeUrl: values.encodeUrl === 'true',
    timeout: values.timeout === 'inherit' ? 'inherit' : Number.parseInt(values.timeout ?? '', 10) || 0,
  };
  for (const name of ['followRedirects', 'forwardAuthorizationHeader'] as const) {
    if (values[name] !== undefined) settings[name] = values[name] === 'true';
  }

  const maxRedirects = Number(values.maxRedirects || Number.NaN);
  if (Number.isFinite(maxRedirects) && maxRedirects >= 0) settings.maxRedirects = Math.trunc(maxRedirects);
  const keepAliveInterval = Number(values.keepAliveInterval);
  if (keepAliveInterval) settings.keepAliveInterval = keepAliveInterval;
  if (Array.isArray(values.omitHeaders) && values.omitHeaders.length > 0) settings.omitHeaders = values.omitHeaders;
  return settings;
}
