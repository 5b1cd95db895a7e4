import { expect, test } from 'vitest';
import { compilePacScript } from '../src/index.ts';

const URL_UNDER_TEST = new URL('http://api.example.test/path');

test('a PAC script receives the URL and the host, and has no Node globals', async () => {
  const findProxy = await compilePacScript(`function FindProxyForURL(url, host) {
    return [url, shExpMatch(host, '*.example.*'), typeof process, typeof require].join();
  }`);
  expect(await findProxy(URL_UNDER_TEST)).toBe('http://api.example.test/path,true,undefined,undefined');
});

test('an infinite loop is interrupted, at the top level and in a call', async () => {
  await expect(compilePacScript('for (;;);', 50)).rejects.toThrow('timeout of 50 ms');
  const findProxy = await compilePacScript('function FindProxyForURL(url, host) { while (url); }', 200);
  await expect(findProxy(URL_UNDER_TEST)).rejects.toThrow('timeout of 200 ms');
});
