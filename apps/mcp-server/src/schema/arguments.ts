import { findNearestNames, isSimilarName, KennelError } from '@kennel/bruno-core';
import * as v from 'valibot';

type Issue = v.BaseIssue<unknown>;
type Schema = v.GenericSchema & {
  entries?: Record<string, Schema>;
  wrapped?: Schema;
  item?: Schema;
  value?: Schema;
  options?: unknown[];
  pipe?: Schema[];
};

const REQUEST_ALIASES = ['filePath', 'bruFilePath'];

/** Validates `input`. Throws `INVALID_ARGUMENTS` with the invalid arguments, and the nearest names for unknown ones. */
export function parseArguments<Input extends v.GenericSchema>(schema: Input, input: unknown): v.InferOutput<Input> {
  const parsed = v.safeParse(schema, resolveRequestAlias(schema, input ?? {}));
  if (parsed.success) return parsed.output;
  const descriptions = parsed.issues
    .flatMap((issue) => findDeepestIssue(issue, []))
    .slice(0, 5)
    .map(([issue, path]) => describeIssue(schema, issue, path));
  throw new KennelError('INVALID_ARGUMENTS', descriptions.map(({ message }) => message).join(' '), {
    candidates: descriptions.flatMap(({ candidates = [] }) => candidates),
  });
}

/** Renames an alias in `input` to `request`, if `schema` has that argument. */
function resolveRequestAlias(schema: Schema, input: NonNullable<unknown>): unknown {
  const names = ['request', ...REQUEST_ALIASES].filter((name) => Object.hasOwn(input, name));
  const [name] = names;
  if (!name || !schema.entries?.request) return input;
  if (names.length > 1) throw new KennelError('INVALID_ARGUMENTS', `Give only one of ${names.join(' and ')}.`);
  const { [name]: request, ...otherArguments } = input as Record<string, unknown>;
  return { request, ...otherArguments };
}

/** A union's issue has no detail, so this selects the nested issue with the longest path. */
function findDeepestIssue(issue: Issue, parent: string[]): [Issue, string[]][] {
  const path = [...parent, ...(issue.path ?? []).map(({ key }) => String(key))];
  const nestedIssues = (issue.issues ?? [])
    .filter((option) => option.path?.length)
    .flatMap((option) => findDeepestIssue(option, path));
  const [deepestIssue] = nestedIssues.sort((a, b) => b[1].length - a[1].length);
  return [deepestIssue ?? [issue, path]];
}

function describeIssue(schema: Schema, issue: Issue, path: string[]): { message: string; candidates?: string[] } {
  const name = path.join('.');
  if (issue.type === 'strict_object' && issue.expected === 'never') {
    const input = path.at(-1) ?? '';
    const knownNames = getKeysAtPath(schema, path.slice(0, -1));
    const candidates = findNearestNames(input, knownNames).slice(0, 3);
    const [nearest = ''] = candidates;
    const hint = isSimilarName(input, nearest)
      ? `: did you mean "${nearest}"?`
      : `. Known here: ${knownNames.join(', ')}.`;
    return { message: `Unknown argument "${name}"${hint}`, candidates };
  }
  if (issue.input === undefined) return { message: `"${name}" is required.` };
  // The message omits the received value, which may be a secret.
  if (!issue.expected) return { message: `"${name}": ${issue.message}` };
  const keys = getKeysAtPath(schema, issue.expected === 'Array' ? [...path, '0'] : path);
  const shape = keys.length ? ` of {${keys.join(', ')}}` : '';
  const hint = issue.expected === 'string' && typeof issue.input === 'object' ? ' Give JSON as text.' : '';
  return { message: `"${name}" must be ${issue.expected}${shape}.${hint}` };
}

function getKeysAtPath(schema: Schema, path: string[]): string[] {
  return getSchemasAtPath(schema, path).flatMap(({ entries = {} }) => Object.keys(entries));
}

function getSchemasAtPath(schema: Schema, path: string[]): Schema[] {
  const last = schema.pipe?.at(-1);
  if (last?.entries) return getSchemasAtPath(last, path);
  if (schema.wrapped) return getSchemasAtPath(schema.wrapped, path);
  if (schema.type === 'union' || schema.type === 'variant')
    return (schema.options as Schema[]).flatMap((option) => getSchemasAtPath(option, path));
  const [key, ...rest] = path;
  if (key === undefined) return [schema];
  const next = schema.entries?.[key] ?? schema.item ?? schema.value;
  return next ? getSchemasAtPath(next, rest) : [];
}
