import { readFileSync } from 'node:fs';
import { createTemporaryDirectory } from '@kennel/test-kit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createCollection,
  createRequestModel,
  modifyRequest,
  openCollection,
  toRequestFields,
} from '../../src/index.ts';
import { parseWithBruno } from '../drift/oracle.ts';
import { FUZZ } from '../support.ts';

const FRAGMENTS = [
  '\n}',
  '\n{',
  "'''",
  '\n',
  '\r\n',
  '~',
  '@',
  ':',
  ': ',
  'é世😀',
  '#',
  '"',
  "'",
  ' ',
  '- ',
  '[',
  ']',
  '\\',
];
const specialText = fc
  .array(fc.oneof(fc.constantFrom(...FRAGMENTS), fc.constantFrom('a', 'b1', 'true', '7', '{{v}}')), {
    minLength: 1,
    maxLength: 5,
  })
  .map((fragments) => fragments.join(''));
const rows = fc.array(fc.record({ name: fc.oneof(fc.constantFrom('a', 'b', 'c'), specialText), value: specialText }), {
  minLength: 1,
  maxLength: 2,
});

/** Each edit sets a whole field, so the parsed field must equal the input. */
const edit = fc.oneof(
  fc.record({ name: specialText }),
  fc.record({ headers: rows }),
  fc.record({ query: rows }),
  fc.record({ pathParams: rows }),
  fc.record({
    auth: fc.constantFrom(
      { type: 'none' },
      { type: 'inherit' },
      { type: 'basic', config: { username: 'u', password: 'hunter2' } },
    ),
  }),
  // Bruno trims tags, docs and scripts.
  specialText.map((text) => ({ tags: [`a${text}z`] })),
  fc.record({ vars: fc.record({ preRequest: rows }) }),
  fc.record({ body: fc.record({ type: fc.constantFrom('json', 'text', 'xml'), content: specialText }) }),
  fc.record({ body: fc.record({ type: fc.constant('form-urlencoded'), formData: rows }) }),
  fc.record({ auth: fc.record({ type: fc.constant('bearer'), config: fc.record({ token: specialText }) }) }),
  specialText.map((text) => ({ docs: `a${text.replaceAll('\r', '')}z` })),
  specialText.map((text) => ({ scripts: { tests: `/*${text.replaceAll('\r', '')}*/` } })),
);

test.each(['bru', 'yml'] as const)(
  'in .%s, Bruno parses the edited value, or the edit fails and the file is unchanged',
  async (dialect) => {
    const outcomes = { written: 0, refused: 0 };
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 5, maxLength: 5 }), async (edits) => {
        const items = [
          createRequestModel({ name: 'r', url: 'http://localhost/x', headers: { keep: '1' }, docs: 'Kept' }),
        ];
        const { root } = await createCollection(createTemporaryDirectory(), { name: 'c', dialect, items });
        const collection = await openCollection(root);
        const { path, absolutePath } = collection.request(`r.${dialect}`);
        const readFields = async () =>
          toRequestFields(await parseWithBruno('item', dialect, readFileSync(absolutePath, 'utf8')));

        for (const change of edits) {
          const [text, before] = [readFileSync(absolutePath, 'utf8'), await readFields()];
          const failure = await modifyRequest(collection, path, change).then(
            ([{ diff = '' }]) => void expect(diff).not.toContain('hunter2'),
            (error) => error,
          );
          outcomes[failure ? 'refused' : 'written']++;
          if (failure) {
            expect(failure.code).toMatch(/^(UNWRITABLE_VALUE|INVALID_FIELD)$/);
            expect(readFileSync(absolutePath, 'utf8')).toBe(text);
          } else {
            const after = await readFields();
            expect(after).toEqual({ ...before, ...change, ...(change.query && { url: after.url }) });
          }
        }
      }),
      FUZZ,
    );
    expect(outcomes.written).toBeGreaterThan(outcomes.refused / 2);
  },
);
