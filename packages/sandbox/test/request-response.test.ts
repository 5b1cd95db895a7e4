import { describe, expect, it } from 'vitest';
import { createJob, createMemoryHost, createResponse, MODES, setUpSandbox } from './harness.ts';

describe.each(MODES)('req, res and cookies ($name)', ({ options, safe }) => {
  const { sandbox, runScript, evaluateScript } = setUpSandbox(options);

  it.each([
    ['[req.getHost(), req.getPath(), req.getQueryString()]', ['localhost:8080', '/users/7', 'full=1']],
    [
      "(req.setUrl('{{base}}/a/:id?x={{y}}#z'), [req.getHost(), req.getPath(), req.getQueryString()])",
      ['{{base}}', '/a/7', 'x={{y}}'],
    ],
    ['[req.body, req.getBody(), req.getBody({ raw: true })]', [{ a: 1 }, { a: 1 }, '{"a":1}']],
    ["[req.getHeader('X-One'), req.getHeader('x-one'), req.headerList.get('x-one')]", ['1', '1', '1']],
    ["(req.setHeader('x-one', '2'), ['X-One', 'x-one', 'X-ONE'].map(req.getHeader))", ['1', '2', '2']],
    ["(req.deleteHeader('x-one'), typeof req.getHeader('x-one'))", 'undefined'],
    ['[req.name, req.tags, req.getExecutionMode(), req.getAuthMode()]', ['Get user', ['smoke'], 'cli', 'none']],
    ["(req.setHeader('Authorization', 'Bearer x'), req.getAuthMode())", 'bearer'],
    ["(req.setMethod('PUT'), req.method)", safe ? 'POST' : 'PUT'],
    [
      '[req.headerList.count(), req.headerList.toObject(true, false)]',
      [3, { 'content-type': 'application/json', 'x-one': '1' }],
    ],
    ["req.headerList.reduce((all, { key }) => all + key[0], '')", 'XCX'],
    ['`${req.headerList}`', 'Content-Type: application/json\nX-One: 1\n'],
    [
      "[res.getStatus(), res.statusText, res.getHeader('Content-Type'), res.getHeader(1)]",
      [200, 'OK', 'application/json', null],
    ],
    ["[res('items..n'), res('items[?].n', (item) => item.n > 1)]", [[2, 1], [2]]],
    ['(res.getBody().items.reverse(), res.getBody().items[0].n)', safe ? 2 : 1],
    ['[res.getSize(), res.getDataBuffer().length]', [{ header: 85, body: 34, total: 119 }, 34]],
    ['res.getSetCookies()', ['a=1', 'b=2']],
    ["res.headerList.add('a: b')", 'threw: HeaderList is read-only (response headers cannot be modified)'],
    ["bru.cookies.jar().getCookie('u')", 'threw: URL and cookie name are required'],
    ["bru.cookies.jar().setCookie('u', { value: 1 })", 'threw: cookieObject.key (name) is required'],
  ])('%s', async (expression, expected) => {
    expect(await evaluateScript(`return ${expression}`)).toEqual(expected);
  });

  it.each([
    ['req.url = "x"; req.getBody().a = 2', undefined],
    ["req.setUrl('u'); req.setTimeout(5); req.setMaxRedirects(0)", { url: 'u', timeout: 5, maxRedirects: 0 }],
    ['req.disableParsingResponseJson()', { parseResponseJson: false }],
    ['req.setBody({ b: 2 })', { body: '{"b":2}' }],
    ['req.setBody({ b: 2 }, { raw: true })', { body: { b: 2 } }],
    ['req.setBody(Buffer.from([0, 255, 1]).subarray(1))', { body: Uint8Array.of(255, 1) }],
    ['req.setHeaders({ A: null })', { headers: { A: null } }],
    ["req.headers['X-Two'] = 2", safe ? undefined : { headers: expect.objectContaining({ 'X-Two': 2 }) }],
    ["req.deleteHeaders(['X-One', 'Content-Type'])", { headers: {}, deletedHeaders: ['X-One', 'Content-Type'] }],
    ["req.headerList.upsert('x-one', 2)", { headers: { 'Content-Type': 'application/json', 'x-one': 2 } }],
    ['req.headerList.remove((header) => header.disabled)', { disabledHeaders: [] }],
    [
      "req.headerList.repopulate('A: 1\\nX-One: 2')",
      { headers: { A: '1', 'X-One': '2' }, disabledHeaders: [], deletedHeaders: ['Content-Type'] },
    ],
  ])('reports only what changed: %s', async (code, expected) => {
    const { request, failure } = await runScript(code, { response: undefined });
    expect({ request, failure }).toEqual({ request: expected });
  });

  it('has no res before the request is sent', async () => {
    expect(await evaluateScript('return typeof res', { response: undefined })).toBe('undefined');
  });

  it('replaces the body', async () => {
    const { responseBody, host } = await runScript(
      "res.setBody({ a: 1 }); bru.setVar('a', [res('a'), res.getSize().body])",
    );
    expect(responseBody).toEqual({ value: { a: 1 } });
    expect(host.variables.runtime.a).toEqual([1, 7]);
  });

  it('keeps a body that is not JSON, or is not to be parsed, as text', async () => {
    expect(await evaluateScript('return res.body', { response: createResponse('<é😀>') })).toBe('<é😀>');
    expect(await evaluateScript('return res.body', { response: createResponse('1', { parseJson: false }) })).toBe('1');
  });

  it('does not decode the body unless the script reads it', async () => {
    const unreachableGetter = { get: () => expect.unreachable(), enumerable: true };
    const response = Object.defineProperties(createResponse(''), { text: unreachableGetter, body: unreachableGetter });
    expect(await evaluateScript('return res.status', { response })).toBe(200);
  });

  it('gives a large body the same behaviour as a small one', async () => {
    const items = Array.from({ length: 3000 }, (_, id) => ({ id, note: 'some text to add weight' }));
    const response = createResponse({ pages: [{ items }], total: 3000 });
    const code = `const readItems = () => res.getBody().pages[0].items;
      const changed = readItems();
      changed.unshift('first');
      expect(readItems()).to.be.an('array').with.lengthOf(bru.isSafeMode() ? 3000 : 3001);
      return [changed.slice(0, 2), changed.at(-1).id, res('..items[2999].id'), Object.keys(res.body), JSON.stringify(res.body).length]`;
    const [start, ...rest] = await evaluateScript(code, { response });
    expect(start).toEqual(['first', items[0]]);
    expect(rest.slice(0, 3)).toEqual([2999, safe ? 2999 : 2998, ['pages', 'total']]);
    expect(rest[3]).toBe(response.text.length + (safe ? 0 : '"first",'.length));
  });

  it('exposes the extra fields of the response', async () => {
    const response = createResponse('', { extras: { stopReason: 'limit' } });
    expect(await evaluateScript('return res.stopReason + res.getStopReason()', { response })).toBe('limitlimit');
  });

  it('stores cookies, by promise or by callback', async () => {
    const code = `const jar = bru.cookies.jar();
      await bru.cookies.add({ name: 'a', value: '1' });
      await jar.setCookies(req.url, [{ key: 'b', value: '2' }, { key: 'c', value: '3' }]);
      await bru.cookies.remove('c');
      const found = await new Promise((done) => jar.getCookie(req.url, 'b', (error, cookie) => done([error, cookie.value])));
      const seen = [found, bru.cookies.toString(), await jar.hasCookie(req.url, 'c')];
      await jar.clear();
      return [...seen, bru.cookies.count()]`;
    expect(await evaluateScript(code)).toEqual([[null, '2'], 'a=1; b=2', false, 0]);
  });

  it('sends requests through the host', async () => {
    const host = createMemoryHost();
    const code = `const axios = require('axios');
      const describeError = (error) => [error.message, error.code];
      return [
        (await bru.sendRequest({ url: 'a', method: 'POST', data: { n: 1 } })).data,
        (await axios.put('b', new URLSearchParams({ q: 'x y' }))).data,
        await bru.sendRequest('404').catch(describeError),
        await new Promise((done) => bru.sendRequest('down', (error) => done(describeError(error)))),
        await axios.get('500').catch((error) => error.response.status),
        await bru.sendRequest('500').catch((error) => 'response' in error),
        (await bru.runRequest('login')).data,
      ]`;
    expect(await evaluateScript(code, { host })).toEqual([
      { n: 1 },
      'q=x+y',
      ['Request failed with status code 404', 'ERR_BAD_REQUEST'],
      ['connect ECONNREFUSED', 'ECONNREFUSED'],
      500,
      !safe,
      'login',
    ]);
    expect(host.sent.map(({ url }) => url)).toEqual(['a', 'b', '404', 'down', '500', '500']);
  });

  it('waits for a request that the script does not await', async () => {
    const { host } = await runScript("bru.sendRequest('201', (_, { status }) => bru.setVar('status', status))");
    expect(host.variables.runtime).toEqual({ status: 201 });
  });

  it('runs onFail later, with the variables that it closed over', async () => {
    const host = createMemoryHost();
    const code = "const n = 1; req.onFail(async (e) => { await bru.sleep(1); bru.setVar('why', e.code + n); null.x })";
    const { onFail } = await sandbox.runScripts(createJob(code), host);
    await sandbox.runScripts(createJob("bru.setVar('between', 1)"), host);
    await onFail({ message: 'refused', code: 'E' });
    expect(host.variables.runtime).toEqual({ between: 1, why: 'E1' });
    expect(host.logs).toEqual([expect.stringContaining('Error executing onFail handler')]);
  });
});
