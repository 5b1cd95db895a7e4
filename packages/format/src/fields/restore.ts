import { isRecord, KennelError } from '@kennel/bruno-core';
import { MASK } from '../rules/credentials.ts';
import { extractMaskedValues, maskCredentials } from './mask.ts';
import { identifyMasks } from './mask-identity.ts';
import { identifyRows } from './row-identity.ts';
import type { Secrets } from './secrets.ts';
import type { Row } from './types.ts';
import { toText } from './values.ts';

/**
 * Applies `changes`, replacing each `[secret]` by the value that was masked in the same field. Throws if a mask is
 * ambiguous, or if its value would move to a field that is not masked.
 */
export function applyMaskedChanges<Model, Changes>(
  model: Model,
  changes: Changes,
  options: { toFields(model: Model): unknown; change(model: Model, changes: Changes): Model; secrets: Secrets },
): Model {
  if (!JSON.stringify(changes).includes(MASK)) return options.change(model, changes);
  const stored = options.toFields(model);
  const masked = maskCredentials(stored, options.secrets);
  const restoredValues: string[] = [];
  const changed = options.change(model, restoreValue(changes, { stored, masked }, '', restoredValues) as Changes);
  const [before, after] = [masked, maskCredentials(options.toFields(changed), options.secrets)].map(toText) as [
    string,
    string,
  ];
  const quoted = restoredValues.map((value) => JSON.stringify(value).slice(1, -1));
  if (quoted.some((value) => after.includes(value) && !before.includes(value))) throw createMaskError('its new place');
  return changed;
}

/** The stored value of a field, and the masked value that a read returns. */
interface Original {
  stored: unknown;
  masked: unknown;
}

function restoreValue(input: unknown, original: Original, path: string, restoredValues: string[]): unknown {
  if (typeof input === 'string') {
    if (!input.includes(MASK)) return input;
    return input === original.masked ? original.stored : restoreText(input, original, path, restoredValues);
  }
  if (typeof input !== 'object' || input === null) return input;

  if (Array.isArray(input)) {
    const indexes = identifyRows(Array.isArray(original.masked) ? original.masked : [], input);
    return input.map((row, index) => {
      const rowPath = `${path}[${getMember(row, 'name') ?? index}]`;
      return restoreValue(row, selectMember(original, indexes[index]), rowPath, restoredValues);
    });
  }
  const entries = Object.entries(input).map(([key, value]) => {
    const member = Array.isArray(original.masked)
      ? selectMember(selectMember(original, findEnabledRow(original.masked, key, path === 'headers')), 'value')
      : selectMember(original, key);
    return [key, restoreValue(value, member, path ? `${path}.${key}` : key, restoredValues)];
  });
  return Object.fromEntries(entries);
}

/** Returns the index of the enabled row called `name`, or undefined unless there is exactly one. */
function findEnabledRow(rows: Row[], name: string, ignoresCase: boolean): number | undefined {
  const normalizeName = (text: unknown): string => (ignoresCase ? toText(text).toLowerCase() : toText(text));
  const [index, duplicate] = rows
    .keys()
    .filter((rowIndex) => !rows[rowIndex]?.disabled && normalizeName(rows[rowIndex]?.name) === normalizeName(name));
  return duplicate === undefined ? index : undefined;
}

function restoreText(input: string, original: Original, path: string, restoredValues: string[]): string {
  const [stored, masked] = [toText(original.stored), toText(original.masked)];
  const values = extractMaskedValues(stored, masked);
  if (!isUniqueSplit(stored, masked, values)) throw createMaskError(path);
  const identities = identifyMasks(masked, input).values();
  return input.replaceAll(MASK, () => {
    const { index, key } = identities.next().value ?? {};
    const value = index === undefined ? undefined : values[index];
    if (value === undefined) throw createMaskError(key ? `${path} (${key})` : path);
    if (value !== MASK) restoredValues.push(value);
    return value;
  });
}

/**
 * False if one of `values` contains the separator between two masks, so that splitting from the end yields different
 * values.
 */
function isUniqueSplit(stored: string, masked: string, values: string[]): boolean {
  const separators = masked.split(MASK);
  let end = stored.length - (separators.at(-1)?.length ?? 0);
  for (let index = values.length - 1; index > 0; index--) {
    const separator = separators[index] ?? '';
    const start = end - (values[index]?.length ?? 0) - separator.length;
    if (stored.lastIndexOf(separator, end - 1 - separator.length) !== start) return false;
    end = start;
  }
  return true;
}

function selectMember({ stored, masked }: Original, key: string | number | undefined): Original {
  return { stored: getMember(stored, key), masked: getMember(masked, key) };
}

function getMember(parent: unknown, key: string | number | undefined): unknown {
  return key !== undefined && (isRecord(parent) || Array.isArray(parent)) ? Reflect.get(parent, key) : undefined;
}

function createMaskError(field: string): KennelError {
  return new KennelError('MASKED_VALUE', `${MASK} at ${field} does not identify exactly one stored value.`, {
    remedy: `Write a {{variable}} there, or the value itself. In a list, ${MASK} identifies a value only while its item is unchanged and differs from the others.`,
  });
}
