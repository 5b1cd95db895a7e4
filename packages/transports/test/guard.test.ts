import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { startServer } from '@kennel/test-kit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classifyAddress } from '../src/guard/classify.ts';
import { createAddressGuard, createHostAllowList } from '../src/index.ts';
import { createClient, listen } from './support.ts';

describe('classes', () => {
  test.each(
    Object.entries({
      public: '8.8.8.8 172.32.0.1 100.128.0.1 2606:4700::1111 ::ffff:8.8.8.8 64:ff9b::808:808 2002:808:808::1',
      loopback: '127.0.0.1 127.255.0.9 ::1 0:0:0:0:0:0:0:1 ::ffff:127.0.0.1 ::ffff:7f00:1 0.0.0.0 ::',
      private: '10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 100.64.0.1 fc00::1 fd12::1 ::ffff:10.0.0.1',
      restricted: `169.254.169.254 ::ffff:a9fe:a9fe 100.100.100.200 168.63.129.16 192.0.0.192 fd00:0ec2::0254 fe80::1%eth0
        0.1.2.3 224.0.0.1 240.0.0.1 255.255.255.255 192.0.2.1 198.18.0.1 ff02::1 fec0::1 2001:db8::1 2001::1 ::7f00:1
        ::ffff:0:7f00:1 64:ff9b::a9fe:a9fe 64:ff9b::7f00:1 64:ff9b:1::1 2002:a00:1::1 100::1`,
    }),
  )('%s', (addressClass, addresses) => {
    expect(addresses.split(/\s+/).filter((address) => classifyAddress(address) !== addressClass)).toEqual([]);
  });

  test('no IPv6 form makes an IPv4 address public', async () => {
    await fc.assert(
      fc.property(fc.constantFrom(8, 10, 100, 127, 169, 172, 192, 224), fc.ipV4(), (first, rest) => {
        const address = rest.replace(/\d+/, String(first));
        const isPublic = classifyAddress(address) === 'public';
        expect(classifyAddress(`::ffff:${address}`)).toBe(classifyAddress(address));
        expect(classifyAddress(`64:ff9b::${address}`) === 'public').toBe(isPublic);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('allow list', () => {
  test.each([
    ['API.internal', 'api.internal.', 80, true],
    ['api.internal', 'api.internal.example', 80, false],
    ['api.internal', 'x.api.internal', 80, false],
    ['api.internal:80', 'api.internal', 80, true],
    ['api.internal:80', 'api.internal', 81, false],
    ['bücher.internal', 'xn--bcher-kva.internal', 80, true],
    [' localhost ', '127.0.0.2', 80, true],
    ['localhost:3000', '[::1]', 3000, true],
    ['localhost:3000', '127.0.0.1', 3001, false],
    ['localhost', '10.0.0.1', 80, false],
    ['10.0.0.0/8', '::ffff:10.1.2.3', 80, true],
    ['10.0.0.0/8', '11.0.0.1', 80, false],
    ['10.0.0.0/8', 'fd00::1', 80, false],
    ['fd00::/8', '[fd12::1]', 80, true],
    ['fd00:0::1', '[fd00::1]', 80, true],
    ['[fd00::1]:443', 'fd00::1', 443, true],
    ['', 'localhost', 80, false],
  ])('%j has %s:%i: %s', (entry, host, port, expected) => {
    expect(createHostAllowList([entry]).has(host, port)).toBe(expected);
  });

  test.each(['*.internal', '*', 'http://localhost', 'a b', '10.0.0.0/33', 'host:99999', 'u@host'])(
    'rejects %j',
    (entry) =>
      expect(() => createHostAllowList([entry])).toThrow(expect.objectContaining({ code: 'INVALID_HOST_ENTRY' })),
  );
});

describe('decisions', () => {
  const createGuard = (addresses: string[], allowPrivate: boolean, allowedHosts: string[] = []) =>
    createAddressGuard({ allowPrivate, allowedHosts, resolve: async () => addresses });

  test('the error names the host, its class and the flag', async () => {
    await expect(createGuard(['10.0.0.5'], false).pinHost('db.test', 8080)).rejects.toMatchObject({
      code: 'SSRF_BLOCKED',
      message: 'SSRF blocked: db.test (10.0.0.5) is a private address',
      host: 'db.test',
      port: 8080,
      addressClass: 'private',
      remedy: expect.stringContaining('--allow-host db.test:8080'),
    });
  });

  test('a restricted address is allowed only when listed', async () => {
    await expect(createGuard(['169.254.1.1'], true).pinHost('a.test', 80)).rejects.toMatchObject({
      addressClass: 'restricted',
    });
    for (const entry of ['a.test', '169.254.0.0/16']) {
      expect((await createGuard(['169.254.1.1'], false, [entry]).pinHost('a.test', 80)).addresses).toEqual([
        '169.254.1.1',
      ]);
    }
  });

  test('a public address may redirect to a private one only when that is listed', async () => {
    await expect(createGuard(['10.0.0.5'], true).pinHost('a.test', 80, 'public')).rejects.toThrow(
      'a public address redirected',
    );
    expect((await createGuard(['10.0.0.5'], true).pinHost('a.test', 80, 'loopback')).addressClass).toBe('private');
    expect((await createGuard(['10.0.0.5'], true, ['a.test']).pinHost('a.test', 80, 'public')).addressClass).toBe(
      'private',
    );
  });

  test('of a mixed DNS result only the allowed addresses are pinned, and behind a proxy it is blocked', async () => {
    const mixed = ['127.0.0.1', '8.8.8.8'];
    expect((await createGuard(mixed, false).pinHost('a.test', 80)).addresses).toEqual(['8.8.8.8']);
    expect((await createGuard(mixed, true).pinHost('a.test', 80)).addressClass).toBe('public');
    await expect(createGuard(mixed, false).pinProxiedHost('a.test', 80)).rejects.toMatchObject({
      code: 'SSRF_BLOCKED',
    });
  });

  test('a DNS timeout or an empty result is an error', async () => {
    const silent = createAddressGuard({ allowPrivate: true, dnsTimeoutMs: 5, resolve: () => new Promise(() => {}) });
    await expect(silent.pinHost('a.test', 80)).rejects.toThrow('timed out after 5 ms');
    await expect(createGuard([], true).pinHost('a.test', 80)).rejects.toMatchObject({ code: 'DNS_FAILED' });
  });
});

describe('on the wire', () => {
  test.each(['127.0.0.1', 'localhost', 'app.localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'a.test'])(
    'nothing reaches %s',
    async (host) => {
      const server = await listen(createServer());
      const { send } = createClient({ allowPrivate: false }, { 'a.test': ['127.0.0.1'] });
      await expect(send(`http://${host}:${server.port}`)).rejects.toMatchObject({ code: 'SSRF_BLOCKED' });
      expect(server.sockets).toEqual([]);
    },
  );

  test('the connection goes to the address that was checked', async () => {
    const server = await startServer();
    const answers = [['127.0.0.1']];
    const { send } = createClient({
      allowPrivate: false,
      allowedHosts: ['localhost'],
      resolve: async () => answers.pop() ?? [],
    });
    await send(`http://a.test:${server.port}`);
    expect(server.received[0]?.headers.host).toBe(`a.test:${server.port}`);
  });

  test('a kept-alive connection does not bypass the guard', async () => {
    const server = await startServer();
    const { send } = createClient();
    await send(server.url);
    await expect(send(server.url, { redirectedFrom: 'public' })).rejects.toMatchObject({ code: 'SSRF_BLOCKED' });
    expect(server.received).toHaveLength(1);
  });

  const loopbacks = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses?.map(({ address }) => address))
    .filter((address) => address === '127.0.0.1' || address === '::1');

  test.each(loopbacks)('localhost reaches a server that listens on %s alone', async (address) => {
    const server = createServer((_, response) => response.end());
    const { port } = await listen(server, address);
    expect((await createClient().send(`http://localhost:${port}`)).status).toBe(200);
  });

  test('the DNS error names the host', async () => {
    await expect(createClient().send('http://nowhere.test')).rejects.toMatchObject({
      code: 'DNS_FAILED',
      message: 'Could not resolve the host nowhere.test (getaddrinfo ENOTFOUND nowhere.test)',
    });
  });
});
