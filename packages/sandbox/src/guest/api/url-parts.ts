import type { ScriptRequest } from '../../contract.ts';
import { callHost } from '../runtime/bridge.ts';

/** Splits `url`, which may contain templates or lack a scheme. */
export function splitUrl(url: unknown): { host: string; path: string; query: string } {
  const text = typeof url === 'string' ? url : '';
  const parsed = text.includes('{{') ? undefined : callHost('splitUrl', text);
  if (parsed) return parsed;
  const [, authority = '', path = '', query = ''] =
    /^(?:[^/?#]*:\/\/)?([^/?#]*)([^?#]*)(?:\?([^#]*))?/.exec(text) ?? [];
  return { host: authority.slice(authority.lastIndexOf('@') + 1), path, query };
}

export function substitutePathParams(path: string, parameters: ScriptRequest['pathParams']): string {
  const substituteSegment = (segment: string): string => {
    const parameter = parameters.find(({ name }) => segment === `:${name}`);
    return parameter && parameter.enabled !== false && String(parameter.value ?? '').trim() ? parameter.value : segment;
  };
  return path.split('/').map(substituteSegment).join('/');
}
