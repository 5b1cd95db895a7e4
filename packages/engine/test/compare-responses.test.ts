import { expect, test } from 'vitest';
import { compareResponses, type ReceivedResponse } from '../src/index.ts';

const createResponse = (body?: string, fields = {}) =>
  ({ status: 200, headers: {}, size: 1, body, ...fields }) as ReceivedResponse;
const compareBodies = (before?: string, after?: string) =>
  compareResponses(createResponse(before), createResponse(after));

test('lists changed, added and removed values, and ignores key order and volatile headers', () => {
  const before = createResponse('{"a": [1, 2], "b c": {}, "id": 9007199254740993, "n": 1}', { headers: { date: '1' } });
  const after = createResponse('{"n": 1, "id": 9007199254740992, "a": ["1"], "b c": [], "constructor": null}', {
    status: 201,
    headers: { date: '2', location: '/a' },
  });
  expect(compareResponses(before, after).differences).toEqual([
    { path: 'status', before: '200', after: '201' },
    { path: 'headers.location', after: '"/a"' },
    { path: 'body.a[0]', before: '1', after: '"1"' },
    { path: 'body.a[1]', before: '2' },
    { path: 'body["b c"]', before: '{}', after: '[]' },
    { path: 'body.id', before: '9007199254740993', after: '9007199254740992' },
    { path: 'body.constructor', after: 'null' },
  ]);
});

test('compares text by line, and shows the differing part of a long line', () => {
  const prefix = `a\n${'x'.repeat(5000)}`;
  expect(compareBodies(`${prefix}1`, `${prefix}2`).differences).toEqual([
    { path: 'lines[1]', before: `…${'x'.repeat(50)}1"`, after: `…${'x'.repeat(50)}2"` },
  ]);
});

test('bounds the result for a long or deeply nested body, and notes a binary one', () => {
  const comparison = compareBodies('[]', JSON.stringify(Array(5000).fill(1)));
  expect([comparison.differenceCount, comparison.differences.length]).toEqual([5000, 50]);
  const nestValue = (value: number) => `${'['.repeat(20_000)}${value}${']'.repeat(20_000)}`;
  expect(compareBodies(nestValue(1), nestValue(2)).differences[0]?.path).toMatch(
    /^.{200}… \(59,804 more characters\)$/,
  );
  expect(compareBodies(undefined, 'a').note).toContain('only the sizes');
});
