// No error message quotes a line of the file, because it may contain a credential.
import { findNearestNames, isSimilarName } from '@kennel/bruno-core';
import { createCarriageReturnError, TextParseError } from '../../source/reader.ts';
import { scanAnnotations } from './annotations.ts';
import type { Cursor } from './cursor.ts';
import { FENCE } from './text.ts';
import type { Block, Pair } from './tree.ts';

const BLOCK_NAME_CORRECTIONS = new Map([
  ['query:params', 'params:query'],
  ['path:params', 'params:path'],
  ['del', 'delete'],
  ['body:form', 'body:form-urlencoded'],
  ['body:formUrlEncoded', 'body:form-urlencoded'],
  ['body:multipartForm', 'body:multipart-form'],
  ['assertions', 'assert'],
  ['vars', 'vars:pre-request'],
]);
const COMMENT = /^(#|\/\/|\/\*)/;
const CONFLICT_MARKER = /^(<{7}|={7}|>{7})/;
const OPENING = /[ \t]*[{[]/y;
const BLOCK_LIKE = /^[a-z][\w:-]{0,63}$/i;

export function createUnknownBlockError(
  cursor: Cursor,
  offset: number,
  knownNames: Iterable<string>,
  previous?: Block,
): TextParseError {
  const name = cursor.text.slice(offset, cursor.offset);
  const syntaxError = detectCommentOrConflictMarker(name, offset);
  if (syntaxError) return syntaxError;
  if (BLOCK_LIKE.test(name) && cursor.skip(OPENING)) {
    const intendedName = BLOCK_NAME_CORRECTIONS.get(name) ?? name;
    const [suggestion = ''] = findNearestNames(intendedName, knownNames);
    const isSimilar = isSimilarName(intendedName, suggestion);
    return new TextParseError(
      offset,
      `This kind of file has no block named "${name}".`,
      isSimilar ? `Did you mean "${suggestion}"?` : 'Remove the block, or move it to a kind of file that has it.',
    );
  }
  const remedy = previous
    ? `A "}" that starts a line ends "${previous.name}". Indent everything inside the block by two spaces.`
    : 'Start the file with a block, such as "meta {".';
  return new TextParseError(offset, 'This text is outside any block.', remedy);
}

export function createMissingBraceError(name: string, offset: number): TextParseError {
  return new TextParseError(offset, `"${name}" is not followed by "{".`, `Write "${name} {" on one line.`);
}

export function createUnclosedTextError(cursor: Cursor, name: string, start: number): TextParseError {
  return cursor.startsWith('}') ? createEmptyBlockError(name, start) : createUnclosedBlockError(name, start);
}

export function createUnexpectedListError(name: string, pair: Pair): TextParseError {
  return new TextParseError(pair.valueStart, `"${name}" cannot hold a list.`, 'Write the value on one line.');
}

/** Diagnoses why scanning the dictionary `name` stopped at the offset of `cursor`. */
export function createDictionaryError(cursor: Cursor, name: string, start: number, last?: Pair): TextParseError {
  const stopOffset = cursor.offset;
  if (cursor.startsWith('\r') && !cursor.startsWith('\r\n')) return createCarriageReturnError(stopOffset);
  cursor.skipBlanks();
  const annotation = scanAnnotations(cursor).at(-1);
  const offset = cursor.offset;
  const startsLine = cursor.text[offset - 1] === '\n';
  const line = cursor.readRestOfLine().trim();

  if (last?.value === '[') {
    const remedy =
      'Put no space after "[", each item (letters, digits, "_", "-") on its own indented line, and then "]".';
    return new TextParseError(last.valueStart, 'This list is not well formed.', remedy);
  }
  if (last?.value === FENCE || (line === FENCE && offset === stopOffset)) {
    return new TextParseError(
      last?.valueStart ?? offset,
      `This ${FENCE} value is not closed.`,
      `End it with a ${FENCE} line.`,
    );
  }
  if (annotation && (line === '' || line === '}')) {
    return new TextParseError(
      annotation.start,
      'No pair follows this annotation.',
      'Put it right above "name: value".',
    );
  }
  if (line === '' || (startsLine && line.endsWith('{'))) return createUnclosedBlockError(name, start);
  if (line === '}') {
    if (startsLine) return createEmptyBlockError(name, start);
    return new TextParseError(
      offset,
      `The "}" of "${name}" does not start a line.`,
      'Put it on its own line, not indented.',
    );
  }
  return detectCommentOrConflictMarker(line, offset) ?? createPairError(line, offset, last ? undefined : stopOffset);
}

function createPairError(line: string, offset: number, afterBrace?: number): TextParseError {
  const colon = line.indexOf(':');
  if (colon === -1) return new TextParseError(offset, 'This line has no colon.', 'Write it as "name: value".');
  if (afterBrace !== undefined && !/[ \t]/.test(line.slice(0, colon).trim())) {
    return new TextParseError(afterBrace, 'Whitespace precedes the first pair.', 'Remove the trailing spaces.');
  }
  const remedy = 'Put a colon right after the name. Outside environments, a name with spaces goes in double quotes.';
  return new TextParseError(offset, 'The name on this line has a space, or no colon after it.', remedy);
}

function detectCommentOrConflictMarker(line: string, offset: number): TextParseError | undefined {
  if (CONFLICT_MARKER.test(line))
    return new TextParseError(offset, 'This is a merge conflict marker.', 'Finish the merge.');
  if (!COMMENT.test(line)) return undefined;
  return new TextParseError(
    offset,
    'A .bru file cannot have comments.',
    'Remove the line, or disable a pair with "~".',
  );
}

function createUnclosedBlockError(name: string, start: number): TextParseError {
  return new TextParseError(start, `The block "${name}" is not closed.`, 'End it with a "}" at the start of a line.');
}

function createEmptyBlockError(name: string, start: number): TextParseError {
  return new TextParseError(start, `Bruno cannot read this empty "${name}" block.`, 'Remove the block.');
}
