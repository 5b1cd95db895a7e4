import type { Case, Scenario } from '../../src/scenario.ts';

const createEncodedUrlCase = (url: string): Case => ({ url, settings: { encodeUrl: true } });

export default [
  {
    title: 'URLs',
    collection: { vars: { base: '@origin', word: 'a b&c', number: 5 } },
    cases: {
      'the query comes from the URL, not the table': { url: '@url?a=1', queryTable: { a: '2', b: '3', '~c': '4' } },
      'repeated, empty and bare query names': { url: '@url?a=1&a=2&b=&c&=d&&e==' },
      'a trailing question mark': { url: '@url?' },
      'a missing scheme': { url: '@host/@id' },
      'a scheme in capitals': { url: 'HTTP://@host/@id' },
      localhost: { url: '@localhostUrl' },
      'credentials in the URL': { url: 'http://ann:p%40ss@@host/@id' },
      'variables in the origin, path and query': { url: '{{base}}/@id/{{word}}?q={{word}}&n={{number}}' },
      'an unknown variable': { url: '@url/{{missing}}?q={{missing}}' },
      'dot segments and doubled slashes': { url: '@url/a/../b/./c//d' },
      'unencoded, special characters': { url: `@url/a b/é/[x]|^"<>?q=a b&r=é&s=[1]|"'<>&t=%20%zz+` },
      'unencoded, a fragment': { url: '@url/a?b=1#fragment' },
      'encoded, spaces and non-ASCII': createEncodedUrlCase('@url/a b/é/日本?q=a b&é=日本'),
      'encoded, a path that already is': createEncodedUrlCase('@url/a%20b/%2F/100%/%zz'),
      'encoded, a query that already is': createEncodedUrlCase('@url?q=a%20b&r=100%'),
      'encoded, reserved characters': createEncodedUrlCase(`@url/a:b@c,d;e=f+g?q=a:b/c,d+e=f?g&r=!'()*~[]`),
      'encoded, a hash is data': createEncodedUrlCase('@url/a#b?q=c#d'),
      'encoded, empty and bare query names': createEncodedUrlCase('@url/?a=&b&=c&&d=1'),
      'encoded, variables': createEncodedUrlCase('{{base}}/@id/{{word}}?q={{word}}'),
      'encodeUrl with no settings block': {
        raw: {
          bru: 'meta {\n  name: bare\n  type: http\n  seq: 1\n}\n\nget {\n  url: @url?q=a%20b\n}\n',
          yml: 'info:\n  name: bare\n  type: http\n  seq: 1\nhttp:\n  method: GET\n  url: @url?q=a%20b\n',
        },
      },
      'encodeUrl with a settings block that omits it': {
        raw: {
          bru: 'meta {\n  name: other\n  type: http\n}\n\nget {\n  url: @url?q=a%20b\n}\n\nsettings {\n  timeout: 0\n}\n',
          yml: 'info:\n  name: other\n  type: http\nhttp:\n  method: get\n  url: @url?q=a%20b\nsettings:\n  timeout: 0\n',
        },
      },
      'path parameters': { url: '@url/:a/x/:b/:a?q=:a', pathParams: { a: '1', b: '{{number}}' } },
      'a path parameter is a whole segment': { url: '@url/:a.json/x:a/:ab', pathParams: { a: '1' } },
      'a path parameter is not encoded': { url: '@url/:a/:b', pathParams: { a: 'x/y', b: 'p q' } },
      'a path parameter, encoded': { ...createEncodedUrlCase('@url/:a/:b'), pathParams: { a: 'x/y', b: 'p q:é' } },
      'an empty path parameter': { url: '@url/:a/:b', pathParams: { a: '', b: '2' } },
      'a path parameter with no row': { url: '@url/:a' },
      'path parameters collapse slashes': { url: '@url//x//:a/', pathParams: { a: '1' } },
      'OData path parameters': {
        url: `@url/Set(:id)/Sub(':name')/Pair(a=:id,b=':name')`,
        pathParams: { id: '1', name: 'x' },
      },
      ...Object.fromEntries(
        ['POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS', 'HEAD', 'TRACE', 'PURGE'].map((method) => [
          `${method} with no body`,
          { method },
        ]),
      ),
    },
  },
] satisfies Scenario[];
