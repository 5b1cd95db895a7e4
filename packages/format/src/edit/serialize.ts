import { KennelError } from '@kennel/bruno-core';
import { loadReaders } from '../collection/layout.ts';
import { mergeBru } from '../merge/bru/merge.ts';
import { convertBruToCrlf } from '../merge/bru/scan.ts';
import { detectLineEnd, type LineEnd } from '../merge/splice.ts';
import { mergeYml } from '../merge/yml/merge.ts';
import type { FileKind, Models } from '../model/file-kinds.ts';
import type { Dialect } from '../model/index.ts';
import { TextParseError } from '../source/reader.ts';
import { parseWithBruno, stringifyWithBruno } from './filestore-worker.ts';
import { findFirstDifference } from './model-diff.ts';

export interface Target<Kind extends FileKind> {
  kind: Kind;
  dialect: Dialect;
  path: string;
  /** Called if the dialect cannot preserve the whitespace of `field`. Without this callback, that is an error. */
  onTrimmed?(field: string): void;
  /** Verifies the output with Kennel's parser, which matches Bruno's and is much faster. */
  usesOwnReader?: boolean;
}

const BOM = /^\uFEFF?/;

const REMEDIES: Record<Dialect, string> = {
  bru: `A .bru file cannot hold a carriage return, white space around a value, ''' in a value, a name that starts with ~ or @, or a tag with more than letters, digits, - and _. Change the value, set it from a script, or use a YAML collection.`,
  yml: 'Check that this kind of request has the field, and that no YAML anchor shares it with another.',
};

/** Returns Bruno's serialization of `model`, with `eol` as the line end. */
export async function serializeNewFile<Kind extends FileKind>(
  target: Target<Kind>,
  model: Models[Kind],
  eol: LineEnd,
): Promise<string> {
  return verifyRoundTrip(target, model, () => stringifyModel(target, model, eol));
}

/** Returns `stored.text` with only the differences between `stored.model` and `model` applied. */
export async function serializeEditedFile<Kind extends FileKind>(
  target: Target<Kind>,
  stored: { text: string; model: Models[Kind] },
  model: Models[Kind],
): Promise<string> {
  const [byteOrderMark = ''] = BOM.exec(stored.text) ?? [];
  const file = stored.text.slice(byteOrderMark.length);
  const eol = detectLineEnd(file);
  const edited = await verifyRoundTrip(target, model, async () => {
    // `examples` are omitted, because edits do not modify them and they can be large.
    const [base, next] = await Promise.all([
      stringifyModel(target, { ...stored.model, examples: [] }, eol),
      stringifyModel(target, { ...model, examples: [] }, eol),
    ]);
    if (base === next) return file;
    return target.dialect === 'bru' ? mergeBru(target.kind, { file, base, next }) : mergeYml({ file, base, next });
  });
  return byteOrderMark + edited;
}

async function stringifyModel<Kind extends FileKind>(
  target: Target<Kind>,
  model: Models[Kind],
  eol: LineEnd,
): Promise<string> {
  const text = await stringifyWithBruno(target.kind, target.dialect, model);
  if (text === undefined) throw createUnwritableError(target, 'Bruno cannot write it');
  if (eol === '\n') return text;
  return target.dialect === 'bru' ? convertBruToCrlf(target.kind, text) : text.replaceAll('\n', eol);
}

async function verifyRoundTrip<Kind extends FileKind>(
  target: Target<Kind>,
  model: Models[Kind],
  createText: () => Promise<string>,
): Promise<string> {
  const { kind, dialect, onTrimmed, usesOwnReader } = target;
  const text = await createText().catch((error) => {
    if (!(error instanceof TextParseError)) throw error;
  });
  const parsed = text?.isWellFormed()
    ? await (usesOwnReader ? parseWithOwnReader : parseWithBruno)(kind, dialect, text)
    : undefined;
  if (text === undefined || !parsed) throw createUnwritableError(target, 'Bruno could not read the result');
  const field = findFirstDifference(kind, dialect, [model, parsed]);
  if (!field) return text;
  const lostField = onTrimmed ? findFirstDifference(kind, dialect, [model, parsed], { ignoreWhitespace: true }) : field;
  if (lostField) throw createUnwritableError(target, `Bruno would not read ${lostField} back as it was given`);
  onTrimmed?.(field);
  return text;
}

/** Returns undefined for a `text` that Bruno would reject. */
async function parseWithOwnReader<Kind extends FileKind>(
  kind: Kind,
  dialect: Dialect,
  text: string,
): Promise<Models[Kind] | undefined> {
  const readers = await loadReaders(dialect);
  try {
    return readers[kind === 'request' ? 'item' : (kind as Exclude<FileKind, 'request'>)].read(text) as Models[Kind];
  } catch (error) {
    if (error instanceof TextParseError) return undefined;
    throw error;
  }
}

function createUnwritableError({ path, dialect }: Target<FileKind>, reason: string): KennelError {
  return new KennelError('UNWRITABLE_VALUE', `${path} was not written: ${reason}.`, { remedy: REMEDIES[dialect] });
}
