import { generateTokenText, getFuzzOptions } from '@kennel/test-kit/fuzz';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchesSystemEntry } from '../src/proxy/system/bypass.ts';
import { parseScutilOutput } from '../src/proxy/system/macos.ts';
import { parseRegistryOutputs } from '../src/proxy/system/windows.ts';

const output = generateTokenText([
  ...[
    '\n  HTTPEnable : 1\n',
    '\n  HTTPProxy : ',
    '\n  ExceptionsList : <array> {',
    '\n    ProxyEnable REG_DWORD 0x1\n',
  ],
  ...['\n    ProxyServer REG_SZ ', '\n    WinHttpSettings REG_BINARY ', '00000000', 'ffffffff', 'http=', ...'a:;} \r'],
]);
const entry = generateTokenText(['10', '256', '0x1', '::', 'ffff', '<local>', '/8', ...'./:*%[(\\']);
const url = fc.constantFrom('http://10.0.0.1', 'http://[::ffff:a00:1]', 'http://a.test').map((text) => new URL(text));

test('malformed settings of the operating system never throw', async () => {
  const property = fc.property(output, entry, url, (text, bypassEntry, target) => {
    expect(() => [
      parseScutilOutput(text),
      parseRegistryOutputs([text, text, text, text]),
      matchesSystemEntry(target, bypassEntry),
    ]).not.toThrow();
  });
  await fc.assert(property, getFuzzOptions(200));
});
