import type { Exchange } from '@kennel/bruno-engine';
import {
  isJsonMediaType,
  matchMediaType,
  type OpenApiDocument,
  type Operation,
  type OperationResponse,
} from '@kennel/bruno-openapi';
import { checkBody } from './check-body.ts';
import type { Mismatch } from './mismatch.ts';

const BODILESS_STATUSES = new Set([204, 205, 304]);

export function checkStatus({ responses, pointer }: Operation, status: number): Mismatch[] {
  // OpenAPI 3.1 lets an operation omit `responses`.
  if (responses.length === 0) return [];
  const expected = responses.map((response) => response.status);
  const message = `expected the status ${expected.join(' or ')}, got ${status}`;
  const definitionPointer = `${pointer}/responses`;
  return [
    { rule: 'status', pointer: '', message, definitionPointer, causeDetail: `${status}`, expected, actual: status },
  ];
}

export function checkResponse(document: OpenApiDocument, response: OperationResponse, exchange: Exchange): Mismatch[] {
  return [...checkHeaders(response, exchange), ...checkContent(document, response, exchange)];
}

function checkHeaders(response: OperationResponse, { headers }: Exchange): Mismatch[] {
  return response.headers
    .filter(({ name, required }) => required && !Object.hasOwn(headers, name.toLowerCase()))
    .map(({ name, pointer }) => ({
      rule: 'header',
      pointer: name,
      message: 'a required header is missing',
      definitionPointer: pointer,
      expected: name,
    }));
}

/** Accepts any body if `response` defines no content, because documents often omit error body schemas. */
function checkContent(document: OpenApiDocument, response: OperationResponse, exchange: Exchange): Mismatch[] {
  const { content } = response;
  const { method, status, headers, body } = exchange;
  if (content.length === 0 || method === 'HEAD' || BODILESS_STATUSES.has(status)) return [];
  if (body === '' && content.some(({ schema }) => schema === undefined)) return [];

  const contentType = String(headers['content-type'] ?? '');
  const media = matchMediaType(content, contentType);
  if (!media) {
    const expected = content.map(({ mediaType }) => mediaType);
    const message = `expected the content type ${expected.join(' or ')}`;
    const definitionPointer = `${response.pointer}/content`;
    return [{ rule: 'content-type', pointer: '', message, definitionPointer, expected, actual: contentType }];
  }
  return isJsonMediaType(contentType) ? checkBody(document, media, body) : [];
}
