import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createReader, loadDocument } from '../src/index.ts';

export const createReference = (name) => ({ $ref: `#/components/schemas/${name}` });

export function loadObject(fields) {
  return loadDocument('openapi.json', { text: JSON.stringify({ openapi: '3.1.0', ...fields }, null, 2) });
}

export const loadSchemas = (schemas, openapi = '3.1.0') => loadObject({ openapi, components: { schemas } });

export function writeFiles(files) {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'kennel-openapi-')));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), text);
  }
  return directory;
}

export function loadDirectory(directory) {
  return loadDocument(join(directory, 'openapi.yaml'), { read: createReader({ directories: [directory] }) });
}
