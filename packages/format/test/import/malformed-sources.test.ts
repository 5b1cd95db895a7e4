import { readFileSync } from 'node:fs';
import { KennelError } from '@kennel/bruno-core';
import { generateMutatedJson, generateTokenText, getFuzzOptions } from '@kennel/test-kit/fuzz';
import * as fc from 'fast-check';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { importText } from './support.ts';

const readFixture = (name: string) => load(readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8'));

const headers = [{ name: 'Authorization', value: 'Bearer f3a9c1d7e5b24680' }];
const createHarEntry = (url: string, postData: object) => ({
  request: { method: 'POST', url, headers, cookies: [{ name: 'sid', value: 'c0ffee1234' }], postData },
  response: { status: 201, headers, content: { mimeType: 'application/json', text: '{"id":"order-123456"}' } },
});
const HAR = {
  log: {
    entries: [
      createHarEntry('http://a.test/orders?x=1', { mimeType: 'application/json', text: '{"a":1}' }),
      createHarEntry('http://a.test/orders/order-123456', {
        mimeType: 'multipart/form-data',
        params: [{ name: 'a', fileName: 'b' }],
      }),
    ],
  },
};

const createInsomniaExport = (template: string) => ({
  __export_format: 4,
  resources: [
    { _id: 'w', _type: 'workspace', name: 'Shop' },
    { _id: 'e', _type: 'environment', parentId: 'w', name: 'Base', data: { a: { b: [template] } } },
    { _id: 'f', _type: 'request_group', parentId: 'w', name: 'Orders', environment: { c: 1 } },
    { _id: 'r', _type: 'request', parentId: 'f', name: 'List', method: 'GET', url: 'http://a.test', headers },
    {
      ...{ _id: 's', _type: 'request', parentId: 'f', name: 'Add', method: 'POST', url: `http://a.test/${template}` },
      parameters: [{ name: 'q', value: template }],
      authentication: { type: 'basic', username: 'ada', password: template },
      body: { mimeType: 'application/json', text: template },
      afterResponseScript: 'insomnia.environment.set("a", 1);',
    },
  ],
});

const createPostmanExport = (script: string) => ({
  info: { name: 'Shop', schema: 'https://schema.getpostman.com/json/collection/v2.1.0/collection.json' },
  item: [{ name: 'List', request: { url: 'http://a.test' }, event: [{ listen: 'test', script: { exec: [script] } }] }],
});

const curlArguments = generateTokenText([
  ...[
    ' -H ',
    ' -d ',
    ' -F ',
    ' -u ',
    ' -X ',
    ' -G',
    ' -b ',
    ' -m ',
    ' --json ',
    ' --data-urlencode ',
    ' --next ',
    '\ncurl ',
  ],
  ...['a', 'a=b', 'a: b', ';type=', '$A', '{{', '\\\n', ' ^"', ...`'"\\\`@%:=|& \n`],
]);
const insomniaTemplate = generateTokenText([
  ...['{{', '}}', '{%', '%}', '_.a', '[0]', "['b']", ' response ', ' base64 ', ' now ', ' prompt ', "'body', 'r', "],
  ...["'encode', ", "'$.a'", "'b64::YQ==::46b'", ...`'"\\,. \n`],
]);
const postmanScript = fc
  .array(
    fc.tuple(
      fc.constantFrom('', 'const a = ', 'const { b, ...c } = ', 'await ', 'delete ', 'return ', 'a = () => '),
      fc.constantFrom('pm', 'postman', 'pm.response', 'pm.environment', 'pm.request', 'tests', 'responseBody', 'a'),
      fc.array(
        fc.constantFrom(
          '.get',
          '.set',
          '.json',
          '.headers',
          '.to',
          '?.url',
          '[a]',
          '["x"]',
          '()',
          '("a b", 1)',
          '(...a)',
        ),
        { maxLength: 3 },
      ),
      fc.constantFrom(';', ' = 1;', '\n', ' +'),
    ),
    { maxLength: 3 },
  )
  .map((statements) => statements.flat(2).join(''));

test.each([
  ['curl command', curlArguments.map((text) => `curl http://a.test ${text}`)],
  ['HAR file', generateMutatedJson(HAR)],
  ['Insomnia export', generateMutatedJson(createInsomniaExport("{% response 'body', 'r', '$.id' %}"))],
  ['Insomnia template', insomniaTemplate.map(createInsomniaExport)],
  ['Postman collection', generateMutatedJson(readFixture('postman.json'))],
  ['Postman script', postmanScript.map(createPostmanExport)],
  ['OpenAPI document', generateMutatedJson(readFixture('openapi.yaml'))],
])('a malformed %s is imported as readable files, or rejected with a KennelError', async (_, sources) => {
  const property = fc.asyncProperty(sources, fc.constantFrom('bru', 'yml'), async (source, dialect) => {
    const result = await importText(source, dialect).catch((error) => error);
    if (result instanceof Error && !(result instanceof KennelError)) throw result;
    expect(result.collection?.list().broken ?? []).toEqual([]);
  });
  // Each run writes a collection, so this property performs a tenth of `numRuns`.
  const { numRuns, seed } = getFuzzOptions(40);
  await fc.assert(property, { numRuns: Math.ceil(numRuns / 10), seed });
});
