import { unescape as decodePercent } from 'node:querystring';
import { MAX_NESTING } from '../../limits.ts';
import { isCredentialName } from '../../rules/credentials.ts';
import { getSchemePrefix } from '../../rules/literals.ts';
import { formatBodyExpression, formatHeaderExpression, type PropertyPath } from '../common/scripts.ts';
import { findHeader, type HarEntry, type NamedValue } from './entries.ts';

/** A value in a response. */
export interface ResponseValue extends NamedValue {
  /** The name of the object or the path segment that contains the value. */
  parentName?: string;
  /** The JavaScript expression that reads the value in a post-response script. */
  expression: string;
}

const HTML_TAG = /<(?:input|meta)\b[^<>]*>/gi;
const HTML_VALUE = /\s(?:value|content)=["']?([^"'\s>]*)/;

export function listResponseValues(entry: HarEntry): ResponseValue[] {
  return [...listBodyValues(entry.responseText), ...listHeaderValues(entry), ...listLocationValues(entry)];
}

export function listSetCookies({ responseHeaders }: HarEntry): NamedValue[] {
  return responseHeaders
    .filter(({ name }) => /^set-cookie$/i.test(name))
    .map(({ value: line }) => {
      const [, name = '', value = ''] = /^([^=;]*)=?([^;]*)/.exec(line) ?? [];
      return { name, value };
    });
}

function listBodyValues(text: string): ResponseValue[] {
  try {
    return listJsonValues(JSON.parse(text), []);
  } catch {
    return (text.match(HTML_TAG) ?? []).flatMap((tag) => {
      const [attribute, name] = /\sname=["']?([^"'\s>]+)["']?/.exec(tag) ?? [];
      const [, value] = HTML_VALUE.exec(tag) ?? [];
      const findTag = `String(res.getBody()).match(${HTML_TAG})?.find((tag) => tag.includes(${JSON.stringify(attribute)}))`;
      return name && value ? { name, value, expression: `${findTag}?.match(${HTML_VALUE})?.[1]` } : [];
    });
  }
}

function listJsonValues(value: unknown, path: PropertyPath): ResponseValue[] {
  if (typeof value === 'string' || Number.isSafeInteger(value)) {
    const [name = 'value', parentName] = path.filter((key) => typeof key === 'string').reverse();
    return [{ name, parentName, value: String(value), expression: formatBodyExpression(path) }];
  }
  if (typeof value !== 'object' || value === null || path.length > MAX_NESTING) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    listJsonValues(child, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

function listHeaderValues(entry: HarEntry): ResponseValue[] {
  const headerValues = entry.responseHeaders
    .filter(({ name }) => !/^set-cookie$/i.test(name) && (/^(etag$|x-)|id$/i.test(name) || isCredentialName(name)))
    .map(({ name, value }) => {
      const { length } = getSchemePrefix(value);
      const expression = formatHeaderExpression(name) + (length > 0 ? `?.slice(${length})` : '');
      return { name, value: value.slice(length), expression };
    });
  // A browser script may copy a cookie value into a request header, as for a CSRF token.
  const cookieValues = listSetCookies(entry).map(({ name, value }) => {
    const cookie = `${formatHeaderExpression('set-cookie')}?.find((line) => line.startsWith(${JSON.stringify(`${name}=`)}))`;
    const expression = `decodeURIComponent(${cookie}?.split(";")[0].slice(${name.length + 1}) ?? "")`;
    return { name, value: decodePercent(value), expression };
  });
  return [...headerValues, ...cookieValues];
}

function listLocationValues({ responseHeaders }: HarEntry): ResponseValue[] {
  const location = findHeader(responseHeaders, 'location');
  if (!location) return [];
  const header = `String(${formatHeaderExpression('location')})`;
  const segments = location.split(/[?#]/, 1).join('').split('/');
  const segmentValues = segments.flatMap((segment, index) => {
    const expression = `decodeURIComponent(${header}.split(/[?#]/)[0].split("/").at(${index - segments.length}))`;
    const isIdentifier = /\d/.test(segment) && !/^v\d+$|[.:]/.test(segment);
    return isIdentifier
      ? { name: 'id', parentName: segments[index - 1], value: decodePercent(segment), expression }
      : [];
  });
  const queryValues = Array.from(location.matchAll(/[?&#]([\w-]+)=([^&#]+)/g), ([, name = '', value = '']) => ({
    name,
    value: decodePercent(value),
    expression: `decodeURIComponent(${header}.match(/[?&#]${name}=([^&#]+)/)?.[1] ?? "")`,
  }));
  return [...segmentValues, ...queryValues];
}
