import { isRecord } from '@kennel/bruno-core';
import {
  flattenSchema,
  isJsonMediaType,
  type MediaType,
  type OpenApiDocument,
  type Schema,
  serializeParameter,
} from '@kennel/bruno-openapi';
import type { Body, Entry, MultipartEntry } from '../../model/index.ts';
import { type AddNote, escapeTemplates, formatLine, renderPlainText, renderReferences } from './templates.ts';
import { formatXml } from './xml.ts';

const FILE_NOTE = 'The request uploads a file. Select one.';
/** The Content-Type that Bruno sends for each body mode. */
const DEFAULT_TYPES = { json: 'application/json', xml: 'application/xml', text: 'text/plain' };

/** Returns the body, and its content type if it requires an explicit `Content-Type` header. */
export function convertBody(
  document: OpenApiDocument,
  { media, value }: { media: MediaType; value: unknown },
  addNote: AddNote,
): { body: Body; contentType?: string } {
  const mediaType = formatLine(media.mediaType);
  const isRange = mediaType.includes('*');
  const schema = media.schema ?? true;
  const createTextBody = (mode: keyof typeof DEFAULT_TYPES, text: string) => ({
    body: { mode, [mode]: text },
    contentType: isRange || mediaType === DEFAULT_TYPES[mode] ? undefined : mediaType,
  });

  if (/^application\/x-www-form-urlencoded/i.test(mediaType)) {
    return { body: { mode: 'formUrlEncoded', formUrlEncoded: convertUrlEncodedBody(media, value, addNote) } };
  }
  if (/^multipart\//i.test(mediaType)) {
    return { body: { mode: 'multipartForm', multipartForm: convertMultipartBody(document, media, value, addNote) } };
  }
  const isText = /^text\/|[/+](xml|ya?ml|graphql|sparql-query)\b/i.test(mediaType);
  if (isJsonMediaType(mediaType) || (isRange && typeof value === 'object'))
    return createTextBody('json', formatJson(value, 2));
  if (!isText && (isBinarySchema(document, schema) || media.schema === undefined)) {
    addNote(FILE_NOTE);
    const contentType = isRange ? 'application/octet-stream' : renderPlainText(mediaType, addNote);
    return { body: { mode: 'file', file: [{ filePath: '', contentType, selected: true }] } };
  }
  if (/[/+]xml\b/i.test(mediaType)) {
    const xml = typeof value === 'string' ? value.replace(/\r\n?/g, '\n') : formatXml(document, schema, value);
    return createTextBody('xml', renderReferences(escapeTemplates(xml.trim().toWellFormed(), '&#123;')));
  }
  return createTextBody('text', typeof value === 'string' ? renderPlainText(value, addNote).trim() : formatJson(value));
}

function formatJson(value: unknown, indent?: number): string {
  return renderReferences(escapeTemplates(JSON.stringify(value, null, indent), '\\u007b'));
}

function isBinarySchema(document: OpenApiDocument, schema: Schema): boolean {
  const { format, contentMediaType, contentEncoding } = flattenSchema(document, schema);
  return format === 'binary' || (contentMediaType !== undefined && contentEncoding === undefined);
}

function convertUrlEncodedBody(media: MediaType, value: unknown, addNote: AddNote): Entry[] {
  return Object.entries(isRecord(value) ? value : {}).flatMap(([name, field]) => {
    const { style = 'form', explode = true, contentType: mediaType } = media.encoding.get(name) ?? {};
    return serializeParameter({ name, in: 'query', style, explode, mediaType }, field, { encode: (text) => text }).map(
      (pair) => ({
        name: formatFieldName(pair.name, addNote),
        value: renderPlainText(pair.value, addNote),
        enabled: true,
      }),
    );
  });
}

function convertMultipartBody(
  document: OpenApiDocument,
  media: MediaType,
  value: unknown,
  addNote: AddNote,
): MultipartEntry[] {
  const { properties, required } = flattenSchema(document, media.schema ?? true, { value, direction: 'request' });
  return Object.entries(isRecord(value) ? value : {}).flatMap(([key, field]): MultipartEntry[] => {
    const name = formatFieldName(key, addNote);
    const schema = (Object.hasOwn(properties, key) && properties[key]) || true;
    // A media type list or wildcard range is not a valid `Content-Type` value.
    const declaredType = /^[\w.+-]+\/[\w.+-]+$/.exec(media.encoding.get(key)?.contentType ?? '')?.[0];
    if (isBinarySchema(document, Array.isArray(field) ? (flattenSchema(document, schema).items ?? true) : schema)) {
      if (required.includes(key)) addNote(FILE_NOTE);
      return [{ name, type: 'file', value: [], contentType: declaredType ?? '', enabled: false }];
    }
    return [field].flat().map((item) => {
      const isJson = typeof item === 'object' && item !== null;
      // Bruno reads `@file(path)` in a .bru file as an upload.
      const text = isJson ? formatJson(item) : renderPlainText(String(item ?? ''), addNote).replace(/^@(?=file\()/, '');
      return {
        name,
        type: 'text',
        value: text,
        contentType: declaredType ?? (isJson ? 'application/json' : ''),
        enabled: true,
      };
    });
  });
}

function formatFieldName(name: string, addNote: AddNote): string {
  return renderPlainText(formatLine(name), addNote);
}
