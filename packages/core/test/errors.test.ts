import { expect, test } from 'vitest';
import { joinMessageAndRemedy } from '../src/index.ts';

test.each([
  ['It failed', 'Retry.', 'It failed. Retry.'],
  ['It failed.', 'Retry.', 'It failed. Retry.'],
  ['It failed!', 'Retry.', 'It failed! Retry.'],
  ['It failed', undefined, 'It failed'],
])('joins the message %j and the remedy %j', (message, remedy, expected) => {
  expect(joinMessageAndRemedy({ message, remedy })).toBe(expected);
});
