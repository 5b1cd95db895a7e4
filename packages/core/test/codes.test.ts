import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CODE_AREAS } from '../src/codes/index.ts';
import { KennelError, toErrorData } from '../src/index.ts';

const ROOT = join(import.meta.dirname, '../../..');
const INTRODUCTION = `# Error and warning codes

<!-- Generated from packages/core/src/codes. Update it with: npx vitest run core/test/codes -u -->

Every error and warning has one of these codes. Match on the code, since messages may change. [Libraries](libraries.md) describes the other fields.
`;

function renderList(heading, meanings) {
  const items = Object.entries(meanings).map(([code, meaning]) => `- \`${code}\`: ${meaning}\n`);
  return items.length ? [`### ${heading}\n\n${items.sort().join('')}`] : [];
}

const listCodes = (kind) => CODE_AREAS.flatMap((area) => Object.keys(area[kind]));

test('docs/codes.md lists every code', async () => {
  const sections = CODE_AREAS.flatMap(({ title, errors, warnings }) => [
    `## ${title}\n`,
    ...renderList('Errors', errors),
    ...renderList('Warnings', warnings),
  ]);
  await expect([INTRODUCTION, ...sections].join('\n')).toMatchFileSnapshot(join(ROOT, 'docs/codes.md'));
});

test.each(['errors', 'warnings'])('each code of the %s is declared once and used', (kind) => {
  const codes = listCodes(kind);
  const source = globSync('{packages,apps}/*/src/**/*.ts', { cwd: ROOT })
    .map((path) => readFileSync(join(ROOT, path), 'utf8'))
    .join('\n');
  expect(codes).toEqual([...new Set(codes)]);
  expect(codes.filter((code) => !source.includes(`'${code}'`))).toEqual([]);
});

test('toErrorData keeps the fields of a KennelError, and gives any other value the code UNEXPECTED', () => {
  const details = { place: { file: 'a.bru', line: 2 }, remedy: 'Fix it.', candidates: ['b'] };
  expect(toErrorData(new KennelError('PARSE_ERROR', 'Bad', { ...details, cause: 1 }))).toEqual({
    code: 'PARSE_ERROR',
    message: 'Bad',
    ...details,
  });
  const systemError = Object.assign(new Error('ENOENT: no such file'), { code: 'ENOENT' });
  expect(toErrorData(systemError)).toEqual({ code: 'UNEXPECTED', message: 'ENOENT: no such file' });
  expect(toErrorData('text')).toEqual({ code: 'UNEXPECTED', message: 'text' });
});
