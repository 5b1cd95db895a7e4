import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { createClient, listen } from './support.ts';

const content = randomBytes(17 * 2 ** 20 + 1);

test.each([undefined, content.length])(
  'a large chunked body is intact with maxResponseBytes %s',
  async (maxResponseBytes) => {
    const { url } = await listen(createServer((_, response) => response.write(content, () => response.end())));
    const { body } = await createClient().send(url, { maxResponseBytes });
    expect(body.equals(content)).toBe(true);
  },
);
