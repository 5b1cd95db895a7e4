import { isRecord, KennelError } from '@kennel/bruno-core';
import { findMediaType, type InheritedRequest, type InterpolatedRequest, type Message } from '../shared/request.ts';
import { escapeTemplates } from '../templates/escapes.ts';
import { mapStrings } from '../templates/expand.ts';
import type { RequestVariables } from '../variables/request-variables.ts';
import {
  createArgumentError,
  createHeaderEncoder,
  type Encode,
  encodeForJson,
  encodeForOrigin,
  encodeForQueryLanguage,
  encodeForUrl,
  encodeForXml,
  encodeVerbatim,
} from './encode.ts';
import { findUnresolvedVariables, listPathParamNames } from './templates.ts';
import { ArgumentTokens } from './tokens.ts';

const ORIGIN_PREFIX = /^([\w+]*:\/\/)?[^/?#]*$/;
/** A URL parser removes these segments, in any encoding. */
const DOT_SEGMENT = /^(\.|%2e){0,2}$/i;

export type InterpolateRequest = (request: InheritedRequest) => InterpolatedRequest;

/** Each argument first expands to a token. When the surrounding text is final, the encoded value replaces the token. */
export function interpolateWithArguments(
  request: InheritedRequest,
  variables: RequestVariables,
  boundValues: Map<string, string>,
  interpolateRequest: InterpolateRequest,
): InterpolatedRequest {
  requireValues(request, variables);
  const tokens = new ArgumentTokens(variables, boundValues);
  const url = tokens.replaceTokens(tokens.expandTemplate(request.url), (value, prefix) =>
    ORIGIN_PREFIX.test(prefix) ? encodeForOrigin(value, prefix) : tokens.createToken(value),
  );
  const pathParams = request.pathParams.map((param) => ({
    ...param,
    value: mapStrings(param.value, (text) => escapeTemplates(tokens.expandTemplate(text))),
  }));
  const substituteHeader = <Value>(header: [string, Value]): [string, Value] =>
    tokens.substituteArguments(header, createHeaderEncoder(header[0]));
  const headers = Object.fromEntries(Object.entries(request.headers).map(substituteHeader));
  const earlierValues = new Map([...request.earlierValues].map(substituteHeader));
  const substituted = { ...request, url: escapeTemplates(url), pathParams, headers, earlierValues };

  const interpolated = interpolateRequest({ ...substituted, body: substituteBody(substituted, tokens) });
  return { ...interpolated, url: substituteUrl(interpolated.url, tokens) };
}

function requireValues(request: InheritedRequest, { scopes, group }: RequestVariables): void {
  const empty = listPathParamNames(request.url).find(
    (name) => !request.pathParams.some((param) => param.name === name && String(param.value ?? '').trim()),
  );
  if (empty) throw createArgumentError(`"params.${empty}" is required.`);

  const missing = group.environment.name === undefined ? findUnresolvedVariables(request, scopes) : [];
  if (missing.length === 0) return;
  throw new KennelError('E_ENV_REQUIRED', `No environment is chosen, and there is no value for ${missing.join(', ')}`, {
    remedy: 'Give them in vars, first run the request that sets them, or start Kennel with --env.',
  });
}

function substituteBody(request: InheritedRequest, tokens: ArgumentTokens): unknown {
  const { body, bodyMode } = request;
  const isJson = findMediaType(request.headers).includes('json');
  if (bodyMode === 'graphql' && isRecord(body)) {
    const variables = tokens.substituteArguments(
      body.variables,
      typeof body.variables === 'string' ? encodeForJson : encodeVerbatim,
      true,
    );
    return { ...body, query: tokens.substituteArguments(body.query, encodeForQueryLanguage, true), variables };
  }
  if ((bodyMode === 'grpc' || bodyMode === 'ws') && Array.isArray(body)) {
    return body.map((message) => {
      const encode = selectMessageEncoder(message);
      return { ...message, content: tokens.substituteArguments(message.content, encode, encode === encodeForJson) };
    });
  }
  if (typeof body === 'string') return tokens.substituteArguments(body, selectBodyEncoder(request), isJson);
  return isJson ? tokens.substituteArguments(body, encodeVerbatim) : body;
}

function substituteUrl(url: string, tokens: ArgumentTokens): string {
  return url.replace(/^([^?#]*)(.*)$/s, (_, path: string, query: string) => {
    const segments = path.split('/').map((segment) => {
      const substituted = tokens.replaceTokens(segment, encodeForUrl);
      if (substituted === segment || !DOT_SEGMENT.test(substituted)) return substituted;
      throw createArgumentError(`An argument in the path of a URL cannot be "${substituted}".`);
    });
    return segments.join('/') + tokens.replaceTokens(query, encodeForUrl);
  });
}

function selectBodyEncoder({ headers, bodyMode }: InheritedRequest): Encode {
  const mediaType = findMediaType(headers);
  if (mediaType.includes('json') || bodyMode === 'json') return encodeForJson;
  if (mediaType.includes('xml') || bodyMode === 'xml') return encodeForXml;
  if (/graphql|sparql/.test(mediaType)) return encodeForQueryLanguage;
  return mediaType === 'application/x-www-form-urlencoded' ? encodeForUrl : encodeVerbatim;
}

/** A WebSocket message often contains JSON although its `type` is `text`. */
function selectMessageEncoder({ type = 'json', content }: Message): Encode {
  if (type === 'json' || /^\s*(\[|\{(?!\{))/.test(content)) return encodeForJson;
  return type === 'xml' ? encodeForXml : encodeVerbatim;
}
