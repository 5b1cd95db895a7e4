import { createServer } from 'node:net';
import { join } from 'node:path';
import { Server, ServerCredentials } from '@grpc/grpc-js';
import { loadSync } from '@grpc/proto-loader';
import { ReflectionService } from '@grpc/reflection';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runForResults } from '../support.ts';
import { createSerializedCollection, listenOnLoopback } from './support.ts';

const [VARINT, I64, LEN, I32] = [0, 1, 2, 5];

/** For each type: its wire type, and JSON values with their encodings by the Protocol Buffers specification. */
const KEY_TYPES = {
  int32: [VARINT, [-2, 'feffffffffffffffff01'], [0, '00']],
  uint32: [VARINT, [4294967295, 'ffffffff0f']],
  sint32: [VARINT, [-2147483648, 'ffffffff0f']],
  fixed32: [I32, [4294967295, 'ffffffff']],
  sfixed32: [I32, [-2, 'feffffff']],
  int64: [VARINT, ['-9007199254740993', 'ffffffffffffffefff01'], ['12345678', 'cec2f105'], ['0', '00']],
  uint64: [VARINT, ['18446744073709551615', 'ffffffffffffffffff01']],
  sint64: [VARINT, ['-9223372036854775808', 'ffffffffffffffffff01']],
  fixed64: [I64, ['18446744073709551615', 'ffffffffffffffff'], ['4050765991979987505', '3132333435363738']],
  sfixed64: [I64, ['-2', 'feffffffffffffff']],
  bool: [VARINT, [true, '01'], [false, '00']],
  string: [LEN, ['é', '02c3a9'], ['', '00'], ['__proto__', '095f5f70726f746f5f5f']],
};
const VALUE_TYPES = {
  ...KEY_TYPES,
  float: [I32, [1.5, '0000c03f']],
  double: [I64, [1.5, '000000000000f83f']],
  bytes: [LEN, ['AAEC', '03000102']],
  Color: [VARINT, ['BLUE', '01']],
  Point: [LEN, [{ x: 7 }, '020807']],
  'google.protobuf.Duration': [LEN, [{ seconds: '7', nanos: 1 }, '0408071001']],
  'Maps.Nested': [LEN, [{ x: 7 }, '020807']],
};

const toHex = (...bytes: number[]) => Buffer.from(bytes).toString('hex');

/** One map field for each pair of types. Field numbers from 16 have tags of two bytes. */
const FIELDS = Object.entries(KEY_TYPES)
  .flatMap((key) => Object.entries(VALUE_TYPES).map((value) => [key, value]))
  .map(([[keyType, [keyWireType, ...keys]], [valueType, [valueWireType, ...values]]], index) => {
    const number = index + 16;
    const tag = (number << 3) | LEN;
    const entries = keys.map(([key, keyHex], keyIndex) => {
      const [value, valueHex] = values[keyIndex % values.length];
      const entry = toHex(8 | keyWireType) + keyHex + toHex(16 | valueWireType) + valueHex;
      return { key, value, hex: toHex((tag & 0x7f) | 0x80, tag >> 7, entry.length / 2) + entry };
    });
    return {
      name: `${keyType}_to_${valueType.replaceAll('.', '_').toLowerCase()}`,
      number,
      keyType,
      valueType,
      entries,
    };
  });

const MESSAGE = Object.fromEntries(
  FIELDS.map(({ name, entries }) => [name, Object.fromEntries(entries.map(({ key, value }) => [key, value]))]),
);
const ENTRY_HEXES = FIELDS.flatMap(({ entries }) => entries.map(({ hex }) => hex));

const PROTO = `syntax = "proto3";
package maps;
import "google/protobuf/duration.proto";
service Store { rpc Echo (Maps) returns (Maps); }
enum Color { RED = 0; BLUE = 1; }
message Point { int32 x = 1; }
message Maps {
  message Nested { int32 x = 1; }
  ${FIELDS.map(({ name, number, keyType, valueType }) => `map<${keyType}, ${valueType}> ${name} = ${number};`).join('\n')}
}`;

/** The server handles raw bytes, so the expected values are independent of any protobuf library. */
async function startEchoServer() {
  const definition = loadSync(join(createTemporaryDirectory({ 'maps.proto': PROTO }), 'maps.proto'), {
    keepCase: true,
  });
  const receivedHexes: string[] = [];
  const server = new Server();
  const passBytes = (bytes) => bytes;
  server.addService(
    { Echo: { ...definition['maps.Store'].Echo, requestDeserialize: passBytes, responseSerialize: passBytes } },
    {
      Echo(call, callback) {
        receivedHexes.push(call.request.toString('hex'));
        callback(null, Buffer.from(ENTRY_HEXES.join(''), 'hex'));
      },
    },
  );
  new ReflectionService(definition).addToServer(server);
  const injector = server.createConnectionInjector(ServerCredentials.createInsecure());
  onTestFinished(() => server.forceShutdown());
  return { receivedHexes, ...(await listenOnLoopback(createServer((socket) => injector.injectConnection(socket)))) };
}

describe.each([
  ['a .proto file', 'maps.proto'],
  ['reflection', ''],
])('with the schema from %s', (_, protoPath) => {
  function sendMessages(host: string, messages: object[]) {
    const requests = messages.map((message) => ({
      ...{ type: 'grpc-request', url: host, method: '/maps.Store/Echo', methodType: 'unary', protoPath },
      body: { mode: 'grpc', grpc: [{ name: 'message', content: JSON.stringify(message) }] },
    }));
    return runForResults(createSerializedCollection('yml', requests, { files: { 'maps.proto': PROTO } }));
  }

  test('encodes and decodes a map of every key type and value type', async () => {
    const { host, receivedHexes } = await startEchoServer();
    const [{ error, response }] = await sendMessages(host, [MESSAGE]);
    expect(error).toBeUndefined();
    expect(ENTRY_HEXES.filter((hex) => !receivedHexes[0].includes(hex))).toEqual([]);
    expect(receivedHexes[0]).toHaveLength(ENTRY_HEXES.join('').length);
    expect(JSON.parse(response.body)).toEqual(MESSAGE);
  });

  test('rejects a key that its type cannot hold', async () => {
    const { host, receivedHexes } = await startEchoServer();
    const keys = Object.entries({ bool: 'yes', int32: '2147483648', uint64: '-1', int64: '00000001', sint32: 'one' });
    const outcomes = await sendMessages(
      host,
      keys.map(([type, key]) => ({ [`${type}_to_bool`]: { [key]: true } })),
    );
    expect(outcomes.map(({ error }) => error?.message)).toEqual(
      keys.map(([type, key]) => expect.stringContaining(`the key "${key}", which is not of the type ${type}`)),
    );
    expect(receivedHexes).toEqual([]);
  });
});
