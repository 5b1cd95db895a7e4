import { generateTokenText, getFuzzOptions } from '@kennel/test-kit/fuzz';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { replaceCredentials } from '../src/secrets/fields/replace.ts';

const text = generateTokenText([
  ...['password', 'token', 'f3a9c1d7e5b24680', 'Bearer ', 'eyJ', '-----', 'name', 'value', '<token>', '</token>'],
  ...['<![CDATA[', '%22', '%', '&quot;', '\\u00', ...`"'\\{}[]<>:=&,;? \n`],
]);

test('the scanner preserves any text in which no value is replaced', async () => {
  const property = fc.property(text, (input) => {
    expect(replaceCredentials(input, (_, value) => value)).toBe(input);
  });
  await fc.assert(property, getFuzzOptions(300));
});

test('JSON stays valid when its credentials are replaced', async () => {
  const property = fc.property(fc.dictionary(text, fc.oneof(text, fc.integer(), fc.array(text))), (value) => {
    expect(() => JSON.parse(replaceCredentials(JSON.stringify(value), () => '[secret]'))).not.toThrow();
  });
  await fc.assert(property, getFuzzOptions(100));
});
