import type { Case, Scenario } from '../../src/scenario.ts';

const META = 'meta {\n  name: written\n  type: http\n  seq: 1\n}\n\n';
const INFO = 'info:\n  name: written\n  type: http\n  seq: 1\n';

const createBruCase = (text: string, lineEnd = '\n'): Case => ({
  only: 'bru',
  raw: { bru: `${META}${text}\n`.replaceAll('\n', lineEnd) },
});
const createYmlCase = (text: string, lineEnd = '\n'): Case => ({
  only: 'yml',
  raw: { yml: `${INFO}http:\n  url: "@url"\n${text}\n`.replaceAll('\n', lineEnd) },
});

const POST = 'post {\n  url: @url\n  body: text\n}\n\n';

export default [
  {
    title: 'files written by hand',
    collection: { auth: { bearer: { token: 'inherited-token' } } },
    cases: {
      'CRLF in .bru': createBruCase(
        `${POST}body:text {\n  one\n    two\n}\n\ntests {\n  test('a', () => {});\n}`,
        '\r\n',
      ),
      'a body with no mode': createBruCase('post {\n  url: @url\n}\n\nbody:json {\n  {}\n}'),
      'a mode with no body': createBruCase('post {\n  url: @url\n  body: json\n}'),
      'an auth mode with no block': createBruCase('get {\n  url: @url\n  auth: bearer\n}'),
      'an auth block with no mode': createBruCase('get {\n  url: @url\n}\n\nauth:bearer {\n  token: unused-token\n}'),
      'a body indented less': createBruCase(`${POST}body:text {\none\n two\n\ttab\n}`),
      'colons and whitespace in headers': createBruCase(
        'get {\n  url: @url\n}\n\nheaders {\n  A:b:c  \n\n\tB :   d\n  "C": e\n}',
      ),
      'a value over several lines': createBruCase(
        `${POST}body:text {\n  {{a}}\n}\n\nvars:pre-request {\n  a: '''\n    one\n      two\n  '''\n}`,
      ),
      'the old query block': createBruCase('get {\n  url: @url?a=1\n}\n\nquery {\n  b: 2\n}'),
      'a block twice': createBruCase('get {\n  url: @url\n}\n\nheaders {\n  A: 1\n}\n\nheaders {\n  B: 2\n}'),
      'CRLF in YAML': createYmlCase(
        '  method: POST\n  body:\n    type: text\n    data: |\n      one\n      two',
        '\r\n',
      ),
      'no method and no auth': createYmlCase('  headers: []'),
      'values that are not text': createYmlCase(
        '  method: GET\n  headers:\n    - { name: A, value: 1.50 }\n    - { name: B, value: true }\n    - { name: C }',
      ),
      'anchors and comments': createYmlCase(
        '  method: GET # a comment\n  headers:\n    - { name: A, value: &shared x }\n    - { name: B, value: *shared }',
      ),
      'assertion values that are not text': createYmlCase(
        '  method: GET\nruntime:\n  assertions:\n    - { expression: res.status, operator: eq, value: 200 }\n    - { expression: res.body.good, operator: eq, value: true }',
      ),
      'settings that inherit': createYmlCase(
        '  method: GET\n  auth: inherit\nsettings:\n  timeout: inherit\n  followRedirects: inherit\n  maxRedirects: inherit',
      ),
    },
  },
] satisfies Scenario[];
