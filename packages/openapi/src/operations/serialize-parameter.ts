import { isRecord } from '@kennel/bruno-core';
import type { Parameter } from '../model.ts';
import { isJsonMediaType } from './match-content.ts';

export type SerializableParameter = Pick<Parameter, 'name' | 'in' | 'style' | 'explode'> &
  Partial<Pick<Parameter, 'allowReserved' | 'mediaType'>>;

export interface SerializedPair {
  name: string;
  value: string;
}

type Encode = (text: string) => string;

const DELIMITERS = new Map([
  ['spaceDelimited', ' '],
  ['pipeDelimited', '|'],
]);

/**
 * Serializes `value` by the parameter's `style` and `explode`, as it is sent. A query or cookie parameter yields any
 * number of pairs. A path or header parameter yields one, whose value replaces the template expression or is the
 * header's. `encode` replaces the percent-encoding of names and values, for example to keep a `{{variable}}`.
 */
export function serializeParameter(
  parameter: SerializableParameter,
  value: unknown,
  { encode = selectEncoder(parameter) }: { encode?: Encode } = {},
): SerializedPair[] {
  const { name, mediaType, style, explode } = parameter;
  if (mediaType && isJsonMediaType(mediaType)) value = JSON.stringify(value);
  if (parameter.in === 'path' || parameter.in === 'header') {
    return [{ name, value: serializeInline(parameter, value, encode) }];
  }
  const createPair = (key: string, item: unknown) => ({ name: encode(key), value: encode(formatScalar(item)) });
  if (style === 'deepObject') return flattenDeepObject(name, value).map(([key, item]) => createPair(key, item));
  if (!explode) {
    const delimiter = DELIMITERS.get(style);
    return [{ name: encode(name), value: listItems(value, false, encode).join(delimiter ? encode(delimiter) : ',') }];
  }
  const entries = isRecord(value) ? Object.entries(value) : [[name, value] as const];
  return entries.flatMap(([key, items]) => [items].flat().map((item) => createPair(key, item)));
}

function serializeInline({ name, style, explode }: SerializableParameter, value: unknown, encode: Encode): string {
  const items = listItems(value, explode, encode);
  if (style === 'label') return `.${items.join(explode ? '.' : ',')}`;
  if (style !== 'matrix') return items.join(',');
  if (explode && isRecord(value)) return `;${items.join(';')}`;
  return (explode ? items : [items.join(',')]).map((item) => `;${encode(name)}${item && '='}${item}`).join('');
}

/** Returns the encoded parts of `value`. An exploded object yields `key=value`; otherwise keys and values alternate. */
function listItems(value: unknown, explode: boolean, encode: Encode): string[] {
  const encodeScalar = (item: unknown) => encode(formatScalar(item));
  if (!isRecord(value)) return [value].flat().map(encodeScalar);
  const entries = Object.entries(value).map((entry) => entry.map(encodeScalar));
  return explode ? entries.map((entry) => entry.join('=')) : entries.flat();
}

function flattenDeepObject(key: string, value: unknown): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return [[key, value]];
  return Object.entries(value).flatMap(([childKey, child]) => flattenDeepObject(`${key}[${childKey}]`, child));
}

function formatScalar(value: unknown): string {
  if (value === null || value === undefined) return '';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

function selectEncoder({ in: location, style, allowReserved }: SerializableParameter): Encode {
  if (location === 'header' || style === 'cookie') return (text) => text;
  if (!allowReserved) return (text) => encodeURIComponent(text.toWellFormed()).replaceAll("'", '%27');
  // These reserved characters would terminate the query parameter value.
  const terminators = location === 'path' ? /[?#]/g : /[&#+]/g;
  return (text) =>
    encodeURI(text.toWellFormed())
      .replace(/%25([\da-f]{2})/gi, '%$1')
      .replace(terminators, encodeURIComponent);
}
