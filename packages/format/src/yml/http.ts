import type { Example, RequestDetails } from '../model/index.ts';
import { toBody } from './body.ts';
import { readDescription, toHeaders, toParams } from './entries.ts';
import type { YamlNode } from './node.ts';

export function toHttpMessage(
  section: YamlNode,
  { method = 'GET', readBody = toBody } = {},
): Pick<RequestDetails, 'url' | 'method' | 'headers' | 'params' | 'body'> {
  return {
    url: section.get('url').toText(),
    method: section.get('method').toText(method),
    headers: toHeaders(section.get('headers')),
    params: toParams(section.get('params')),
    body: readBody(section.get('body')),
  };
}

export function toExample(example: YamlNode): Example {
  const [request, response] = [example.get('request'), example.get('response')];
  return {
    type: 'http-request',
    name: example.get('name').toText('Untitled Example'),
    ...readDescription(example),
    request: request.raw ? toHttpMessage(request) : null,
    response: response.raw ? toResponse(response) : null,
  };
}

function toResponse(response: YamlNode): Example['response'] {
  const body = response.get('body');
  return {
    status: response.has('status') ? Number(response.get('status').raw) : null,
    statusText: response.get('statusText').getValueOrDefault(null),
    headers: toHeaders(response.get('headers')),
    body: body.raw
      ? { type: body.get('type').getValueOrDefault('text'), content: body.get('data').getValueOrDefault('') }
      : null,
  };
}
