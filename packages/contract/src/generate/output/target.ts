import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { type Collection, type Dialect, openCollection } from '@kennel/bruno-format';
import { type Manifest, readManifest } from './manifest.ts';

/** The parent directory of a new collection, or an existing collection to which the suite is added as a folder. */
export type SuiteDestination =
  { parent: string; name?: string; dialect?: Dialect } | { collection: Collection; folder?: string; name?: string };

export type Target = { name: string } & (
  | { collection?: undefined; parent: string; dialect?: Dialect }
  | { collection: Collection; folder: string; manifest?: Manifest }
);

/** Resolves `destination` and any previously generated suite there. Throws before probing on a name conflict. */
export async function resolveTarget(destination: SuiteDestination, defaultName: string): Promise<Target> {
  const name = (destination.name ?? defaultName).trim();
  if ('collection' in destination) {
    const { collection, folder = '' } = destination;
    return { name, collection, folder, manifest: readManifest(collection.root) };
  }
  const { parent, dialect } = destination;
  const namedRoot = join(parent, name.replaceAll(/[\\/]/g, '-'));
  // The directory name differs from the collection name if the latter contains characters invalid in file names.
  const siblings =
    existsSync(parent) && !existsSync(namedRoot) ? readdirSync(parent).map((entry) => join(parent, entry)) : [];
  const root = siblings.find((sibling) => readManifest(sibling)?.name === name) ?? namedRoot;
  const manifest = readManifest(root);
  if (manifest) return { name, collection: await openCollection(root), folder: '', manifest };
  if (!existsSync(root) || readdirSync(root).length === 0) return { name, parent, dialect };
  throw new KennelError('ALREADY_EXISTS', `${root} exists and is not a generated suite.`, {
    remedy: 'Choose another name, or add the suite to that collection.',
  });
}
