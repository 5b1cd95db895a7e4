import { posix } from 'node:path';
import type { Collection, RequestFile } from '@kennel/bruno-format';
import { isInFolder } from '@kennel/bruno-format';
import type { OpenApiDocument } from '@kennel/bruno-openapi';
import { hasGeneratedName, type MatchedRequest } from './match-requests.ts';
import { BASE_URL, findMostFrequent, getServerText } from './request-urls.ts';
import type { VariableIndex } from './variables.ts';

const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]'];

/** Returns `linkedFolder`, or the current folder of `matches` if `linkedFolder` was renamed. */
export function findLinkedFolder(collection: Collection, linkedFolder: string, matches: MatchedRequest[]): string {
  const { folders } = collection.list();
  if (linkedFolder === '' || folders.includes(linkedFolder)) return linkedFolder;
  const candidates = matches
    .filter(({ file, operation }) => hasGeneratedName(file, operation))
    .map(({ file, operation }) => posix.dirname(operation.tags.length > 0 ? posix.dirname(file.path) : file.path));
  return findMostFrequent(candidates.filter((candidate) => candidate !== '.')) ?? linkedFolder;
}

/**
 * Returns a predicate for whether a request targets the API of `documents`. Another API may have the same paths, so
 * the predicate rejects requests outside `folder` and requests to a known different host.
 */
export function createScopeFilter(
  folder: string,
  documents: OpenApiDocument[],
  matches: MatchedRequest[],
  variables: VariableIndex,
): (file: RequestFile) => boolean {
  const listHosts = (serverText: string): string[] =>
    (serverText.startsWith('{{') ? variables.listValues(serverText.slice(2, -2)) : [serverText]).flatMap(
      (url) => (url.includes('{{') ? undefined : URL.parse(url)?.hostname) || [],
    );
  const serverTexts = matches
    .filter(({ file }) => isInFolder(folder, file.path))
    .map(({ file }) => getServerText(file));
  const serverUrls = documents.flatMap(({ servers }) => servers.map(({ url }) => url));
  const ownTexts = [BASE_URL, findMostFrequent(serverTexts) ?? BASE_URL, ...serverUrls];
  const ownHosts = new Set([...LOOPBACK_HOSTS, ...ownTexts.flatMap(listHosts)]);
  return (file) => {
    const hosts = listHosts(getServerText(file));
    return isInFolder(folder, file.path) && (hosts.length === 0 || hosts.some((host) => ownHosts.has(host)));
  };
}
