import { isBrunoVariableDataType, parseValueByDataType } from '@usebruno/common/utils';
import type { DataType, Entry, Param, Variable, VariableValue } from '../../model/index.ts';
import type { Pair } from '../syntax/tree.ts';

/** Bruno accepts a list for any string value, and passes it to the model unconverted. */
function getPairText(pair: Pair): string {
  return pair.value as string;
}

/** For a duplicate key, the last pair takes precedence. */
export function toRecord(pairs: Pair[]): Record<string, string | undefined> {
  const record: Record<string, string> = {};
  for (const pair of pairs) if (pair.key !== '__proto__') record[pair.key] = getPairText(pair);
  return record;
}

/** Returns the value of the first pair with `key`, or `''` if there is none. */
export function getField(pairs: Pair[], key: string): string {
  const pair = pairs.find((candidate) => candidate.key === key);
  return pair ? getPairText(pair) : '';
}

export function pickFields(pairs: Pair[], keys: readonly string[]): Record<string, string> {
  return Object.fromEntries(keys.map((key) => [key, getField(pairs, key)]));
}

export function toEntry(pair: Pair): Entry {
  const enabled = !pair.key.startsWith('~');
  const entry: Entry = { name: enabled ? pair.key : pair.key.slice(1), value: getPairText(pair), enabled };
  if (pair.annotations.length === 0) return entry;

  entry.annotations = pair.annotations.map((node) => node.annotation);
  const description = entry.annotations.find(({ name }) => name === 'description');
  if (description) entry.description = unescapeDescription(description.value ?? '');
  return entry;
}

export function toEntries(pairs: Pair[]): Entry[] {
  return pairs.map(toEntry);
}

export function toParams(pairs: Pair[], type: Param['type']): Param[] {
  return pairs.map((pair) => Object.assign(toEntry(pair), { type }));
}

export function toVariable(pair: Pair): Variable<string> {
  const entry = toEntry(pair);
  const local = entry.name.startsWith('@');
  return Object.assign(entry, { name: local ? entry.name.slice(1) : entry.name, local });
}

/** Converts the value of `row` according to its `@number`, `@boolean` or `@object` annotation. */
export function applyDataType<Row extends Entry<VariableValue>>(row: Row): Row & { dataType?: DataType } {
  const dataType = row.annotations?.map(({ name }) => name).findLast(isBrunoVariableDataType);
  if (!dataType || dataType === 'string') return row;
  return { ...row, dataType, value: parseValueByDataType(row.value, dataType) };
}

/** Returns the path if `value` has the form `@file(path)`. */
export function parseFileReference(value: unknown): string | undefined {
  const isReference = typeof value === 'string' && value.startsWith('@file(') && value.endsWith(')');
  return isReference ? value.slice('@file('.length, -1) : undefined;
}

function unescapeDescription(text: string): string {
  return text.includes('\n') ? text.replaceAll("\\'\\'\\'", "'''").replaceAll("\\\\'", "\\'") : text;
}
