import * as filestore from '@usebruno/filestore';
import { beforeAll, expect, vi } from 'vitest';
import { readers as bru } from '../../src/bru/readers.ts';
import type { Dialect } from '../../src/index.ts';
import { TextParseError } from '../../src/source/reader.ts';
import { readers as yml } from '../../src/yml/readers.ts';

export type Kind = 'item' | 'folder' | 'root' | 'environment';

export const REJECTED = 'rejected';

/** The members that Bruno's app adds in memory, and that no file stores. */
const IDS = ['uid', 'itemUid'];
const PLACEHOLDERS = ['fileContent', 'root', 'items', 'filename', 'pathname'];

const PARSERS = {
  item: filestore.parseRequest,
  folder: filestore.parseFolder,
  root: filestore.parseCollection,
  environment: filestore.parseEnvironment,
};

beforeAll(() => {
  // Bruno logs each error before it throws it.
  for (const method of ['log', 'warn', 'error'] as const) vi.spyOn(console, method).mockImplementation(() => {});
  vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  return () => vi.restoreAllMocks();
});

export function getFileKind(path: string): Kind {
  if (/(^|\/)environments\//.test(path)) return 'environment';
  if (/(^|\/)folder\.\w+$/.test(path)) return 'folder';
  return /(^|\/)(collection\.bru|opencollection\.yml)$/.test(path) ? 'root' : 'item';
}

export async function parseWithBruno(kind: Kind, format: Dialect, text: string): Promise<unknown> {
  try {
    const model = await PARSERS[kind](text, { format });
    if (model.type === 'app' || model.type === 'js') return { type: model.type, name: model.name, seq: model.seq };
    for (const key of PLACEHOLDERS) delete model[key];
    return removeIds(model);
  } catch {
    return REJECTED;
  }
}

function parseWithKennel(kind: Kind, dialect: Dialect, text: string): unknown {
  try {
    if (kind === 'root' && dialect === 'yml') {
      return { collectionRoot: yml.root.read(text), brunoConfig: yml.config.read(text) };
    }
    return { bru, yml }[dialect][kind].read(text);
  } catch (error) {
    if (error instanceof TextParseError) return REJECTED;
    throw error;
  }
}

export async function expectAgreement(kind: Kind, dialect: Dialect, text: string, label = text): Promise<unknown> {
  const expected = await parseWithBruno(kind, dialect, text);
  expect(parseWithKennel(kind, dialect, text), label).toEqual(expected);
  return expected;
}

export function toCrlf(text: string): string {
  return text.replace(/\r?\n/g, '\r\n');
}

function removeIds(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(removeIds);
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).filter(([key, item]) => !(IDS.includes(key) && /^\w{21}$/.test(String(item))));
  return Object.fromEntries(entries.map(([key, item]) => [key, removeIds(item)]));
}
