import { encodeQueryText } from '../../fields/query.ts';
import type { MultipartEntry } from '../../model/index.ts';
import type { AddNote } from '../common/body.ts';
import type { CurlOption } from './options.ts';

export function isDataOption({ name }: CurlOption): boolean {
  return /^(data(-ascii|-binary|-raw|-urlencode)?|json)$/.test(name);
}

/** Returns the path of an `@file` argument. */
export function getDataFile({ name, value, isLiteral }: CurlOption): string | undefined {
  return !isLiteral && name !== 'data-raw' && name !== 'data-urlencode' && value.startsWith('@')
    ? value.slice(1)
    : undefined;
}

/** Joins and encodes the data of `options` as curl does. */
export function joinDataOptions(options: CurlOption[], addNote: AddNote): string {
  const segments = options.flatMap((option, index) => {
    const { name, value } = option;
    if (name === 'url-query' && value.startsWith('+')) return `&${value.slice(1)}`;
    const isEncoded = name === 'data-urlencode' || name === 'url-query';
    if (isEncoded ? /^[^=]*@[^=]*$/.test(value) : getDataFile(option) !== undefined) {
      addNote('Data from a file can only be a whole body, and was left out.');
      return [];
    }
    const equalsIndex = value.indexOf('=');
    const segment = isEncoded
      ? value.slice(0, equalsIndex > 0 ? equalsIndex + 1 : 0) + encodeQueryText(value.slice(equalsIndex + 1))
      : value;
    return index > 0 && name !== 'json' ? `&${segment}` : segment;
  });
  return segments.join('').replace(/^&/, '');
}

/** Parses `name=text`, `name=@file` or `name=<file`, with an optional `;type=` or `;filename=` suffix. */
export function parseFormPart({ name: option, value: argument }: CurlOption, addNote: AddNote): MultipartEntry {
  const [, name = '', rest = ''] = /^([^=]*)=?(.*)$/s.exec(argument) ?? [];
  if (option === 'form-string') return { name, value: rest, type: 'text', enabled: true };

  const [, sign, quoted, unquoted = '', settings = ''] =
    /^([@<])?(?:"((?:\\.|[^"\\])*)"|(.*?))(;\s*(?:type|filename|headers|encoder)=.*)?$/s.exec(rest) ?? [];
  const value = quoted?.replace(/\\(["\\])/g, '$1') ?? unquoted;
  const part = { name, enabled: true, contentType: /;\s*type=([^;]*)/.exec(settings)?.[1] ?? '' };
  if (/(filename|headers|encoder)=/.test(settings)) addNote("Of a form field's settings, only its type was kept.");
  if (sign === '<') addNote('A form field that took its text from a file now uploads that file.');
  return sign ? { ...part, type: 'file', value: [value] } : { ...part, type: 'text', value };
}
