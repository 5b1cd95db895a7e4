import { createRequire } from 'node:module';
import { join } from 'node:path';
import {
  createBruCollection,
  createTemporaryDirectory,
  renderBruBlocks,
  startServer,
  writeFiles,
} from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { Session } from '../src/index.ts';
import { runForResults, runInline } from './support.ts';

test.each(['res.body.none', 'res.body.none ?? undefined'])(
  "the post-response variable %s does not hide the environment's value",
  async (expression) => {
    const { url, received } = await startServer();
    const root = createBruCollection({
      first: { url, 'vars:post-response': { id: expression } },
      second: { url: `${url}/{{id}}` },
      'environments/dev.bru': renderBruBlocks({ vars: { id: 7 } }),
    });
    await runInline(root, { environment: 'dev' });
    expect(received[1].url).toBe('/7');
  },
);

test("the later of a script's change and an edit to the file applies, in each scope", async () => {
  const { url, received } = await startServer();
  const root = createBruCollection({
    change: {
      url,
      'script:post-response': `bru.setEnvVar('a', 'script'); bru.setCollectionVar('b', 'script');
bru.setGlobalEnvVar('c', 'script'); bru.deleteEnvVar('deleted'); bru.setEnvVar('unedited', 'script');`,
    },
    read: { url: `${url}/{{a}}/{{b}}/{{c}}/{{unedited}}?{{deleted}}` },
  });
  const workspacePath = createTemporaryDirectory({
    'workspace.yml': 'opencollection: 1.0.0\ninfo:\n  name: w\n  type: workspace\n',
  });
  const editFiles = (value: string) => {
    writeFiles(root, {
      'environments/dev.bru': renderBruBlocks({ vars: { a: value, deleted: value, unedited: 'file' } }),
      'collection.bru': renderBruBlocks({ 'vars:pre-request': { b: value } }),
    });
    writeFiles(workspacePath, {
      'environments/shared.yml': `name: shared\nvariables:\n  - name: c\n    value: ${value}\n`,
    });
  };
  const options = { environment: 'dev', globalEnvironment: 'shared', workspacePath, session: new Session() };
  const getSentUrl = async (...requests: string[]) => {
    for (const request of requests) await runInline(root, { ...options, requests: [request] });
    return received.at(-1).url;
  };

  editFiles('first');
  expect(await getSentUrl('change', 'read')).toBe('/script/script/script/script?{{deleted}}');
  editFiles('second');
  expect(await getSentUrl('read')).toBe('/second/second/second/script?second');
  editFiles('first');
  expect(await getSentUrl('read')).toBe('/first/first/first/script?first');
  expect(await getSentUrl('change', 'read')).toBe('/script/script/script/script?{{deleted}}');
});

test('developer mode sends forms and streams, from req.setBody and bru.sendRequest', async () => {
  const { url, received } = await startServer();
  const webForm = "const form = new FormData(); form.append('file', new Blob(['text']), 'a.txt');";
  const packageForm = `const form = new (require('form-data'))();
form.append('file', require('fs').createReadStream('a.txt'));`;
  const scripts = [webForm, packageForm].flatMap((form) => [
    `${form} req.setBody(form); form.append('name', 'é');`,
    `${form} form.append('name', 'é'); await bru.sendRequest({ url: req.getUrl(), method: 'POST', data: form });
bru.runner.skipRequest();`,
  ]);
  scripts.push("req.setBody(require('fs').createReadStream('a.txt'));", "req.setBody(new Blob(['text']).stream());");
  scripts.push("req.setBody(require('fs').createReadStream('none.txt'));");
  const root = createBruCollection({
    ...Object.fromEntries(
      scripts.map((code, index) => [`r${index}`, { url, method: 'post', 'script:pre-request': code }]),
    ),
    'a.txt': 'text',
    [join('node_modules', 'form-data', 'index.js')]:
      `module.exports = require(${JSON.stringify(createRequire(import.meta.url).resolve('form-data'))});`,
  });
  const all = await runForResults(root, { sandbox: 'developer' });

  expect(received).toHaveLength(6);
  for (const { headers, body } of received.slice(0, 4)) {
    const form = await new Response(body, { headers: { 'content-type': headers['content-type'] } }).formData();
    expect([form.get('name'), form.get('file').name, await form.get('file').text()]).toEqual(['é', 'a.txt', 'text']);
  }
  expect(received.slice(4).map(({ body }) => String(body))).toEqual(['text', 'text']);
  expect(all.at(-1).error.message).toContain('ENOENT');
});
