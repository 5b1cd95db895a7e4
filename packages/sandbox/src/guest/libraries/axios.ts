import { type Config, performRequest, type Response } from '../api/send-request.ts';
import { wrapExtension } from '../runtime/job.ts';
import { isObject } from '../runtime/values.ts';

type Send = (url?: string | Config, config?: Config) => Promise<Response>;

function mergeConfigs(defaults: Config, config: Config | undefined): Config {
  const { common, ...headers } = defaults.headers ?? {};
  const params = defaults.params ? { ...defaults.params, ...config?.params } : config?.params;
  return { ...defaults, ...config, params, headers: { ...(common as object), ...headers, ...config?.headers } };
}

export function createAxios(initial: Config = {}): Send {
  const defaults = { ...initial, headers: { common: {}, ...initial.headers } };
  const send: Send = (url, config) =>
    performRequest(mergeConfigs(defaults, isObject(url) ? url : { ...config, url: url as string }));
  const createBodilessMethod = (method: string) => (url: string, config?: Config) => send(url, { ...config, method });
  const createBodyMethod = (method: string) => (url: string, data?: unknown, config?: Config) =>
    send(url, { ...config, method, data });

  Object.defineProperty(send, 'defaults', { get: wrapExtension('axios.defaults', () => defaults) });
  return Object.assign(send, {
    get: createBodilessMethod('get'),
    delete: createBodilessMethod('delete'),
    post: createBodyMethod('post'),
    put: createBodyMethod('put'),
    patch: createBodyMethod('patch'),
    head: wrapExtension('axios.head', createBodilessMethod('head')),
    options: wrapExtension('axios.options', createBodilessMethod('options')),
    request: wrapExtension('axios.request', send),
    create: wrapExtension('axios.create', (config?: Config) => createAxios(mergeConfigs(defaults, config))),
    isAxiosError: wrapExtension(
      'axios.isAxiosError',
      (error: unknown) => isObject(error) && error.isAxiosError === true,
    ),
  });
}
