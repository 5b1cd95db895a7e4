import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { runForResults } from './support.ts';

const FORM = { 'body:form-urlencoded': { a: 1 } };
const MULTIPART = { 'body:multipart-form': { a: 1 } };
const GRAPHQL = { 'body:graphql': '{ a }' };

/** In each script, `text` is a template. The last element is a part of the body if it expands to `a"b`. */
const CASES: [object, string, string][] = [
  [FORM, 'req.setBody([{ name: text, value: "1" }])', 'a%22b=1'],
  [FORM, 'req.setBody({ [text]: [text] })', 'a%22b=a%22b'],
  [MULTIPART, 'req.setBody([{ type: "text", name: text, value: "1" }])', 'name="a%22b"'],
  [MULTIPART, 'req.setBody([{ type: "text", name: "a", value: "1", contentType: text }])', 'Content-Type: a"b'],
  [{ 'body:text': 'a' }, 'req.setBody({ a: [text] })', '{"a":["a\\"b"]}'],
  [{ 'body:json': '{}' }, 'req.setBody({ a: text }, { raw: true })', '{"a":"a\\"b"}'],
  [GRAPHQL, 'req.setBody({ variables: { a: text } })', '{"variables":{"a":"a\\"b"}}'],
  [GRAPHQL, 'req.setBody({ variables: { a: text } }, { raw: true })', '{"variables":{"a":"a\\"b"}}'],
  [GRAPHQL, 'req.setBody({ operationName: text }, { raw: true })', '{"operationName":"a\\"b"}'],
];

async function sendBody(blocks: object, script: string, value = 'a"b') {
  const { url, received } = await startServer();
  const root = createBruCollection({
    request: { method: 'post', url, ...blocks, 'script:pre-request': script },
  });
  const [{ warnings }] = await runForResults(root, { variables: { word: value } });
  return { body: String(received.at(-1).body), warnings };
}

test.each(CASES)('%j expands a variable in %s, with a warning', async (blocks, script, expected) => {
  const { body, warnings } = await sendBody(blocks, `const text = "{{word}}";\n${script}`);
  expect(body).toContain(expected);
  expect(warnings).toEqual([expect.stringContaining('where bru sends {{name}} as written')]);
});

test.each(CASES)('%j keeps a template from a response as text in %s', async (blocks, script) => {
  const { url } = await startServer((_, response) => response.end('{{word}}'));
  const { body, warnings } = await sendBody(blocks, `const text = (await bru.sendRequest("${url}")).data;\n${script}`);
  expect(decodeURIComponent(body)).toContain('{{word}}');
  expect(warnings).toEqual([expect.stringContaining('came in a response')]);
});

test("a line break in a part's name or content type adds no header", async () => {
  const script = 'req.setBody([{ type: "text", name: "{{word}}", value: "1", contentType: "{{word}}" }])';
  const { body } = await sendBody(MULTIPART, script, 'a\r\nX-Added: 1');
  expect(body).toContain('X-Added');
  expect(body).not.toContain('\nX-Added');
});
