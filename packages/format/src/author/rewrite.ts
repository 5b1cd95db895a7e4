import { isDeepStrictEqual } from 'node:util';
import { KennelError } from '@kennel/bruno-core';
import { catchKennelError } from '../collection/read-file.ts';
import { serializeEditedFile } from '../edit/serialize.ts';
import type { FileKind, Models } from '../model/file-kinds.ts';
import type { Dialect } from '../model/index.ts';
import type { ModelPath } from '../source/reader.ts';
import { applySplices, type Splice } from '../source/splice.ts';
import { type Document, reparseDocument } from '../usages/documents.ts';
import { locateOccurrences } from '../usages/locate.ts';
import type { LiteralArgument } from '../usages/request-calls.ts';
import { findOccurrences, type Occurrence } from '../usages/text-fields.ts';

export interface Replacement extends Occurrence {
  newText: string;
}

/** The members of a model that `serializeEditedFile` does not write. */
const UNSERIALIZED_KEYS: unknown[] = ['config', 'examples', 'externalSecrets'];

/**
 * Applies `replacements` directly to the text of `document`, so that no other byte changes. If the result would parse
 * differently, as when a YAML value needs quotes, the affected fields are serialized instead.
 */
export async function rewriteDocument(
  document: Document,
  replacements: Replacement[],
  dialect: Dialect,
): Promise<Document> {
  const model = applyReplacements(document.file.model, replacements);
  for (const findOffsets of [matchOffsetsByCount, locateOccurrences]) {
    const offsets = findOffsets(document, replacements);
    if (offsets.includes(undefined)) continue;
    const splices = replacements.map((replacement, index) => toSplice(replacement, offsets[index] as number));
    const rewritten = catchKennelError(() => reparseDocument(document, applySplices(document.file.text, splices)));
    if (!(rewritten instanceof KennelError) && isDeepStrictEqual(rewritten.file.model, model)) return rewritten;
  }
  const key = replacements.map(({ field }) => field.path[0]).find((item) => UNSERIALIZED_KEYS.includes(item));
  if (key === undefined) return serializeDocument(document as Document<FileKind>, model as Models[FileKind], dialect);
  throw new KennelError(
    'UNWRITABLE_VALUE',
    `The new text would need escaping in the ${key} of ${document.file.path}.`,
    {
      remedy: 'Exclude that field, or edit the file directly.',
    },
  );
}

/** Returns `document` with only the fields rewritten in which `model` differs. */
export async function serializeDocument(
  document: Document<FileKind>,
  model: Models[FileKind],
  dialect: Dialect,
): Promise<Document> {
  const { kind, file } = document;
  if (isDeepStrictEqual(model, file.model)) return document;
  const target = { kind, dialect, path: file.path, usesOwnReader: true };
  return reparseDocument(document, await serializeEditedFile(target, file, model));
}

/** Returns a copy of `model` with `replacements` applied to its strings. */
export function applyReplacements<Model>(model: Model, replacements: Replacement[]): Model {
  let result: unknown = model;
  for (const group of Map.groupBy(replacements, ({ field }) => field.path.join('.')).values()) {
    const { path, text } = (group[0] as Replacement).field;
    const splices = group.map((replacement) => toSplice(replacement, replacement.index));
    result = replaceValue(result, path, applySplices(text, splices));
  }
  return result as Model;
}

/** Returns the replacement that makes the string literal `argument` evaluate to `value`, with the same quotes. */
export function replaceLiteral(argument: LiteralArgument, value: string): Replacement {
  const quote = argument.field.text[argument.index - 1] ?? '"';
  const escaped = JSON.stringify(value).slice(1, -1);
  const newText = quote === '"' ? escaped : escaped.replaceAll('\\"', '"').replaceAll(quote, `\\${quote}`);
  return { ...argument, newText: quote === '`' ? newText.replaceAll('${', '\\${') : newText };
}

/** If the occurrence count in the file text equals the replacement count, the offsets need no parse. */
function matchOffsetsByCount({ file }: Document, replacements: Replacement[]): (number | undefined)[] {
  const occurrences = findOccurrences({ path: [], text: file.text }, replacements[0]?.text ?? '');
  return occurrences.length === replacements.length ? occurrences.map(({ index }) => index) : [undefined];
}

function toSplice({ text, newText }: Replacement, index: number): Splice {
  return { start: index, end: index + text.length, text: newText };
}

function replaceValue(parent: unknown, [key, ...rest]: ModelPath, value: string): unknown {
  if (key === undefined) return value;
  const child = replaceValue(Object(parent)[key], rest, value);
  return Array.isArray(parent) ? parent.with(Number(key), child) : { ...Object(parent), [key]: child };
}
