import { type Event, parseEvents, YAMLException } from 'js-yaml';
import { MAX_NESTING } from '../limits.ts';
import { TextParseError } from '../source/reader.ts';

const MAX_REPARSED_CHARACTERS = 2_000_000;

interface EventStream {
  events: Event[];
  /** The source text that the event offsets index. */
  source: string;
  /** Converts an offset in `source` to an offset in the file. */
  toFileOffset(offset: number): number;
}

/**
 * Bruno accepts a closing `]` or `}` at the indentation of its key, which YAML forbids, so a space is inserted before
 * each. Every insertion parses the text again, up to `MAX_REPARSED_CHARACTERS`.
 */
export function readEvents(text: string): EventStream {
  const insertedOffsets: number[] = [];
  const toFileOffset = (offset: number): number =>
    offset - insertedOffsets.filter((position) => position < offset).length;
  for (let source = text; ;) {
    try {
      return { events: parseEvents(source, { maxDepth: MAX_NESTING }), source, toFileOffset };
    } catch (error) {
      const position = findUnderindentedBracket(error, source);
      const isNew = position !== undefined && position - 1 !== insertedOffsets.at(-1);
      if (!isNew || insertedOffsets.length * text.length > MAX_REPARSED_CHARACTERS)
        throw toParseError(error, text, toFileOffset);
      insertedOffsets.push(position);
      source = `${source.slice(0, position)} ${source.slice(position)}`;
    }
  }
}

function findUnderindentedBracket(error: unknown, source: string): number | undefined {
  if (!(error instanceof YAMLException) || error.reason !== 'deficient indentation') return undefined;
  const position = error.mark?.position ?? 0;
  return source[position] === ']' || source[position] === '}' ? position : undefined;
}

export function toParseError(error: unknown, text: string, toFileOffset: EventStream['toFileOffset']): unknown {
  if (!(error instanceof YAMLException)) return error;
  const offset = toFileOffset(error.mark?.position ?? 0);
  if (error.reason.includes('maxDepth')) return createNestingError(offset);
  // The alias name is removed from the message, because it may be an unquoted password that starts with `*`.
  const reason = error.reason.replace(/(?<=alias) ".*/s, '');
  return new TextParseError(
    offset,
    `The file is not valid YAML: ${reason}.`,
    suggestRemedy(error.reason, text, offset),
  );
}

export function createNestingError(offset: number): TextParseError {
  return new TextParseError(
    offset,
    `The YAML is nested more than ${MAX_NESTING} deep.`,
    'Flatten it.',
    'LIMIT_EXCEEDED',
  );
}

function suggestRemedy(reason: string, text: string, offset: number): string {
  const line = text.slice(text.lastIndexOf('\n', offset) + 1).split('\n', 1)[0] ?? '';
  if (reason.includes('duplicated')) return 'Keep one of the two keys.';
  if (reason.includes('non-printable')) return 'Remove the control character, or escape it inside double quotes.';
  if (reason.includes('tab characters')) return 'Indent with spaces.';
  if (/[:-] \{\{/.test(line)) return 'Put quotes around a value that starts with "{{".';
  if (text.includes(':\u00a0')) return 'Replace the no-break space after a colon with a plain space.';
  return 'Check the indentation, and put quotes around a value that holds ": " or starts with a character such as "@" or "*".';
}
