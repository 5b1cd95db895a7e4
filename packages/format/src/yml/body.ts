import type { Body, FileEntry, GrpcMessage, MultipartEntry, WebSocketMessage } from '../model/index.ts';
import { readDescription, toEntry } from './entries.ts';
import type { YamlNode } from './node.ts';

export function toBody(body: YamlNode): Body {
  const type = body.get('type').raw;
  const data = body.get('data');
  switch (type) {
    case 'json':
    case 'text':
    case 'xml':
    case 'sparql':
      return { ...createEmptyBody(), mode: type, [type]: data.getValueOrDefault('') };
    case 'form-urlencoded':
      return {
        ...createEmptyBody(),
        mode: 'formUrlEncoded',
        formUrlEncoded: data.listRowsStrictly().map((row) => toEntry(row)),
      };
    case 'multipart-form':
      return {
        ...createEmptyBody(),
        mode: 'multipartForm',
        multipartForm: data.listRowsStrictly().map(toMultipartEntry),
      };
    case 'file':
      return { ...createEmptyBody(), mode: 'file', file: data.listRowsStrictly().map(toFileEntry) };
    default:
      return createEmptyBody();
  }
}

export function toGraphqlBody(body: YamlNode): Body {
  const graphql = {
    query: body.get('query').getValueOrDefault(''),
    variables: body.get('variables').getValueOrDefault(''),
  };
  return { ...createEmptyBody(), mode: 'graphql', graphql };
}

export function toGrpcMessages(message: YamlNode): GrpcMessage[] {
  if (typeof message.raw === 'string') return message.raw.trim() ? [{ name: '', content: message.raw }] : [];
  return message
    .listRows()
    .map((row, index) => ({ name: getMessageTitle(row, index), content: row.get('message').toText() }));
}

export function toWebSocketMessages(message: YamlNode): WebSocketMessage[] {
  if (!Array.isArray(message.raw)) {
    const frame = toFrame(message);
    return frame.content.trim() ? [{ name: '', ...frame }] : [];
  }
  return message.listRows().map((row, index) => ({
    name: getMessageTitle(row, index),
    ...toFrame(row.get('message')),
    selected: row.get('selected').getValueOrDefault<boolean>(false),
  }));
}

function createEmptyBody(): Body {
  const texts = { json: null, text: null, xml: null, sparql: null, graphql: null };
  return { mode: 'none', ...texts, formUrlEncoded: [], multipartForm: [], file: [] };
}

function toMultipartEntry(row: YamlNode): MultipartEntry {
  const part = { ...toEntry(row), contentType: row.get('contentType').getValueOrDefault<string, null>(null) };
  const type = row.get('type').raw as MultipartEntry['type'];
  return type === 'file'
    ? { ...part, type, value: row.get('value').getValueOrDefault<string[]>([]) }
    : { ...part, type };
}

function toFileEntry(row: YamlNode): FileEntry {
  return {
    filePath: row.get('filePath').getValueOrDefault(''),
    contentType: row.get('contentType').getValueOrDefault(''),
    selected: (row.get('selected').raw as boolean | undefined) ?? false,
    ...readDescription(row),
  };
}

function getMessageTitle(row: YamlNode, index: number): string {
  return row.get('title').getValueOrDefault(`message ${index + 1}`);
}

function toFrame(message: YamlNode): { type: string; content: string } {
  return { type: message.get('type').getValueOrDefault('text'), content: message.get('data').toText() };
}
