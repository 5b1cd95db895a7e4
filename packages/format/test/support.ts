import { fileURLToPath } from 'node:url';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { getFuzzOptions } from '@kennel/test-kit/fuzz';
import { type KennelError, openCollection } from '../src/index.ts';

export const FUZZ = { ...getFuzzOptions(60), endOnFailure: true };

export const getFixturePath = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

export const renderRequest = (name: string, seq = 1) =>
  `meta {\n  name: ${name}\n  seq: ${seq}\n}\n\nget {\n  url: /\n}\n`;

export const createBruDirectory = (files: Record<string, string | Uint8Array>) =>
  createTemporaryDirectory({ 'bruno.json': '{"name": "Shop"}', ...files });

export const openBru = (files: Record<string, string | Uint8Array>) => openCollection(createBruDirectory(files));

export const openYml = (files: Record<string, string>) =>
  openCollection(createTemporaryDirectory({ 'opencollection.yml': 'info: {name: Shop}', ...files }));

export const getPaths = (files: { path: string }[]) => files.map(({ path }) => path);

export function captureError(action: () => unknown): KennelError {
  try {
    action();
  } catch (error) {
    return error as KennelError;
  }
  throw new Error('Nothing was thrown.');
}
