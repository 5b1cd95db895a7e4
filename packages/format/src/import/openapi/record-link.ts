import { relative, sep } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import type { OpenApiDocument } from '@kennel/bruno-openapi';
import { MARKERS } from '../../collection/layout.ts';
import type { ChangeSet } from '../../edit/change-set.ts';
import type { TargetDirectory } from '../../edit/target-directory.ts';
import { updateYamlText } from '../../merge/yml/update.ts';
import { resolveRealPath } from '../../paths.ts';
import { maskUrlCredentials } from '../../rules/credentials.ts';
import { isHttpUrl } from '../common/is-url.ts';

export type LinkEntry = Record<'sourceUrl' | 'groupBy' | 'lastSyncDate' | 'specHash', string>;

/** Returns the entry for `openapi` in the config of the collection at `root`, as Bruno's app writes it. */
export function createLinkEntry({ location, hash }: OpenApiDocument, root: string): LinkEntry {
  return {
    sourceUrl: isHttpUrl(location)
      ? maskUrlCredentials(location)
      : relative(root, resolveRealPath(location)).replaceAll(sep, '/'),
    groupBy: 'tags',
    lastSyncDate: new Date().toISOString(),
    specHash: hash,
  };
}

/** Writes `entry` to the config file of an existing collection, preserving the other settings. */
export function planLinkEntry(changeSet: ChangeSet, directory: TargetDirectory, entry: LinkEntry): void {
  const path = MARKERS.find(({ file }) => directory.hasPath(file))?.file;
  if (!path) return;
  changeSet.replaceText({ path, absolutePath: directory.toAbsolutePath(path) }, (text) => {
    const [, byteOrderMark = '', file = ''] = /^(\uFEFF?)(.*)$/s.exec(text) ?? [];
    return (
      byteOrderMark + (directory.dialect === 'bru' ? updateJson(file, entry, directory.eol) : updateYaml(file, entry))
    );
  });
}

function updateJson(file: string, entry: LinkEntry, eol: string): string {
  const config = JSON.parse(file);
  const indent = /^[ \t]+/m.exec(file)?.[0] ?? 2;
  const text = JSON.stringify({ ...config, openapi: [{ ...config.openapi?.[0], ...entry }] }, null, indent);
  return text.replaceAll('\n', eol) + file.slice(file.trimEnd().length);
}

function updateYaml(file: string, entry: LinkEntry): string {
  const text = updateYamlText(file, (config: { extensions?: { bruno?: { openapi?: object[] } } }) => {
    const { extensions } = config;
    const openapi = [{ ...extensions?.bruno?.openapi?.[0], ...entry }];
    return { ...config, extensions: { ...extensions, bruno: { ...extensions?.bruno, openapi } } };
  });
  if (text !== undefined) return text;
  throw new KennelError('UNWRITABLE_VALUE', 'The link cannot be added to the YAML of the collection as it is written.');
}
