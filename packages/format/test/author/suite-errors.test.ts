import { expect, test } from 'vitest';
import { createSuite } from '../../src/index.ts';
import { openBru } from '../support.ts';

test('an invalid field in a suite is reported with the name of its request', async () => {
  const requests = [
    { name: 'valid', url: '/' },
    { name: 'invalid', url: '/', assert: { 'res.status': 'equals 200' } },
  ];
  await expect(createSuite(await openBru({}), { folder: 'suite', requests })).rejects.toMatchObject({
    code: 'UNKNOWN_OPERATOR',
    message: expect.stringMatching(/^In the request "invalid": /),
    candidates: expect.arrayContaining(['eq']),
  });
});
