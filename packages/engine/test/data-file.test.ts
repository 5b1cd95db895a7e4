import { join } from 'node:path';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { readRows } from '../src/index.ts';

const readContent = (content, name = 'rows.csv') => readRows(join(createTemporaryDirectory({ [name]: content }), name));

test.each([
  ['clean', 'user,city\nann,"Köln, DE"\nbob,Oslo\n'],
  ['a BOM and CRLF', '\uFEFFuser,city\r\nann,"Köln, DE"\r\nbob,Oslo'],
  ['semicolons', 'user;city\nann;Köln, DE\nbob;Oslo\n'],
  ['tabs', 'user\tcity\nann\tKöln, DE\nbob\tOslo\n'],
  ['empty rows', '\n;\nuser;city\n\nann;Köln, DE\n;\nbob;Oslo\n;\n'],
  ['an empty last column', 'user,city,\nann,"Köln, DE",\nbob,Oslo,\n'],
  ['spaces', 'user , city\nann, "Köln, DE"\n bob,Oslo \n'],
  ["Excel's separator line", 'sep=;\nuser;city\nann;Köln, DE\nbob;Oslo\n'],
])('reads a CSV with %s', async (_, content) => {
  expect(await readContent(content)).toEqual([
    { user: 'ann', city: 'Köln, DE' },
    { user: 'bob', city: 'Oslo' },
  ]);
});

test.each([
  ['Users\nuser,city\nann,Oslo\n', 'line 2 does not fit'],
  ['Users,\nuser,city\nann,Oslo\n', 'line 2 does not fit'],
  ['Users\nuser;city\nann;Oslo\n', 'line 2 does not fit'],
  ['user,city\nann\n', 'line 2 does not fit'],
  ['user,user\na,b\n', 'two columns named "user"'],
  ['user,city\n"ann,Oslo\n', 'unclosed quote'],
  ['user,city\n', 'no rows'],
  [Buffer.from('user\nKöln\n', 'latin1'), 'not UTF-8'],
  [Buffer.from('\uFEFFuser\nann\n', 'utf16le'), 'not UTF-8'],
])('refuses %j with the cause', async (content, cause) => {
  await expect(readContent(content)).rejects.toThrow(cause);
});

test('reads JSON rows, and does not quote a broken file', async () => {
  expect(await readContent('\uFEFF[{"n":1}]', 'rows.json')).toEqual([{ n: 1 }]);
  await expect(readContent('{"n":1}', 'rows.json')).rejects.toThrow('not a list of rows');
  await expect(readContent('[hunter2', 'rows.json')).rejects.toThrow(/^The data file is not valid JSON$/);
});
