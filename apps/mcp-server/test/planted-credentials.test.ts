import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection, startServer } from '@kennel/test-kit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { connectClient, runKennel } from './support/kennel.ts';

const NAMES = ['password', 'access_token', 'apiKey', 'clientSecret', 'refreshToken', 'PASSWD', 'session_id'];
const REPORTS = { json: 'report.json', junit: 'report.xml', html: 'report.html' };

/** Matches a credential's prefix and suffix, to also detect truncated or partially encoded credentials. */
const MARKER = /zq\d+x|x\d+QZ/g;

const encodeComponent = encodeURIComponent;
const toJson = JSON.stringify;
const escapeXml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

/** Generates a unique credential for each position, so that none is masked because it was detected at another. */
function createPositions(name: string, infix: string) {
  let count = 0;
  const nextCredential = () => `zq${++count}x${infix}x${count}QZ`;
  const createUrl = (origin = 'https://files.test') =>
    `${origin.replace('//', `//ann:${encodeComponent(nextCredential())}@`)}/?${name}=${encodeComponent(nextCredential())}&X-Amz-Signature=${encodeComponent(nextCredential())}` +
    `&sig=${encodeComponent(nextCredential())}&next=${encodeComponent(`/a?${name}=${encodeComponent(nextCredential())}`)}#${name}=${encodeComponent(nextCredential())}`;
  const createJson = () =>
    toJson({
      first: { [name]: nextCredential() },
      list: [{ [name]: [nextCredential()] }, { name, value: nextCredential() }],
      nested: toJson({ [name]: nextCredential() }),
      link: createUrl(),
    });
  const createXml = () =>
    `<a ${name}="${escapeXml(nextCredential())}"><n:${name}>${escapeXml(nextCredential())}</n:${name}></a>`;
  const createForm = () => `user[${name}]=${encodeComponent(nextCredential())}&data=${encodeComponent(createJson())}`;
  const createMultipart = () =>
    `--b\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${nextCredential()}\r\n--b--\r\n`;
  const createEvents = () => `data: ${createJson()}\n\ndata: ${createUrl()}\n\n`;
  return { nextCredential, createUrl, createJson, createXml, createForm, createMultipart, createEvents };
}

async function collectOutputs(name: string, infix: string) {
  const { nextCredential, createUrl, createJson, createXml, createForm, createMultipart, createEvents } =
    createPositions(name, infix);
  const responses = {
    json: ['application/json', createJson],
    long: ['application/json', () => `${createJson().slice(0, -1)},"padding":"${'.'.repeat(20_000)}"}`],
    xml: ['application/xml', createXml],
    form: ['application/x-www-form-urlencoded', createForm],
    multipart: ['multipart/form-data; boundary=b', createMultipart],
    events: ['text/event-stream', createEvents],
  };
  const server = await startServer(({ headers }, response) => {
    const [contentType, createBody] = responses[String(headers['x-format'])];
    const headerValues = {
      location: createUrl(),
      link: `<${createUrl()}>; rel="next"`,
      [name]: encodeComponent(nextCredential()),
      'set-cookie': `sid=${encodeComponent(nextCredential())}`,
    };
    response.writeHead(200, { 'content-type': contentType, ...headerValues }).end(createBody());
  });

  const copyValue = `const value = res.body.first.${name}; console.log(value); test(value, () => expect(value).to.equal(1));`;
  const requestBodies = {
    json: {
      'body:json': createJson(),
      assert: { [`res.body.first.${name}`]: `eq ${encodeComponent(nextCredential())}` },
    },
    long: {
      'body:graphql': `{ login(${name}: ${toJson(nextCredential())}) { id } }`,
      'body:graphql:vars': createJson(),
      'script:post-response': copyValue,
    },
    xml: { 'body:xml': createXml() },
    form: { 'body:form-urlencoded': { [`user[${name}]`]: nextCredential() } },
    multipart: {
      'body:multipart-form': { [name]: nextCredential(), [`user[${name}]`]: nextCredential(), data: createJson() },
    },
    events: { 'body:text': createForm() },
  };
  const requests = Object.entries(requestBodies).map(([format, blocks]) => [
    format,
    {
      url: createUrl(server.url),
      method: 'post',
      headers: { 'x-format': format, [name]: encodeComponent(nextCredential()), referer: createUrl() },
      tests: `console.log(res.body, res.headers, req.getBody(), req.getUrl(), { ${name}: ${toJson(nextCredential())} });
        test('body', () => expect(res.body).to.eql({}));
        test('headers', () => expect(res.headers).to.eql({}));
        throw new Error(JSON.stringify(res.body));`,
      ...blocks,
    },
  ]);
  const root = createBruCollection(Object.fromEntries(requests));
  const readReports = () => Object.values(REPORTS).map((file) => readFileSync(join(root, file), 'utf8'));

  const { callTool } = await connectClient([root, '--allow-host', 'localhost']);
  const run = await callTool('run_collection', { maxResponseBodyBytes: 60, report: REPORTS });
  expect(run.summary).toMatchObject({ total: 6, failed: 6 });
  const outputs = [run, ...readReports()];
  for (const [request] of requests) {
    outputs.push(await callTool('read_response', { runId: run.runId, request }));
    outputs.push(await callTool('run_request', { request }), await callTool('run_request', { request, dryRun: true }));
  }
  outputs.push(await callTool('read_response', { runId: run.runId, request: 'json', query: `first.${name}` }));

  const reportFlags = Object.entries(REPORTS).flatMap(([format, file]) => [`--reporter-${format}`, file]);
  outputs.push(
    await runKennel(['run'], { cwd: root }),
    await runKennel(['run', ...reportFlags], { cwd: root }),
    ...readReports(),
  );
  return { outputs, received: server.received };
}

test('no output has a credential from any position of a request or a response', async () => {
  const infix = fc.string({ unit: fc.constantFrom(...' "\'\\/&+%=<é?:;,#@'), maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...NAMES), infix, async (name, infix) => {
      const { outputs, received } = await collectOutputs(name, infix);
      expect(received.filter(({ url, body }) => url.match(MARKER) && String(body).match(MARKER))).toHaveLength(24);
      const text = JSON.stringify(outputs);
      const leaks = Array.from(text.matchAll(MARKER), ({ index }) => text.slice(Math.max(0, index - 80), index + 40));
      expect(leaks.slice(0, 5)).toEqual([]);
    }),
    { seed: 21, numRuns: 3, examples: [['PASSWD', "#'\\"]], endOnFailure: true },
  );
}, 120_000);
