import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection, type RequestSpec, renderBruRequest } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { createFileCache, openCollection, searchRequests } from '../src/index.ts';

const RESOURCES = [
  'order',
  'user',
  'invoice',
  'category',
  'product',
  'coupon',
  'shipment',
  'review',
  'cart',
  'address',
];

function createShopCollection() {
  const files: Record<string, RequestSpec> = {};
  for (const resource of RESOURCES) {
    const plural = `${resource.replace(/y$/, 'ie').replace(/s$/, 'se')}s`;
    for (const part of ['', ' note', ' label', ' history']) {
      const url = `{{baseUrl}}/${plural}${part.replace(' ', '/:id/')}`;
      files[`${plural}/List ${part ? `${resource}${part}s` : plural}`] = { url };
      files[`${plural}/Create ${resource}${part}`] = { url, method: 'post' };
      files[`${plural}/Update ${resource}${part}`] = { url: `${url}/:id`, method: 'put' };
      files[`${plural}/Delete ${resource}${part}`] = { url: `${url}/:id`, method: 'delete' };
    }
  }
  return createBruCollection({
    ...files,
    'payments/refundOrder': { url: '/orders/:id/refunds', method: 'post' },
    'payments/List refunds': { url: '/refunds', docs: 'The refunds of every order.' },
    'payments/Step 2': { url: '/psp/capture', tags: ['nightly'], docs: 'Settles the money with the bank.' },
    "repos/Edit a repository's properties and settings": { url: '/repos/:owner/:repo', method: 'patch' },
    'repos/Update label': {
      url: '/repos/:owner/:repo/labels/:id',
      method: 'patch',
      name: 'Update label (PATCH /repos/{repo}/labels)',
    },
    'misc/Rotate APIKeys': { url: '/keys?token=hunter2' },
    'misc/Créer un dépôt': { url: '/d' },
    'misc/查询订单': { url: '/o' },
  });
}

const searchNames = async (root: string, query: string, cache = createFileCache()) =>
  (await searchRequests((await openCollection(root, { cache })).list().requests, query)).map(({ model }) => model.name);

test('ranks the most relevant request first', async () => {
  const [root, cache] = [createShopCollection(), createFileCache()];
  const expected = {
    'refund an order': 'refundOrder',
    'Refunding ORDERS': 'refundOrder',
    'refnud ordre': 'refundOrder',
    'remove a user': 'Delete user',
    'add a new category': 'Create category',
    'change the invoice label': 'Update invoice label',
    'show all coupons': 'List coupons',
    'DELETE /carts/:id': 'Delete cart',
    'create ship': 'Create shipment',
    'update repo': "Edit a repository's properties and settings",
    capture: 'Step 2',
    nightly: 'Step 2',
    'settle with the bank': 'Step 2',
    'api key': 'Rotate APIKeys',
    depot: 'Créer un dépôt',
    订单: '查询订单',
  };
  const found: Record<string, unknown> = {};
  for (const query of Object.keys(expected)) [found[query]] = await searchNames(root, query, cache);
  expect(found).toEqual(expected);
  for (const query of ['zebra', 'the of', '?!', 'hunter']) expect(await searchNames(root, query, cache)).toEqual([]);
});

test('reindexes a request that is added, changed or removed', async () => {
  const [root, cache] = [createShopCollection(), createFileCache()];
  expect(await searchNames(root, 'zebra', cache)).toEqual([]);
  writeFileSync(join(root, 'z.bru'), renderBruRequest({ url: '/', name: 'Feed zebra' }));
  expect(await searchNames(root, 'zebra', cache)).toEqual(['Feed zebra']);
  writeFileSync(join(root, 'z.bru'), renderBruRequest({ url: '/', name: 'Feed giraffe' }));
  expect(await searchNames(root, 'zebra', cache)).toEqual([]);
  rmSync(join(root, 'z.bru'));
  expect(await searchNames(root, 'giraffe', cache)).toEqual([]);
});
