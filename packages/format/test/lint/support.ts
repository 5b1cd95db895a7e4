import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection } from '@kennel/test-kit';
import { type Collection, lintCollection, openCollection } from '../../src/index.ts';

export const validRequest = { url: 'http://shop.test/', assert: { 'res.status': 'eq 200' } };
export const openBruCollection = (files: Parameters<typeof createBruCollection>[0]) =>
  openCollection(createBruCollection(files));
export const renderYmlRequest = (http: string, rest = '') =>
  `info:\n  name: a\n  type: http\nhttp:\n  url: http://shop.test/\n${http}runtime:\n  assertions:\n    - {expression: res.status, operator: eq, value: "200"}\n${rest}`;

/** Formats each finding as its rule name and the source text at its position. */
export async function describeFindings(collection: Collection, options = {}) {
  return (await lintCollection(collection, options)).map(({ rule, file, line, column }) => {
    const text = readFileSync(join(collection.root, file), 'utf8').split(/\r?\n/)[line - 1];
    return `${rule} ${text?.slice(column - 1)}`;
  });
}
