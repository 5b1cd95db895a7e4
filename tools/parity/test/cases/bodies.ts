import type { Case, Scenario } from '../../src/scenario.ts';

const createTypedCase = (type: string, body: Case['body']): Case => ({ headers: { 'Content-Type': type }, body });
const createTextPart = (name: string, value: string, rest = {}) => ({
  type: 'text',
  name,
  value,
  enabled: true,
  ...rest,
});
const createFilePart = (name: string, value: string[], rest = {}) => ({
  type: 'file',
  name,
  value,
  enabled: true,
  ...rest,
});
const createFileEntry = (filePath: string, contentType = '', selected = true) => ({ filePath, contentType, selected });

export default [
  {
    title: 'bodies',
    exit: 1,
    collection: { vars: { word: 'a b', quoted: 'say "hi"', n: 5, object: { a: [1] }, note: 'files/note.txt' } },
    files: {
      'files/note.txt': 'one\ntwo {{word}}\n',
      'files/data.json': '{ "a": 1 }',
      'files/bytes.bin': Uint8Array.of(0, 255, 13, 10, 128),
    },
    cases: {
      'JSON is sent as written': { body: { json: '{\n  "a":   1.0,\n  "big": 12345678901234567890, "é": "日本"\n}' } },
      'JSON comments': { body: { json: '{\n  // line\n  "a": 1, /* block */\n  "b": "x // y /* z */" // end\n}' } },
      'JSON with variables': { body: { json: '{"w": "{{word}}", "n": {{n}}, "o": {{object}}, "m": "{{missing}}"}' } },
      'JSON with comments and variables': { body: { json: '{\n  "n": {{n}} // a {{word}}\n}' } },
      'JSON values are not escaped': { body: { json: '{"q": "{{quoted}}"}' } },
      'invalid JSON': { body: { json: '{"a": 1,}' } },
      'JSON that is a bare word': { body: { json: 'hello' } },
      'JSON that is a number': { body: { json: '42' } },
      'JSON that is null': { body: { json: 'null' } },
      'empty JSON': { body: { json: '' } },
      'JSON with surrounding whitespace': { body: { json: '  [1]  \n' } },
      'JSON on a GET': { method: 'GET', body: { json: '{"a":1}' } },
      'JSON on a DELETE': { method: 'DELETE', body: { json: '{"a":1}' } },
      'JSON with a vendor type': createTypedCase('application/vnd.api+json', { json: '{ "w": "{{word}}" }' }),
      'invalid JSON with a vendor type': createTypedCase('application/vnd.api+json', { json: '{a}' }),
      'JSON with a charset': createTypedCase('application/json; charset=utf-8', { json: '{a}' }),
      'JSON typed as text': createTypedCase('text/plain', { json: '{ "a": 1, } // c' }),
      'JSON typed as a form': createTypedCase('application/x-www-form-urlencoded', { json: '{"a": "b c"}' }),
      'a content type in lower case': { headers: { 'content-type': 'text/csv' }, body: { text: 'a,b' } },
      'a disabled content type': { headers: { '~Content-Type': 'text/csv' }, body: { text: 'a,b' } },
      text: { body: { text: 'one\n  two {{word}} é // kept' } },
      'empty text': { body: { text: '' } },
      'text on a GET': { method: 'GET', body: { text: 'x' } },
      'text typed as JSON': createTypedCase('application/json', { text: 'not json' }),
      XML: { body: { xml: '<a>\n  <b>{{quoted}}</b><!-- c -->\n</a>' } },
      SPARQL: { body: { sparql: 'SELECT * WHERE { ?s ?p "{{word}}" }' } },
      'a form': { body: { formUrlEncoded: { a: 'x y', b: `é&=+/~*!'()`, '~off': '1', empty: '', 'c[0]': '1' } } },
      'a form with variables': { body: { formUrlEncoded: { w: '{{word}}', o: '{{object}}', n: '{{n}}' } } },
      'a form with a repeated name': {
        body: {
          formUrlEncoded: [
            ['a', '1'],
            ['b', '2'],
            ['a', '3'],
          ],
        },
      },
      'a form with a charset': createTypedCase('application/x-www-form-urlencoded; charset=utf-8', {
        formUrlEncoded: { a: '{{word}}' },
      }),
      // From YAML, `bru` also sends a random id for each row.
      'a form typed as JSON': { ...createTypedCase('application/json', { formUrlEncoded: { a: '1' } }), only: 'bru' },
      'an empty form': { body: { formUrlEncoded: {} } },
      'multipart text': {
        body: {
          multipartForm: [
            createTextPart('a', '{{word}} é'),
            createTextPart('a', 'one\ntwo'),
            createTextPart('empty', ''),
            createTextPart('off', '1', { enabled: false }),
            createTextPart('json', '{"a":1}', { contentType: 'application/json' }),
          ],
        },
      },
      'multipart files': {
        body: {
          multipartForm: [
            createFilePart('one', ['files/note.txt']),
            createFilePart('many', ['files/data.json', 'files/bytes.bin']),
            createFilePart('typed', ['files/note.txt'], { contentType: 'text/x-note' }),
          ],
        },
      },
      'a multipart path from a variable': { body: { multipartForm: [createFilePart('f', ['{{note}}'])] } },
      'multipart with its own boundary': createTypedCase('multipart/mixed; boundary=mine', {
        multipartForm: [createTextPart('a', '1')],
      }),
      'multipart of another subtype': createTypedCase('multipart/related', {
        multipartForm: [createTextPart('a', '1')],
      }),
      'multipart with its type written out': createTypedCase('multipart/form-data', {
        multipartForm: [createTextPart('a', '1')],
      }),
      'multipart written by hand': createTypedCase('multipart/form-data; boundary=x', {
        text: '--x\n\n{{word}}\n--x--',
      }),
      'a missing multipart file': {
        body: { multipartForm: [createFilePart('f', ['files/none.txt'])] },
        outcome: 'error',
      },
      'a file': { body: { file: [createFileEntry('files/bytes.bin', 'image/png')] } },
      'a file is not interpolated': { body: { file: [createFileEntry('files/note.txt', 'text/plain')] } },
      'a JSON file': { body: { file: [createFileEntry('files/data.json', 'application/json')] } },
      'a file with no type': { body: { file: [createFileEntry('files/note.txt')] } },
      'the type of a file overrides the header': createTypedCase('text/a', {
        file: [createFileEntry('files/note.txt', 'text/b')],
      }),
      'the selected file': {
        body: { file: [createFileEntry('files/note.txt', 'a/b', false), createFileEntry('files/data.json', 'c/d')] },
      },
      GraphQL: { body: { graphql: { query: '{\n  pet(name: "{{word}}") { id }\n}', variables: '{"n": {{n}}}' } } },
      'GraphQL with no variables': { body: { graphql: { query: '{ a }', variables: '' } } },
      'GraphQL variables with comments': { body: { graphql: { query: '{ a }', variables: '{\n  "a": 1 // c\n}' } } },
      'GraphQL with invalid variables': { body: { graphql: { query: '{ a }', variables: '{a' } }, outcome: 'error' },
    },
  },
] satisfies Scenario[];
