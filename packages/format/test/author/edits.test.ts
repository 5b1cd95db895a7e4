import { chmodSync, cpSync, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTemporaryDirectory, findCorpusDirectory } from '@kennel/test-kit';
import { diffLines } from 'diff';
import { expect, test } from 'vitest';
import {
  collectSecrets,
  deleteRequest,
  findCollections,
  maskCredentials,
  modifyRequest,
  openCollection,
  toRequestFields,
} from '../../src/index.ts';
import { toCrlf } from '../drift/oracle.ts';
import { getFixturePath, openBru, renderRequest } from '../support.ts';

const LINE_ENDS = { unconverted: (text: string) => text, 'as CRLF': toCrlf };

function copyCollection(source: string, convertLineEnds: (text: string) => string) {
  const directory = createTemporaryDirectory();
  cpSync(source, directory, { recursive: true });
  for (const path of readdirSync(directory, { recursive: true }).filter((name) => /\.(bru|yml)$/.test(name)))
    writeFileSync(join(directory, path), convertLineEnds(readFileSync(join(directory, path), 'utf8')));
  return directory;
}

/** Ignores a line end added to the last line, which is not a removal. */
function listRemovedLines(before: string, after: string) {
  return diffLines(before.trimEnd(), after.trimEnd(), { ignoreNewlineAtEof: true })
    .filter(({ removed }) => removed)
    .map(({ value }) => value);
}

async function editAllRequests(directory: string) {
  let requestCount = 0;
  for (const { root } of await findCollections(directory)) {
    const collection = await openCollection(root);
    for (const { path, absolutePath, text, model } of collection.list().requests) {
      await modifyRequest(collection, path, maskCredentials(toRequestFields(model), collectSecrets(collection)));
      expect.soft(readFileSync(absolutePath, 'utf8'), path).toBe(text);

      await modifyRequest(collection, path, { headers: { 'X-Added': 'yes' } }).catch((error) =>
        expect.soft(error, path).toBeUndefined(),
      );
      const edited = readFileSync(absolutePath, 'utf8');
      expect.soft(edited, path).toContain('X-Added');
      expect.soft(listRemovedLines(text, edited), path).toEqual([]);
      if (text.includes('\r\n') && !/[^\r]\n/.test(text)) expect.soft(edited, path).not.toMatch(/[^\r]\n/);
      requestCount++;
    }
  }
  expect(requestCount).toBeGreaterThan(0);
}

test.each(Object.entries(LINE_ENDS))(
  'each fixture %s: a no-op edit changes no byte, and a new header only adds lines',
  (_, convertLineEnds) => editAllRequests(copyCollection(getFixturePath(''), convertLineEnds)),
);

test.runIf(process.platform !== 'win32')(
  'an edit preserves the file mode and a symbolic link to the file',
  async () => {
    const collection = await openBru({ 'real.txt': renderRequest('a') });
    const [real, link] = [join(collection.root, 'real.txt'), join(collection.root, 'a.bru')];
    chmodSync(real, 0o660);
    symlinkSync('real.txt', link);
    await modifyRequest(collection, 'a', { url: '/new' });
    expect([lstatSync(link).isSymbolicLink(), lstatSync(real).mode & 0o777]).toEqual([true, 0o660]);
    expect(readFileSync(real, 'utf8')).toContain('/new');
  },
);

test('a rename can change only the letter case, and a file that is not UTF-8 can be deleted', async () => {
  const collection = await openBru({
    'login.bru': renderRequest('login'),
    'old.bru': Buffer.from(renderRequest('café'), 'latin1'),
  });
  expect(await modifyRequest(collection, 'login', { filename: 'Login' })).toMatchObject([
    { path: 'Login.bru', action: 'changed' },
  ]);
  await expect(modifyRequest(collection, 'Login', { filename: 'OLD' })).rejects.toMatchObject({
    code: 'ALREADY_EXISTS',
  });
  await expect(modifyRequest(collection, 'old', { url: '/new' })).rejects.toMatchObject({ code: 'NOT_UTF8' });
  await deleteRequest(collection, 'old');
  expect(readdirSync(collection.root)).toEqual(['Login.bru', 'bruno.json']);
});

test.runIf(findCorpusDirectory()).each(Object.entries(LINE_ENDS))(
  'each corpus request %s: a no-op edit changes no byte, and a new header only adds lines',
  (_, convertLineEnds) => editAllRequests(copyCollection(findCorpusDirectory(), convertLineEnds)),
  180_000,
);
