import type { Body, MultipartEntry } from '../../model/index.ts';
import { blankJsonComments } from '../../source/json-text.ts';

export const FORM_TYPE = 'application/x-www-form-urlencoded';
const FORM_SYNTAX = /^[^=&\s{["]+=[^&\n]*(&[^=&\s]+=[^&\n]*)*$/;

export type AddNote = (message: string) => void;

export const FILE_NOTE = "A file is referred to, not copied. Its path is relative to the collection's root.";

export function createFileBody(filePath: string, contentType: string): Body {
  return { mode: 'file', file: [{ filePath, contentType, selected: true }] };
}

export async function createDataBody(data: string, contentType: string, addNote: AddNote): Promise<Body> {
  if (contentType.startsWith(FORM_TYPE) && FORM_SYNTAX.test(data)) {
    const formUrlEncoded = Array.from(new URLSearchParams(data), ([name, value]) => ({ name, value, enabled: true }));
    return { mode: 'formUrlEncoded', formUrlEncoded };
  }
  // A browser exports a form as its raw body, without the content of its files.
  const form = contentType.startsWith('multipart/form-data') && (await parseMultipartBody(data, contentType));
  if (form) return { mode: 'multipartForm', multipartForm: form };
  if (!contentType.includes('json'))
    return contentType.includes('xml') ? { mode: 'xml', xml: data } : { mode: 'text', text: data };
  checkJsonBody(data, addNote);
  return { mode: 'json', json: data };
}

/** Adds a note if `json` is malformed after its variables are interpolated and its comments are removed. */
export function checkJsonBody(json: string, addNote: AddNote): void {
  try {
    blankJsonComments(json.replace(/\{\{[^{}]+\}\}/g, '0'));
  } catch {
    addNote('The body is not valid JSON, so Bruno will send it as one quoted string.');
  }
}

async function parseMultipartBody(data: string, contentType: string): Promise<MultipartEntry[] | undefined> {
  try {
    const form = await new Response(data, { headers: { 'content-type': contentType } }).formData();
    return Array.from(form, ([name, value]) =>
      typeof value === 'string'
        ? { name, value, type: 'text', enabled: true }
        : { name, value: [value.name], type: 'file', contentType: value.type, enabled: true },
    );
  } catch {
    return undefined;
  }
}
