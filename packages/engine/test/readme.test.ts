import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startShopApi } from '../../../tools/demo/shop-api.ts';

const resolvePath = (path: string) => fileURLToPath(new URL(path, import.meta.url));

test('the example in the README runs', async () => {
  const { url, close } = await startShopApi();
  onTestFinished(close);
  const shop = createTemporaryDirectory();
  cpSync(resolvePath('../../../examples/shop'), shop, { recursive: true });
  const environment = join(shop, 'environments/local.yml');
  writeFileSync(environment, readFileSync(environment, 'utf8').replace('http://localhost:4010', url));
  const example = /```js\n(.*?)```/s
    .exec(readFileSync(resolvePath('../README.md'), 'utf8'))[1]
    .replace("'@kennel/bruno-engine'", JSON.stringify(resolvePath('../src/index.ts')))
    .replaceAll("'./shop'", JSON.stringify(shop));

  const log = vi.spyOn(console, 'log').mockReturnValue();
  await import(join(createTemporaryDirectory({ 'example.mjs': example }), 'example.mjs'));
  expect(log.mock.calls).toEqual([[true, { total: 4, passed: 4, failed: 0 }], [201]]);
});
