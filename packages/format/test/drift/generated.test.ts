import * as fc from 'fast-check';
import { describe, test } from 'vitest';
import type { Dialect } from '../../src/index.ts';
import { FUZZ } from '../support.ts';
import { addTypeMismatch, addTypos, generateFileText } from './documents.ts';
import { expectAgreement, type Kind, toCrlf } from './oracle.ts';

function assertAgreement(kind: Kind, dialect: Dialect, texts: fc.Arbitrary<string>) {
  const property = fc.asyncProperty(texts, fc.boolean(), async (text, crlf) => {
    await expectAgreement(kind, dialect, crlf ? toCrlf(text) : text);
  });
  return fc.assert(property, FUZZ);
}

describe.each(['item', 'folder', 'root', 'environment'] as const)('Kennel and Bruno agree on %s files', (kind) => {
  test('that Bruno wrote as .bru', () => assertAgreement(kind, 'bru', generateFileText(kind, 'bru')));
  test('that Bruno wrote as .yml', () => assertAgreement(kind, 'yml', generateFileText(kind, 'yml')));
  test('in .bru, with typos', () => assertAgreement(kind, 'bru', addTypos(generateFileText(kind, 'bru'))));
  test('in .yml, with a value of the wrong type', () =>
    assertAgreement(kind, 'yml', addTypeMismatch(generateFileText(kind, 'yml'))));
});
