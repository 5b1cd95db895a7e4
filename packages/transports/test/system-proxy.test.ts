import { join } from 'node:path';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { proxyFromEnvironment } from '../src/index.ts';
import { readLinuxProxy } from '../src/proxy/system/linux.ts';
import { parseScutilOutput } from '../src/proxy/system/macos.ts';
import { parseRegistryOutputs } from '../src/proxy/system/windows.ts';

const MANUAL = { httpProxy: 'one.test:81', httpsProxy: 'two.test:82' };

test.each([
  [{}, undefined],
  [
    {
      'home/.config/kioslaverc':
        '[Other]\nProxyType=0\n[Proxy Settings]\r\nProxyType=1\r\nhttpProxy=one.test 81\r\nhttpsProxy[$e]=two.test:82\r\nNoProxyFor=a,b\r\n',
      'etc/environment': 'http_proxy=unused.test',
    },
    { ...MANUAL, bypassList: 'a,b' },
  ],
  [
    { 'home/.config/kdeglobals': '[Proxy Settings]\nProxy Config Script=http://pac.test/?a=b\nProxyType=2' },
    { pacUrl: 'http://pac.test/?a=b' },
  ],
  [{ 'home/.config/kioslaverc': '[Proxy Settings]\nProxyType=0\nhttpProxy=one.test 81' }, undefined],
  [
    { 'etc/environment': `export HTTP_PROXY="one.test:81"\nall_proxy=two.test:82\n# https_proxy=x\nno_proxy='a, b'` },
    { ...MANUAL, bypassList: 'a, b' },
  ],
  [
    { 'etc/systemd/system.conf.d/a.conf': 'DefaultEnvironment="http_proxy=one.test:81" "https_proxy=two.test:82"' },
    MANUAL,
  ],
])('Linux: %j', async (files, expected) => {
  const root = createTemporaryDirectory(files);
  expect(await readLinuxProxy({ HOME: join(root, 'home') }, join(root, 'etc'))).toEqual(expected);
});

test('macOS: top-level keys are read, and those of an interface are not', () => {
  const formatOutput = (isPacEnabled) => `<dictionary> {
  ExceptionsList : <array> {
    0 : *.local
    1 : 169.254/16
  }
  ExcludeSimpleHostnames : 1
  HTTPEnable : 1
  HTTPPort : 81
  HTTPProxy : one.test
  HTTPSEnable : 0
  HTTPSProxy : two.test
  ProxyAutoConfigEnable : ${Number(isPacEnabled)}
  ProxyAutoConfigURLString : http://pac.test/
  __SCOPED__ : <dictionary> {
    en1 : <dictionary> {
      HTTPProxy : other.test
    }
  }
}`;
  expect(parseScutilOutput(formatOutput(false))).toEqual({
    httpProxy: 'one.test:81',
    bypassList: '*.local,169.254/16,<local>',
  });
  expect(parseScutilOutput(formatOutput(true))).toEqual({ pacUrl: 'http://pac.test/' });
  expect(parseScutilOutput('')).toBeUndefined();
});

const formatRegistryKey = (...rows) => `\r\nHKEY\\Key\r\n${rows.map((row) => `    ${row.join('    ')}\r\n`).join('')}`;
const formatInternetOptions = (flag) =>
  formatRegistryKey(
    ['ProxyEnable', 'REG_DWORD', flag],
    ['ProxyServer', 'REG_SZ', 'ftp=x:1;https=two.test:82;http=one.test:81'],
    ['ProxyOverride', 'REG_SZ', '10.*;<local>'],
  );
const formatWinHttpKey = (hex) => formatRegistryKey(['WinHttpSettings', 'REG_BINARY', hex]);

test.each([
  [[formatInternetOptions('0x1')], { ...MANUAL, bypassList: '10.*;<local>' }],
  [[formatRegistryKey(['AutoConfigURL', 'REG_SZ', 'http://pac.test/'])], { pacUrl: 'http://pac.test/' }],
  [[formatInternetOptions('0x0'), formatWinHttpKey('1800000000000000010000000000000000000000'), '', ''], undefined],
  [
    ['', formatWinHttpKey('28000000000000000300000003000000703A310100000061')],
    { httpProxy: 'p:1', httpsProxy: 'p:1', bypassList: 'a' },
  ],
  [['', '', '', formatRegistryKey(['HTTPS_PROXY', 'REG_SZ', 'two.test:82'])], { httpsProxy: 'two.test:82' }],
])('Windows: case %#', (outputs, expected) => {
  expect(parseRegistryOutputs(outputs)).toEqual(expected);
});

test.each([
  ['http://api.test', {}, 'http://one.test:81'],
  ['wss://api.test', {}, 'http://two.test:82'],
  ['http://api.test', { http_proxy: 'variable.test' }, 'http://variable.test'],
  ['https://api.test', { http_proxy: 'variable.test' }, 'http://two.test:82'],
  ['http://api.test', { no_proxy: 'api.test' }, undefined],
  ['http://a.corp.test', { no_proxy: 'api.test' }, 'http://one.test:81'],
  ['http://a.corp.test', {}, undefined],
  ['http://127.0.0.9', {}, undefined],
  ['http://[::1]:3000', {}, undefined],
  ['http://172.16.3.4', {}, undefined],
  ['http://172.17.3.4', {}, 'http://one.test:81'],
  ['http://10.1.2.3', {}, undefined],
  ['http://intranet', {}, undefined],
])('%s with the variables %j uses the proxy %s', (url, env, expected) => {
  const bypassList = '.corp.test, 127.0.0.0/8, ::1, 172.16/16;10.*;<local>;not/a/range';
  expect(proxyFromEnvironment(new URL(url), env, { ...MANUAL, bypassList })?.url).toBe(expected);
});
