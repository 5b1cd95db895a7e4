import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { locateJsonError, parseExactJson } from '@kennel/bruno-format';
import type { Row } from '../options.ts';

const SEPARATORS = [',', ';', '\t', '|'];

/** Returns the rows of a CSV or JSON file. A number that a double would round is a `JSON.rawJSON` value. */
export async function readRows(
  path: string,
  format = extname(path).toLowerCase() === '.json' ? 'json' : 'csv',
): Promise<Row[]> {
  const createError = (description: string, remedy: string, line = 1, column = 1): KennelError =>
    new KennelError('INVALID_DATA', `The data file ${description}`, { place: { file: path, line, column }, remedy });

  const text = new TextDecoder().decode(readFileSync(path));
  if (/[\0\uFFFD]/.test(text))
    throw createError('is not UTF-8 text', 'Save it as UTF-8 ("CSV UTF-8" in a spreadsheet).');
  // Excel may put a `sep=;` line above the header.
  const rows =
    format === 'json'
      ? parseJsonRows(text, createError)
      : await parseCsvRows(text.replace(/^sep=.$/im, ''), createError);
  if (rows.length === 0) throw createError('has no rows', 'Add at least one row of values.');
  return rows;
}

type CreateDataError = (description: string, remedy: string, line?: number, column?: number) => KennelError;

function parseJsonRows(text: string, createError: CreateDataError): Row[] {
  const remedy = 'It must be a JSON array of objects, one for each row.';
  let rows: unknown;
  try {
    rows = parseExactJson(text);
  } catch {
    // The parser's error message quotes the file, which may contain passwords.
    const { line, column } = locateJsonError(text);
    throw createError('is not valid JSON', remedy, line, column);
  }
  if (Array.isArray(rows) && rows.every((row) => row?.constructor === Object)) return rows;
  throw createError('is not a list of rows', remedy);
}

async function parseCsvRows(text: string, createError: CreateDataError): Promise<Row[]> {
  const { parse } = await import('csv-parse/sync');
  const parseRecords = (delimiter: string): { record: string[]; info: { lines: number } }[] | Error => {
    try {
      const options = {
        delimiter,
        info: true,
        trim: true,
        relax_column_count: true,
        record_delimiter: ['\r\n', '\n', '\r'],
      };
      const records = parse(text, options) as unknown as { record: string[]; info: { lines: number } }[];
      return records.filter(({ record }) => record.some(Boolean));
    } catch (error) {
      return error as Error;
    }
  };

  // The delimiter is the first of `SEPARATORS` that occurs in the header row outside quotes.
  const header = /^.*[^\s,;|].*$/m.exec(text)?.[0].replace(/"[^"]*"/g, '') ?? '';
  const records = parseRecords(SEPARATORS.find((separator) => header.includes(separator)) ?? ',');
  if (records instanceof Error) {
    throw createError(
      'has a stray or unclosed quote',
      'Put the whole value in quotes, and double each quote inside it.',
      Number(Object(records).lines) || 1,
    );
  }

  const [first, ...rows] = records;
  const names = first?.record ?? [];
  const nonEmptyNames = names.filter(Boolean);
  const repeated = nonEmptyNames.find((name, index) => nonEmptyNames.indexOf(name) !== index);
  if (repeated)
    throw createError(`has two columns named "${repeated}"`, 'Give each column its own name.', first?.info.lines);

  // If the first row is a title without a delimiter, the table below it parses as one column.
  const hasTitleRow =
    names.length === 1 && rows.length > 1 && rows.every(({ record }) => /[;\t|]/.test(record[0] ?? ''));
  return rows.map(({ record, info }) => {
    if (hasTitleRow || record.length < names.length || record.some((value, column) => value && !names[column])) {
      const description = `has ${nonEmptyNames.length} column name${nonEmptyNames.length === 1 ? '' : 's'} in its first row, which line ${info.lines} does not fit`;
      throw createError(
        description,
        'The first row must name every column: remove any title above it, and give each row all its cells.',
        info.lines,
      );
    }
    return Object.fromEntries(names.flatMap((name, column) => (name ? [[name, record[column]]] : [])));
  });
}
