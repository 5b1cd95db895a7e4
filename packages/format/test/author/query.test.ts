import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { modifyRequest } from '../../src/index.ts';
import { openBru } from '../support.ts';

test('a query edit preserves the encoding of the other parameters, and a parameter without "="', async () => {
  const collection = await openBru({ 'a.bru': 'get {\n  url: http://a.test/?flag&q=a+b%2c&page=1\n}\n' });
  const [{ absolutePath }] = await modifyRequest(collection, 'a', { query: { page: '2' } });
  expect(readFileSync(absolutePath, 'utf8')).toContain('url: http://a.test/?flag&q=a+b%2c&page=2\n');
}, 20_000);
