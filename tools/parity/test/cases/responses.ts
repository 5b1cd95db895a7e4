import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { renderProbes } from '../../src/probes.ts';
import type { Case, ResponseSpec, Scenario } from '../../src/scenario.ts';

const createResponseCase = (reply: ResponseSpec): Case => ({ replies: { '/': reply } });
const createTypedCase = (type: string, body: string | Buffer) =>
  createResponseCase({ headers: { 'Content-Type': type }, body });
const createCompressedCase = (encoding: string, compress: (text: string) => Buffer) =>
  createResponseCase({ headers: { 'Content-Encoding': encoding }, body: compress('{"a":"é"}') });

export default [
  {
    title: 'responses',
    exit: 1,
    cases: {
      gzip: createCompressedCase('gzip', gzipSync),
      'gzip in capitals': createCompressedCase('GZIP', gzipSync),
      deflate: createCompressedCase('deflate', deflateSync),
      brotli: createCompressedCase('br', brotliCompressSync),
      'an unknown encoding': createCompressedCase('other', Buffer.from),
      'gzip with no body': createResponseCase({ status: 204, headers: { 'Content-Encoding': 'gzip' } }),
      'UTF-8 by default': createTypedCase('text/plain', 'é日本'),
      'Latin-1': createTypedCase('text/plain; charset=ISO-8859-1', Buffer.from('café', 'latin1')),
      'Windows-1252': createTypedCase('text/plain;charset=windows-1252', Buffer.of(0x80, 0x93)),
      'UTF-16': createTypedCase('application/json; charset=utf-16le', Buffer.from('\ufeff{"a":"é"}', 'utf16le')),
      'UTF-16 whose BOM gives the byte order': createTypedCase(
        'text/plain; charset=utf-16',
        Buffer.from('\ufeffé日', 'utf16le').swap16(),
      ),
      'a UTF-16 BOM with no charset': createTypedCase('application/json', Buffer.from('\ufeff{"a":1}', 'utf16le')),
      'Latin-1 is not Windows-1252': createTypedCase('text/plain; charset=latin1', Buffer.of(0x80, 0x93, 0xe9)),
      'an alias of Latin-1': createTypedCase('text/plain; charset=cp819', Buffer.of(0x80, 0xe9)),
      'UTF-8 with a BOM, declared as Latin-1': createTypedCase('text/plain; charset=latin1', '\ufeffé'),
      'a quoted charset': createTypedCase('text/plain; charset="latin1"', Buffer.of(0xe9)),
      'Shift JIS': createTypedCase('text/plain; charset=Shift_JIS', Buffer.of(0x93, 0xfa, 0x96, 0x7b)),
      'an unknown charset': createTypedCase('text/plain; charset=none', 'é'),
      'a BOM': createTypedCase('application/json', '\ufeff{"a":1}'),
      'JSON typed as HTML': createTypedCase('text/html', '{"a":1}'),
      'text typed as JSON': createTypedCase('application/json', '{"a":'),
      'a bare number': createTypedCase('text/plain', '42'),
      'a quoted string': createTypedCase('text/plain', '"42"'),
      'a bare null': createTypedCase('application/json', 'null'),
      'big integers': createTypedCase('application/json', '{"a":12345678901234567890}'),
      'bytes that are not text': {
        ...createTypedCase('image/png', Buffer.of(0x89, 0x50, 1, 0xff)),
        tests: renderProbes`res.body`,
        ignore: /(?<="data":")[^"]+/g,
      },
      'an event stream that ends': createTypedCase('text/event-stream', 'data: 1\n\ndata: 2\n\n'),
      'an empty body': createResponseCase({}),
      'status 304': createResponseCase({ status: 304 }),
      'status 404 passes': createResponseCase({ status: 404, body: { a: 1 } }),
      'status 500 passes': createResponseCase({ status: 500, statusText: 'Oh dear', body: 'no' }),
      'repeated headers': {
        ...createResponseCase({ headers: { 'X-Twice': ['a', 'b'], ETag: ['1', '2'], 'X-Text': 'café' } }),
        tests: renderProbes`res.headers`,
      },
      'a dropped connection': {
        method: 'POST',
        ...createResponseCase({ fault: 'disconnect' }),
        tests: renderProbes`'never'`,
        outcome: 'error',
      },
      'a timeout': { ...createResponseCase({ fault: 'timeout' }), settings: { timeout: 400 }, outcome: 'error' },
      'a timeout from a script': {
        ...createResponseCase({ fault: 'timeout' }),
        pre: 'req.setTimeout(400);',
        outcome: 'error',
      },
      'the timeout setting overrides the script': { settings: { timeout: 30_000 }, pre: 'req.setTimeout(1);' },
      'malformed gzip': { ...createCompressedCase('gzip', Buffer.from), outcome: 'error' },
      'deflate with no header': { ...createCompressedCase('deflate', deflateRawSync) },
      'an unknown certificate': { url: '@tls', outcome: 'error' },
      'an unknown scheme': { url: 'ftp://@host/@id', outcome: 'error' },
    },
  },
] satisfies Scenario[];
