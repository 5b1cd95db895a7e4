import { getDefaultSettings, toRequestFields, toSharedFields, toVariableFields } from '../fields/to-fields.ts';
import type { RequestFields } from '../fields/types.ts';
import type { FileKind, Models } from '../model/file-kinds.ts';
import type { Dialect, Environment, RequestModel, SharedModel } from '../model/index.ts';
import { parseAssertion } from '../rules/assertions.ts';

export function toFields<Kind extends FileKind>(kind: Kind, model: Models[Kind]): object {
  if (kind === 'request') return toRequestFields(model as RequestModel);
  return kind === 'environment'
    ? { variables: toVariableFields(model as Environment) }
    : toSharedFields(model as SharedModel);
}

/**
 * Returns the path of the first field in which `models` differ semantically. With `ignoreWhitespace`, strings are
 * compared without whitespace.
 */
export function findFirstDifference<Kind extends FileKind>(
  kind: Kind,
  dialect: Dialect,
  models: [intended: Models[Kind], read: Models[Kind]],
  { ignoreWhitespace = false } = {},
): string | undefined {
  const texts = models.map((model) => stringifyFields(kind, model));
  if (texts[0] === texts[1]) return undefined;
  const [expected, actual] = texts.map((text) => parseComparableFields(text, dialect));
  const isEqual = (a: unknown, b: unknown): boolean =>
    a === b ||
    (ignoreWhitespace &&
      typeof a === 'string' &&
      typeof b === 'string' &&
      a.replace(/\s/g, '') === b.replace(/\s/g, ''));

  return (function compareValues(a: unknown, b: unknown, path: string): string | undefined {
    if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return isEqual(a, b) ? undefined : path;
    for (const key of Object.keys({ ...a, ...b })) {
      const segment = Array.isArray(a) ? `[${key}]` : `${path && '.'}${key}`;
      const found = compareValues(Reflect.get(a, key), Reflect.get(b, key), path + segment);
      if (found) return found;
    }
    return undefined;
  })(expected, actual, '');
}

/** Returns the fields of `model` as JSON, with the defaults that Bruno's serializers add. */
function stringifyFields<Kind extends FileKind>(kind: Kind, model: Models[Kind]): string {
  const fields: Record<string, unknown> = { ...toFields(kind, model) };
  if (kind === 'request') {
    const { settings, assert } = fields as Partial<RequestFields>;
    fields.settings = { ...getDefaultSettings(model as RequestModel), forwardAuthorizationHeader: true, ...settings };
    fields.assert = assert?.map(({ value, ...row }) => ({ ...row, ...parseAssertion(value) }));
    fields.sequence ||= 1;
  }
  if (kind === 'root') fields.name = undefined;
  return JSON.stringify(fields);
}

/** Parses `json` and normalizes the insignificant whitespace and row order changes of Bruno's serializers. */
function parseComparableFields(json: string, dialect: Dialect): unknown {
  return JSON.parse(json, (key, value) => {
    if (key === 'docs' && typeof value === 'string') return normalizeText(value);
    if (key === 'scripts' && typeof value === 'object') {
      const scripts = Object.entries(value)
        .map(([slot, code]) => [slot, normalizeText(String(code))])
        .filter(([, code]) => code);
      return scripts.length > 0 ? Object.fromEntries(scripts) : undefined;
    }
    return dialect === 'bru' && Array.isArray(value) && key !== 'messages'
      ? value.toSorted((a, b) => getRowRank(a) - getRowRank(b))
      : value;
  });
}

function normalizeText(text: string): string | undefined {
  return text.replace(/\r\n?/g, '\n').trim() || undefined;
}

/** A `.bru` file stores enabled rows first, then disabled rows, then secrets. */
function getRowRank(row: { disabled?: boolean; selected?: boolean; secret?: boolean } | null): number {
  return (row?.disabled || row?.selected === false ? 1 : 0) + (row?.secret ? 2 : 0);
}
