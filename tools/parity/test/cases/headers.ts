import type { Scenario } from '../../src/scenario.ts';

const createBearerAuth = (token: string) => ({ bearer: { token } });

export default [
  {
    title: 'headers and inheritance',
    collection: {
      headers: { 'X-Level': 'collection', 'X-Collection': '{{level}}', '~X-Off': 'collection' },
      vars: { level: 'collection', headerName: 'X-Named' },
      auth: createBearerAuth('of-the-collection'),
    },
    folders: {
      outer: {
        headers: { 'X-Level': 'outer', 'X-Outer': '1' },
        vars: { level: 'outer' },
        auth: createBearerAuth('of-outer'),
      },
      'outer/inner': { headers: { 'x-level': 'inner' }, auth: 'inherit' },
      'outer/open': { auth: 'none' },
      open: { auth: 'none' },
    },
    cases: {
      'default headers': {},
      'the request takes precedence': { headers: { 'X-Level': 'request' } },
      'the request takes precedence in another letter case': { headers: { 'x-LEVEL': 'request' } },
      'a disabled header does not cancel an inherited one': { headers: { '~X-Level': 'request' } },
      'names keep their letter case': { headers: { 'x-lower': '1', 'X-UPPER': '2', 'x-MiXed': '3' } },
      'variables in names and values': { headers: { '{{headerName}}': '{{level}} {{missing}}' } },
      'an empty value': { headers: { 'X-Empty': '' } },
      'a line break in a value': { pre: `req.setHeader('X-Text', 'a\\r\\nX-Added: 1');` },
      'an explicit Content-Length': { headers: { 'Content-Length': '1' }, body: { text: 'x' } },
      'a Latin-1 value': { headers: { 'X-Text': 'café' } },
      'defaults replaced': { headers: { Accept: 'text/html', 'User-Agent': 'mine', 'Accept-Encoding': 'identity' } },
      'defaults replaced in lower case': { headers: { accept: 'a/b', 'user-agent': 'mine', 'accept-encoding': 'br' } },
      'an explicit Host': { headers: { Host: 'example.test' } },
      'an explicit Connection': { headers: { Connection: 'close' } },
      'a content type with no body': { method: 'POST', headers: { 'Content-Type': 'application/json' } },
      'a content type on a GET': { headers: { 'Content-Type': 'application/json' } },
      'the last of two content types': {
        body: { text: 'x' },
        headers: [
          ['Content-Type', 'text/a'],
          ['Content-Type', 'text/b'],
        ],
      },
      'defaults omitted by a setting': { settings: { omitHeaders: ['Accept', 'user-agent', 'Accept-Encoding'] } },
      'Connection omitted by a setting': { settings: { omitHeaders: ['Connection'] } },
      'an explicit header overrides omitHeaders': { headers: { Accept: 'a/b' }, settings: { omitHeaders: ['Accept'] } },
      'defaults deleted by a script': { pre: `req.deleteHeaders(['Accept', 'user-agent', 'accept-encoding']);` },
      'auth is inherited from the collection': { auth: 'inherit' },
      'outer/a folder overrides the collection': { auth: 'inherit' },
      'outer/auth none sends none': { auth: 'none' },
      'outer/request auth takes precedence': { auth: createBearerAuth('of-the-request') },
      'outer/inner/the innermost folder takes precedence': { auth: 'inherit' },
      'outer/open/a folder with auth none inherits from its parent': { auth: 'inherit' },
      'open/a folder with auth none inherits from the collection': { auth: 'inherit' },
      'plain/a folder with no file': { auth: 'inherit' },
    },
  },
] satisfies Scenario[];
