import { createReadStream } from 'node:fs';
import type { FindFile } from '../policy/readable-files.ts';
import type { Hop } from './hop.ts';

export type Payload = Pick<Hop, 'body' | 'text' | 'isTextDescription'>;

export function createFilePayload(name: string, findFile: FindFile): Payload {
  const { path, size } = findFile(name);
  return {
    body: { length: size, open: () => createReadStream(path) },
    text: `(file ${name}, ${size} bytes)`,
    isTextDescription: true,
  };
}

export function createTextPayload(text: string): Payload {
  return text ? { body: Buffer.from(text), text } : {};
}
