import type { RequestFile } from '@kennel/bruno-format';
import type { Operation } from '@kennel/bruno-openapi';

/** The URL prefix of every converted request. */
export const BASE_URL = '{{baseUrl}}';

function getPath(url: unknown): string {
  return String(url ?? '').replace(/[?#].*/s, '');
}

/** Returns the variable or the origin that starts the URL of `file`. */
export function getServerText({ model }: RequestFile): string {
  return /^\{\{[^{}]+\}\}|^(\w+:\/\/)?[^/]*/.exec(getPath(model.request.url))?.[0] ?? '';
}

/** Returns the part of the URL of `file` that precedes the path of `operation`, such as `{{host}}/api/v1`. */
export function getUrlPrefix({ model }: RequestFile, operation: Operation): string {
  const splitPath = (url: unknown) => getPath(url).replace(/\/$/, '').split('/');
  const segments = splitPath(model.request.url);
  return segments.slice(0, Math.max(0, segments.length - splitPath(operation.path).length + 1)).join('/');
}

/** Returns the method and the path of `file` in the form of an operation's key. */
export function formatRequestKey(file: RequestFile): string {
  const { method, url } = file.model.request;
  const path = getPath(url).slice(getServerText(file).length);
  return `${method?.toUpperCase()} ${path.replace(/(?<=\/):(\w+)(?=\/|$)|\{\{(\w+)\}\}/g, '{$1$2}')}`;
}

/** Returns the key that `formatRequestKey` yields for an unedited request of `operation`. */
export function formatOperationKey({ key }: Operation): string {
  return getPath(key).replace(/(?<=\{)[^{}]+(?=\})/g, (name) => name.replace(/\W/g, '_'));
}

export function findMostFrequent<Value>(values: Value[]): Value | undefined {
  const groups = [...Map.groupBy(values, (value) => value).values()];
  return groups.sort((left, right) => right.length - left.length)[0]?.[0];
}
