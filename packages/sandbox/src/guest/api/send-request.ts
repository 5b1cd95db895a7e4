/** `bru.sendRequest` and `axios`. They implement axios's behaviour, and the host sends the request. */
import type { OutgoingRequest, OutgoingResponse } from '../../contract.ts';
import { isBytes } from '../../protocol/serialization.ts';
import { startAsyncCall } from '../runtime/async-calls.ts';
import { callHost, isSafeMode } from '../runtime/bridge.ts';
import { toBuffer } from '../runtime/library-loader.ts';
import { isObject, toPlainValue } from '../runtime/values.ts';
import { isSearchParams, needsSerialization, serializeBody, setContentType } from './body-objects.ts';
import type { Callback } from './callbacks.ts';

export type Config = Partial<OutgoingRequest> & { validateStatus?: ((status: number) => boolean) | null };
export type Response = OutgoingResponse & { config: OutgoingRequest };

function toRequest(config: Config): OutgoingRequest {
  const { url, method, baseURL, headers, params, data, auth, timeout, maxRedirects, responseType } = config;
  const request: OutgoingRequest = {
    ...toPlainValue({ method, baseURL, headers, params, auth, timeout, maxRedirects, responseType }),
    url: String(url ?? ''),
    data: isBytes(data) && !isSafeMode ? data : toPlainValue(data),
  };
  if (isSearchParams(params)) {
    request.url += `${request.url.includes('?') ? '&' : '?'}${params}`;
    request.params = undefined;
  }
  if (isSearchParams(data)) {
    request.data = String(data);
    if (!Object.keys(headers ?? {}).some((name) => name.toLowerCase() === 'content-type')) {
      request.headers = { ...request.headers, 'Content-Type': 'application/x-www-form-urlencoded;charset=utf-8' };
    }
  }
  return request;
}

async function serializeConfigBody(config: Config, body: object): Promise<Config> {
  const { bytes, contentType } = await serializeBody(body);
  const headers = { ...config.headers };
  if (contentType) setContentType(headers, contentType);
  return { ...config, headers, data: bytes };
}

function isAcceptedStatus({ validateStatus }: Config, status: number): boolean {
  if (validateStatus === null) return true;
  // Bruno's safe sandbox does not pass functions to the host, so it ignores a `validateStatus` function.
  return typeof validateStatus === 'function' && !isSafeMode ? validateStatus(status) : status >= 200 && status < 300;
}

export async function performRequest(input: Config): Promise<Response> {
  const request = toRequest(needsSerialization(input.data) ? await serializeConfigBody(input, input.data) : input);
  const config = { ...request, method: String(request.method ?? 'get').toLowerCase() };
  // Created before the `await`, so that the stack trace includes the script's line.
  const error = Object.assign(new Error(), { name: 'AxiosError', isAxiosError: true, config });
  const createAxiosError = (message: string, fields: object): Error =>
    Object.assign(
      Object.defineProperty(error, 'message', { value: message, enumerable: true, writable: true }),
      fields,
    );

  const startedAt = Date.now();
  const received = await startAsyncCall<OutgoingResponse>((id) => callHost('sendRequest', id, request)).catch(
    (cause) => {
      throw createAxiosError(cause.message, { code: cause.code });
    },
  );
  const { status, data } = received;
  // Bruno's safe mode joins the `set-cookie` array into one string.
  const cookies = isSafeMode ? received.headers['set-cookie'] : undefined;
  const response = {
    ...received,
    headers: cookies ? { ...received.headers, 'set-cookie': [cookies].flat().join(', ') } : received.headers,
    data: isBytes(data) ? toBuffer(data) : data,
    config,
    responseTime: Date.now() - startedAt,
  };
  if (isAcceptedStatus(input, status)) return response;
  const code = status >= 400 && status < 500 ? 'ERR_BAD_REQUEST' : 'ERR_BAD_RESPONSE';
  throw createAxiosError(`Request failed with status code ${status}`, { code, status, response });
}

export async function sendRequest(input: unknown, callback?: Callback): Promise<Response | undefined> {
  let response: Response;
  try {
    response = await performRequest(isObject(input) ? input : { url: input as string });
  } catch (error) {
    // Bruno's safe mode omits these two properties from the error, and scripts branch on them.
    if (isSafeMode) for (const name of ['response', 'isAxiosError']) Reflect.deleteProperty(error as Error, name);
    if (!callback) throw error;
    await callback(error, null);
    return undefined;
  }
  await callback?.(null, response);
  return response;
}
