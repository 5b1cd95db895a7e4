import { posix } from 'node:path';
import {
  type BrokenFile,
  type Listing,
  maskUrlCredentials,
  REQUEST_KINDS,
  type RequestFile,
  resolveFolder,
} from '@kennel/bruno-format';
import * as v from 'valibot';
import type { CollectionLocation } from '../../context/served-collections.ts';

const MAX_LISTED_FAILURES = 10;

export const requestSummary = v.object({
  path: v.string(),
  name: v.string(),
  kind: v.string(),
  method: v.string(),
  url: v.string(),
});

export function summarizeRequest({ path, model }: RequestFile): v.InferOutput<typeof requestSummary> {
  const { method = '', url = '' } = model.request;
  return {
    path,
    name: String(model.name ?? ''),
    kind: REQUEST_KINDS[model.type],
    method,
    url: maskUrlCredentials(url),
  };
}

export function listFolder({ collection, folder: base }: CollectionLocation, folder = ''): Listing {
  return collection.list((folder && resolveFolder(collection, base ? posix.join(base, folder) : folder)) || base);
}

/** Formats the parse failures and warnings, so that the caller can detect an incomplete listing. */
export function formatListingErrors(
  { collection }: CollectionLocation,
  { broken }: { broken: Pick<BrokenFile, 'path' | 'error'>[] },
): object {
  const parseFailures = broken
    .slice(0, MAX_LISTED_FAILURES)
    .map(({ path, error }) => ({ path, line: error.place?.line, error: error.message }));
  return {
    ...(broken.length > 0 && { parseErrors: broken.length, parseFailures }),
    ...(collection.warnings.length > 0 && { warnings: collection.warnings.map(({ message }) => message) }),
  };
}
