import { expect, test } from 'vitest';
import { createAddressGuard } from '../src/index.ts';

const addresses = { office: '10.1.2.3', reserved: '240.0.0.1' };
const guard = createAddressGuard({
  allowPrivate: false,
  isApproved: (_, port) => port === 8080,
  resolve: async (name) => [addresses[name]],
});

test('an approval allows one port of a private host', async () => {
  expect((await guard.pinHost('office', 8080)).addresses).toEqual(['10.1.2.3']);
  await expect(guard.pinHost('office', 80)).rejects.toMatchObject({ code: 'SSRF_BLOCKED', approvable: true });
});

test('no approval allows a restricted address, or a private one after a public redirect', async () => {
  await expect(guard.pinHost('reserved', 8080)).rejects.toMatchObject({ approvable: false });
  await expect(guard.pinHost('office', 8080, 'public')).rejects.toMatchObject({ approvable: false });
});
