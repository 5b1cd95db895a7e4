import type { Entry } from './entries.ts';

export type BodyMode =
  'none' | 'json' | 'text' | 'xml' | 'sparql' | 'graphql' | 'formUrlEncoded' | 'multipartForm' | 'file' | 'grpc' | 'ws';

export type MultipartEntry = { contentType?: string | null } & (
  | (Entry & { type: 'text' })
  | (Entry<string[]> & { type: 'file' })
);

export interface FileEntry {
  /** Undefined, like `selected`, if a `.bru` value is not `@file(...)`. */
  filePath?: string;
  contentType: string;
  selected?: boolean;
  description?: string;
}

export interface GrpcMessage {
  name: string;
  content: string;
}

export interface WebSocketMessage extends GrpcMessage {
  type?: string;
  selected?: boolean;
}

/** `mode` selects the body content to send. A file may also contain content for other modes, or none for `mode`. */
export interface Body {
  mode: BodyMode;
  json?: string | null;
  text?: string | null;
  xml?: string | null;
  sparql?: string | null;
  graphql?: { query?: string; variables?: string } | null;
  formUrlEncoded?: Entry[] | null;
  multipartForm?: MultipartEntry[] | null;
  file?: FileEntry[] | null;
  grpc?: GrpcMessage[];
  ws?: WebSocketMessage[];
}
