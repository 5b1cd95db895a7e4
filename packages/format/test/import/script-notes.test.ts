import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importText } from './support.ts';

const info = { name: 'notes', schema: 'https://schema.getpostman.com/json/collection/v2.1.0/collection.json' };

/** Each script line, and the start of its note. */
const POSTMAN_CASES = {
  'pm.vault.get("a");': 'pm.vault was not',
  'pm.test.index();': 'pm.test.index was not',
  'pm.test("a", () => {}).test("b", () => {});': 'pm.test was not',
  'pm.request.url[key];': 'pm.request.url was not',
  'pm.request.url.path[0] = "a";': 'pm.request.url.path was not',
  'pm.setNextRequest("0574ad8a-0000-4000-8000-5fd9756037f4");': 'pm.setNextRequest was not',
  'console.log(orderId);': 'a global that another script assigns',
  'pm.sendRequest({ url, auth: { type: "digest" } });': 'pm.sendRequest was not',
  'const upload = { url, certificate }; pm.sendRequest(upload);': 'pm.sendRequest was not',
  'pm.sendRequest(createRequest());': 'A script request is computed',
  'pm.sendRequest("a", (error, res) => res.responseTime);': 'response.responseTime of sendRequest',
  'pm.sendRequest("a", (error, res) => pm.expect(res).to.have.status(200));': 'response.to.have.status of',
  'const reply = await pm.sendRequest("a"); reply.headers.all();': 'response.headers.all of',
  'eval(pm.globals.get("library"));': 'Code that a script evaluates',
  '[1].forEach(() => pm.execution.skipRequest());': 'skipRequest inside a function',
  '_.map([]);': 'A script uses lodash',
  'pm.variables.replaceIn("{{$randomPhoneNumber}}");': '{{$randomPhoneNumber}} has another format',
};

/** Returns the message of each note with the text of the line at each of its locations. */
function listNotedLines({ root, notes }: Awaited<ReturnType<typeof importText>>) {
  return notes.flatMap(({ message, where }) =>
    where.map((location) => {
      const [path = '', line] = location.split(':');
      return { message, path, text: readFileSync(join(root, path), 'utf8').split('\n')[Number(line) - 1] };
    }),
  );
}

test.each(['yml', 'bru'] as const)(
  '%s: Postman notes name the written file and line',
  { timeout: 30_000 },
  async (dialect) => {
    const createItem = (...exec: string[]) => ({
      name: 'same',
      request: { method: 'GET', url: 'http://shop.test/' },
      event: [{ listen: 'test', script: { exec } }],
    });
    const supportedLine = 'pm.test.skip("a"); pm.sendRequest({ url, body: { mode: "raw" } }, (e, r) => r.json().ok);';
    const lines = Object.keys(POSTMAN_CASES).map((line, index) => `${line} // case ${index}.`);
    const result = await importText(
      { info, item: [createItem(supportedLine, ...lines), createItem('', 'a b;'), createItem('orderId = 7;')] },
      dialect,
    );
    const expected = Object.values(POSTMAN_CASES).map((message, index) => ({
      message: expect.stringContaining(message),
      path: result.requests[0],
      text: expect.stringContaining(message.includes('lodash') ? "require('lodash')" : `// case ${index}.`),
    }));
    expected.push({
      message: expect.stringContaining('syntax error'),
      path: result.requests[1],
      text: expect.stringContaining('b;'),
    });
    expect(listNotedLines(result)).toEqual(expect.arrayContaining(expected));
    expect(listNotedLines(result)).toHaveLength(expected.length);
  },
);

test('a Postman script with an unknown event is reported', { timeout: 30_000 }, async () => {
  const item = {
    name: 'a',
    request: { method: 'GET', url: 'http://shop.test/' },
    event: [{ listen: 'Test', script: { exec: ['a'] } }],
  };
  expect((await importText({ info, item: [item] })).noteText).toMatch(/^a: A script was left out/);
});

test('a Postman script has a note only for a package that the safe sandbox lacks', { timeout: 30_000 }, async () => {
  const exec = ['require("moment"); pm.require("npm:uuid@9.0.0");', 'xml2Json(responseBody); cheerio.load("");'];
  const item = { name: 'a', request: 'http://shop.test/', event: [{ listen: 'test', script: { exec } }] };
  const { allText, notes } = await importText({ info, item: [item] });
  expect(allText).toContain('require("moment"); require("uuid");');
  expect(notes.map(({ message }) => message)).toEqual([
    'A script parses HTML, which needs the developer sandbox.',
    'A script parses XML, which needs the developer sandbox.',
  ]);
});

test('a package of a Postman team is not translated', { timeout: 30_000 }, async () => {
  const event = [{ listen: 'test', script: { exec: ['pm.require("@shop/utils");'] } }];
  const { noteText } = await importText({ info, item: [{ name: 'a', request: 'http://shop.test/', event }] });
  expect(noteText).toMatch(/a.yml:\d+: pm.require was not translated/);
});

test('an Insomnia script cannot read an object that was flattened, and selects the next request by ID', async () => {
  const preRequestScript = "insomnia.execution.setNextRequest('req_1');\ninsomnia.environment.get('api').url;";
  const resources = [
    { _type: 'workspace', _id: 'shop', name: 'Shop' },
    { _type: 'environment', _id: 'base', parentId: 'shop', data: { api: { url: 'http://shop.test' } } },
    { _type: 'request', _id: 'req_1', parentId: 'shop', name: 'Poll', url: '{{ _.api.url }}', preRequestScript },
  ];
  const result = await importText({ _type: 'export', resources });
  expect(result.allText).toContain('bru.runner.setNextRequest("Poll")');
  expect(listNotedLines(result)).toMatchObject([
    { message: expect.stringContaining('insomnia.environment.get was not'), text: expect.stringContaining('.url;') },
  ]);
});
