import type { Dialect, Example, RequestModel } from '../model/index.ts';
import { maskCredentials } from './mask.ts';
import { maskValues, type Secrets } from './secrets.ts';

/** The headers that describe the transfer, and not the decoded body that an example stores. */
const TRANSFER_HEADER = /^(connection|keep-alive|transfer-encoding|content-encoding|content-length|date)$/i;

export interface NewExample {
  name: string;
  /** The `response` of a result, which the engine has masked. */
  response: { status: number; statusText: string; headers: Record<string, string | string[]>; body?: string };
}

export interface ExampleSummary {
  name?: string;
  status?: number;
  bodyLength?: number;
}

export function summarizeExamples({ examples }: RequestModel): ExampleSummary[] {
  return examples.map(({ name, response }) => ({
    name,
    status: response?.status ?? undefined,
    bodyLength: response?.body?.content?.length,
  }));
}

/** As in the Bruno app, the example's request is a copy of `model.request`, with unexpanded templates. */
export function createExample(
  { name, response }: NewExample,
  model: RequestModel,
  dialect: Dialect,
  secrets: Secrets,
): Example {
  const { method, url, headers, params, body } = model.request;
  const activeBody = { mode: body.mode, ...(body.mode !== 'none' && { [body.mode]: body[body.mode] }) };
  const responseHeaders = Object.entries(response.headers)
    .filter(([name]) => !TRANSFER_HEADER.test(name))
    .flatMap(([name, values]) => [values].flat().map((value) => ({ name, value })));
  const contentType = responseHeaders.find(({ name }) => name.toLowerCase() === 'content-type')?.value ?? '';
  const type = /json|xml|html/i.exec(contentType)?.[0].toLowerCase() ?? 'text';
  const { body: text = '' } = response;
  // `'''` ends a `.bru` value. In JSON it occurs only in a string, where the escape is equivalent.
  const content = dialect === 'bru' && type === 'json' ? text.replaceAll("'''", '\\u0027'.repeat(3)) : text;
  return {
    type: 'http-request',
    name: name.trim(),
    request: { ...maskCredentials({ method, url, headers, params }, secrets), body: maskBody(activeBody, secrets) },
    response: maskValues(
      { status: response.status, statusText: response.statusText, headers: responseHeaders, body: { type, content } },
      secrets.values(),
    ) as Example['response'],
  };
}

/** `maskCredentials` scans text only under the key `content`. */
function maskBody(body: RequestModel['request']['body'], secrets: Secrets): RequestModel['request']['body'] {
  const entries = Object.entries(body).map(([key, content]) => [key, maskCredentials({ content }, secrets).content]);
  return Object.fromEntries(entries);
}
