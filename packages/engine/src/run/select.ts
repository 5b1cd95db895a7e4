import type { Stats } from 'node:fs';
import { resolve } from 'node:path';
import { type ErrorData, toErrorData } from '@kennel/bruno-core';
import {
  type BrokenFile,
  type Collection,
  getFileStats,
  inherit,
  type RequestFile,
  type RequestModel,
  resolveFolder,
  resolveRequest,
} from '@kennel/bruno-format';
import type { RunOptions } from '../options.ts';
import type { GroupResult, RunResult } from '../results.ts';

export interface Selection {
  requests: RequestFile[];
  missing: GroupResult['missingRequests'];
  parseFailures: RunResult['parseFailures'];
  /** The error of an entry that cannot be resolved, such as a named request that does not parse. */
  error?: ErrorData;
}

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|(["'`])(?:(?!\1)[^\\]|\\.)*\1/g;

/** Resolves `entries`, which are paths, names and folders, to requests, and applies the filters in `options`. */
export function selectRequests(collection: Collection, entries: string[] | undefined, options: RunOptions): Selection {
  const selection: Selection = { requests: [], missing: [], parseFailures: [] };
  for (const entry of entries ?? ['']) {
    try {
      const folder = resolveFolderEntry(collection, entry);
      if (folder !== undefined) {
        const { requests, broken } = collection.list(folder, { recursive: options.recursive ?? true });
        selection.requests = selection.requests.concat(requests);
        selection.parseFailures.push(...broken.map(toParseFailure));
      } else {
        selection.requests.push(resolveRequest(collection, entry));
      }
    } catch (error) {
      const errorData = toErrorData(error);
      if (errorData.code.endsWith('NOT_FOUND'))
        selection.missing.push({ request: entry, candidates: errorData.candidates ?? [] });
      else if (errorData.code === 'PARSE_ERROR' && options.skipUnparsable)
        selection.parseFailures.push({ path: entry, error: errorData });
      else selection.error ??= errorData;
    }
  }
  selection.requests = selection.requests.filter((file) => matchesFilters(collection, file, options));
  return selection;
}

function resolveFolderEntry(collection: Collection, entry: string): string | undefined {
  const statPath = (path: string): Stats | undefined => getFileStats(resolve(collection.root, path));
  const path = statPath(entry) || statPath(`${entry}.${collection.dialect}`) ? entry : resolveFolder(collection, entry);
  return statPath(path)?.isDirectory() ? path : undefined;
}

function toParseFailure({ path, error }: BrokenFile): Selection['parseFailures'][number] {
  return { path, error: toErrorData(error) };
}

function matchesFilters(
  collection: Collection,
  file: RequestFile,
  { tags = [], excludeTags = [], testsOnly }: RunOptions,
): boolean {
  if (testsOnly && !hasChecks(file.model)) return false;
  if (tags.length === 0 && excludeTags.length === 0) return true;
  try {
    const requestTags = inherit(collection, file).tags;
    return (
      (tags.length === 0 || requestTags.some((tag) => tags.includes(tag))) &&
      !requestTags.some((tag) => excludeTags.includes(tag))
    );
  } catch {
    // A folder file of `file` does not parse. The request stays selected, so that the run reports the error.
    return true;
  }
}

function hasChecks({ request }: RequestModel): boolean {
  const callsTest = (script?: string | null): boolean =>
    /(?<!\.)test\s*\(/.test((script ?? '').replace(COMMENT_OR_STRING, ''));
  return (
    request.assertions.some(({ enabled }) => enabled) ||
    [request.tests, request.script.req, request.script.res].some(callsTest)
  );
}
