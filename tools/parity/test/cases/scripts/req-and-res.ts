import { renderProbes } from '../../../src/probes.ts';
import { BOTH_SANDBOXES, type Case, type Scenario } from '../../../src/scenario.ts';

const json = { json: '{"a": "{{word}}"}' };
const login = { username: 'ann', password: 'open sesame' };
const createAuthModeCase = (auth: Case['auth']): Case => ({
  auth,
  pre: renderProbes`req.getAuthMode()`,
  post: renderProbes`req.getAuthMode()`,
});

const readProbes = renderProbes`
  [req.url, req.getUrl(), req.getHost(), req.getPath(), req.getQueryString()]
  [req.method, req.getMethod(), req.name, req.getName(), req.tags, req.getTags(), req.getExecutionMode()]
  [req.pathParams.map(({ name, value }) => [name, value]), req.getPathParams()]
  [req.getHeader('X-One'), req.headers['X-One'], req.getHeader('X-Off'), req.getHeader(undefined)]
  [req.body, req.getBody(), req.getBody({ raw: true })]
`;

export default [
  {
    title: 'req and res',
    variants: BOTH_SANDBOXES,
    exit: 1,
    collection: { vars: { word: 'w', base: '@origin' } },
    cases: {
      'reading the request': {
        url: '{{base}}/@id/:p/{{word}}?q={{word}}&r=a b',
        pathParams: { p: '{{word}}' },
        tags: ['one', 'two'],
        headers: { 'X-One': '{{word}}', '~X-Off': '1' },
        body: json,
        pre: readProbes,
        post: readProbes,
      },
      'the headers before the request': {
        headers: { 'X-One': '1' },
        body: json,
        auth: { bearer: { token: '{{word}}' } },
        pre: renderProbes`
          Object.keys(req.getHeaders()).sort()
          [req.getHeader('X-One'), req.getHeader('content-type'), req.getHeader('X-None')]
          [req.timeout, req.getTimeout()]
          typeof res
        `,
      },
      'the headers after the response': { body: json, post: renderProbes`Object.entries(req.getHeaders()).sort()` },
      'an empty request': {
        pre: renderProbes`[req.getBody(), req.body, req.getPathParams(), req.getTags(), req.getQueryString()]`,
      },
      'a text body': { body: { text: '{"a":1}' }, pre: renderProbes`[req.getBody(), req.body]` },
      'a form body': {
        body: { formUrlEncoded: { a: '{{word}}', '~b': '2' } },
        pre: renderProbes`req.getBody().map(({ name, value }) => [name, value])`,
        post: renderProbes`req.getBody()`,
      },
      'the rows of a form body': {
        body: { formUrlEncoded: { a: '{{word}}', '~b': '2' } },
        pre: renderProbes`req.getBody().map(({ uid, ...row }) => Object.entries(row).sort())`,
        post: renderProbes`[req.getBody({ raw: true }), req.body]`,
      },
      'the rows of a multipart body': {
        body: { multipartForm: [{ type: 'text', name: 'a', value: '{{word}}', enabled: true }] },
        pre: renderProbes`req.getBody().map(({ uid, ...row }) => Object.entries(row).sort())`,
      },
      'changing the rows of a form body': {
        body: { formUrlEncoded: { a: '1' } },
        pre: `req.getBody()[0].value = '2'; req.setBody([...req.getBody(), { name: 'b', value: '{{word}}' }]);`,
      },
      'a GraphQL body': {
        body: { graphql: { query: '{ a }', variables: '{"b":1}' } },
        pre: renderProbes`req.getBody()`,
      },
      'setUrl, setMethod and setTimeout': {
        pre: renderProbes`
          [req.setUrl('{{base}}/@id/{{word}}?a=1'), req.getUrl(), req.getPath()]
          [req.setMethod('put'), req.getMethod()]
          [req.setTimeout(30000), req.getTimeout()]
          req.setMaxRedirects(1)
        `,
      },
      'assigning fields does nothing': { body: json, pre: `req.url = '@url/no'; req.method = 'PUT'; req.body = {};` },
      setHeader: {
        headers: { 'X-One': '1', 'X-Two': '2' },
        pre: renderProbes`
          [req.setHeader('X-One', '{{word}}'), req.getHeader('X-One')]
          req.setHeader('x-two', 'lower')
          [5, true, null, undefined, false, ''].map((value, index) => req.setHeader('X-Value-' + index, value))
        `,
      },
      'setHeader with a list': { pre: `req.setHeader('X-List', ['a', 'b']);` },
      setHeaders: {
        headers: { 'X-One': '1' },
        pre: renderProbes`[req.setHeaders({ 'X-New': '{{word}}' }), req.getHeaders()]`,
      },
      deleteHeader: {
        headers: { 'X-One': '1', 'X-Two': '2', 'X-Three': '3', 'X-Back': '4' },
        pre: renderProbes`
          [req.deleteHeader('X-One'), req.deleteHeader('x-two'), req.deleteHeader('none')]
          req.deleteHeaders(['X-Three', 'X-Back'])
          req.setHeader('X-Back', 'again')
          throwsError(() => req.deleteHeaders('X-One'))
        `,
      },
      'setBody with an object': {
        body: json,
        pre: renderProbes`[req.setBody({ b: '{{word}}' }), req.getBody(), req.getBody({ raw: true })]`,
      },
      'setBody with text': { body: json, pre: `req.setBody('{ "b": 1 }');` },
      'setBody raw': { body: json, pre: `req.setBody({ b: '{{word}}' }, { raw: true });` },
      'setBody with null': { body: json, pre: 'req.setBody(null);' },
      'setBody with undefined': {
        body: json,
        pre: renderProbes`[req.setBody(undefined), typeof req.getBody()]`,
        post: renderProbes`typeof req.getBody()`,
      },
      'setBody with undefined on text': { body: { text: 'a' }, pre: 'req.setBody(undefined);' },
      'setBody with undefined on a form': { body: { formUrlEncoded: { a: '1' } }, pre: 'req.setBody(undefined);' },
      'setBody with a number': { body: json, pre: 'req.setBody(5);' },
      'setBody where there was none': { method: 'POST', pre: `req.setBody({ a: 'w' });` },
      'setBody with text where there was none': { method: 'POST', pre: `req.setBody('a={{word}}');` },
      'setBody on a form': {
        body: { formUrlEncoded: { a: '1' } },
        pre: `req.setBody({ b: 'c d', e: [1, 2], f: { g: 1 } });`,
      },
      'setBody on multipart': {
        body: { multipartForm: [] },
        pre: `req.setBody([{ name: 'a', value: '{{word}}', type: 'text' }]);`,
      },
      'setBody with bytes': { only: 'developer', body: { text: 'x' }, pre: 'req.setBody(Buffer.from([0, 255]));' },
      'mutating the result of getBody has no effect': { body: json, pre: 'req.getBody().a = 1;' },
      'changing the headers in place': {
        only: 'developer',
        pre: `req.headers['X-One'] = '1'; req.getHeaders()['X-Two'] = '2';`,
      },
      disableParsingResponseJson: { pre: 'req.disableParsingResponseJson();', tests: renderProbes`typeof res.body` },
      'the auth mode, none': createAuthModeCase('none'),
      'the auth mode, basic': createAuthModeCase({ basic: login }),
      'the auth mode, bearer': createAuthModeCase({ bearer: { token: 'a-token' } }),
      'the auth mode, digest': createAuthModeCase({ digest: login }),
      'the auth mode, API key': createAuthModeCase({ apikey: { key: 'X-Key', value: 'a-value', placement: 'header' } }),
      hasJSONContentType: {
        only: 'developer',
        pre: renderProbes`[{ 'Content-Type': 'a/b+json' }, { 'content-type': 'a/b; c=json' }, undefined].map((headers) => req.hasJSONContentType(headers))`,
      },
      onFail: {
        method: 'POST',
        replies: { '/': { fault: 'disconnect' } },
        pre: `if (!bru.isSafeMode()) req.onFail((error) => bru.setVar('failed', typeof error.message));`,
        outcome: 'error',
      },
      'after onFail': {
        only: 'developer',
        pre: renderProbes`
          bru.getVar('failed')
          req.onFail('text')
          req.onFail()
        `,
      },
      'reading the response': {
        post: renderProbes`
          [res.status, res.getStatus(), res.statusText, res.getStatusText()]
          [res.headers, res.getHeaders()]
          [res.getHeader('X-KIND'), res.getHeader('none') === undefined, res.getHeader(5) === null]
          [res.body, res.getBody()]
          [typeof res.responseTime, res.getResponseTime() === res.responseTime]
          [res.url, res.getUrl()].map((url) => url.replace(/:\d+/, ''))
          res.getSize()
        `,
      },
      'querying the response': {
        tests: renderProbes`
          ['id', 'owner.name', 'toys[1].cost', 'toys.name', 'toys..name', 'tags[5]', 'none.deeper'].map((path) => res(path))
          typeof res
        `,
      },
      'querying with functions': {
        tests: renderProbes`
          res('toys[?].name', (toy) => toy.cost > 2)
          res('toys[?]', { name: 'ball' })
          res('toys.cost[?]', (cost) => cost * 2)
        `,
      },
      'an error response': {
        replies: { '/': { status: 500, body: 'no', headers: { 'Set-Cookie': 'a=1; Path=/@id' } } },
        post: renderProbes`[res.status, res.body, res('a'), res.getHeader('Set-Cookie').length, res.getSize()]`,
      },
      'changing the body in place': {
        post: renderProbes`[(res.body.id = 8), res.body.id, res.getBody().id, res('id')]`,
        tests: renderProbes`res.body.id`,
      },
      'res.setBody': {
        post: renderProbes`[res.setBody({ a: [1] }), res.getBody(), res.getSize().body]`,
        assert: ['res.body.a: length 1'],
        tests: renderProbes`[res.body, res('a[0]')]`,
      },
      getDataBuffer: {
        only: 'developer',
        replies: { '/': { body: Buffer.of(0, 255) } },
        ignore: /(?<="data":")[^"]+/g,
        tests: renderProbes`[Buffer.isBuffer(res.getDataBuffer()), res.getDataBuffer().toString('hex')]`,
      },
    },
  },
] satisfies Scenario[];
