import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderBruRequest } from '@kennel/test-kit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseWithBruno } from '../../src/edit/filestore-worker.ts';
import { modifyRequest } from '../../src/index.ts';
import { FUZZ, openBru, openYml } from '../support.ts';

const FILES = {
  bru: renderBruRequest({
    url: '{{base}}/a',
    method: 'post',
    headers: { 'X-Api-Key': 'hunter22' },
    'body:json': '{\n  "password": "hunter33"\n}',
  }),
  yml: `# A comment\ninfo: {name: request, type: http}\nhttp:\n  method: POST\n  url: "{{base}}/a"\n  headers:\n    - {name: X-Api-Key, value: hunter22}\n  body: {type: json, data: '{"password": "hunter33"}'}\n`,
};
const SYNTAX = [
  "'",
  "'''",
  '"',
  '\n',
  '\r\n',
  '\n}',
  '}',
  '{',
  '  ',
  '\t',
  '#',
  ': ',
  '- ',
  '|',
  '\\',
  '@contentType(a)',
  '日',
  'a',
];
const texts = fc.string({ unit: fc.constantFrom(...SYNTAX), maxLength: 8 });
const createResponse = (body: string, type = 'text/plain') => ({
  status: 201,
  statusText: 'Created',
  headers: { 'content-type': type, link: ['a', 'b'] },
  body,
});

describe.each(['bru', 'yml'] as const)('%s', (dialect) => {
  const name = `request.${dialect}`;
  const openFixture = async () => {
    const collection = await (dialect === 'bru' ? openBru : openYml)({ [name]: FILES[dialect] });
    return { collection, path: join(collection.root, name) };
  };

  test('Bruno reads each added example, and the existing text is unchanged', async () => {
    const { collection, path } = await openFixture();
    await fc.assert(
      fc.asyncProperty(texts, fc.constantFrom('\n', '\r\n'), async (text, eol) => {
        let previous = FILES[dialect].replaceAll('\n', eol);
        writeFileSync(path, previous);
        const plainText = dialect === 'bru' ? text.replace(/'{3,}/g, '') : text;
        for (const [name, response] of [
          ['json', createResponse(JSON.stringify({ text }, null, 2), 'application/json')],
          ['text: #1', createResponse(plainText)],
        ] as const) {
          await modifyRequest(collection, path, { examples: [{ name, response }] });
          const current = readFileSync(path, 'utf8');
          expect(current.slice(0, previous.length)).toBe(previous);
          previous = current;
        }
        const [json, plain] = (await parseWithBruno('request', dialect, previous))?.examples ?? [];
        expect(JSON.parse(json?.response?.body?.content ?? '')).toEqual({ text });
        expect(plain).toMatchObject({ name: 'text: #1', request: { method: 'POST' }, response: { status: 201 } });
        const normalizeBody = (body = '') => body.replaceAll('\r', '').trim();
        expect(normalizeBody(plain?.response?.body?.content)).toBe(normalizeBody(plainText));
        expect(previous.match(/hunter/g)).toHaveLength(2);
      }),
      { ...FUZZ, numRuns: Math.ceil(FUZZ.numRuns / 6) },
    );
  });

  test('an example is added with another edit, to a file with a BOM and no final line end', async () => {
    const { collection, path } = await openFixture();
    const handwritten = { bru: 'example {\n  name: old\n}', yml: 'examples:\n- name: old # A comment\ndocs: text' }[
      dialect
    ];
    writeFileSync(path, `\uFEFF${FILES[dialect]}${handwritten}`);
    await modifyRequest(collection, path, { url: '/b', examples: [{ name: 'new', response: createResponse('a') }] });
    const text = readFileSync(path, 'utf8');
    expect(text[0]).toBe('\uFEFF');
    expect(text).toContain(handwritten.replace('docs: text', ''));
    expect(await parseWithBruno('request', dialect, text.slice(1))).toMatchObject({
      request: { url: '/b' },
      examples: [{ name: 'old' }, { name: 'new', request: { url: '/b' } }],
    });
  });

  test('a duplicate name, an invalid name or an oversized body changes nothing', async () => {
    const { collection, path } = await openFixture();
    const example = { name: 'ok', response: createResponse('a') };
    for (const [examples, message] of [
      [[example, example], 'already has'],
      [[{ ...example, name: 'a\nb' }], 'one line'],
      [[{ ...example, response: createResponse('a'.repeat(300_000)) }], 'exceeds'],
    ] as const)
      await expect(modifyRequest(collection, path, { url: '/b', examples: [...examples] })).rejects.toThrow(message);
    expect(readFileSync(path, 'utf8')).toBe(FILES[dialect]);
  });
});
