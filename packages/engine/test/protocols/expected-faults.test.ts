import { createServer } from 'node:http';
import { describe, expect, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { runForResults } from '../support.ts';
import { PROTOS, startGrpcServer } from './grpc-server.ts';
import { createSerializedCollection, listenOnLoopback, toEnabledEntries } from './support.ts';

const wrapInTest = (code: string) => ({ tests: `test('a', async () => { ${code} });` });

/** Runs `request` once with each set of checks, and compares the outcomes. */
async function expectOutcomes(request: object, cases: [string, object][], sandbox, extras = {}) {
  const requests = cases.map(([, checks]) => ({ ...request, ...checks }));
  const all = await runForResults(createSerializedCollection('bru', requests, extras), { sandbox });
  expect(all.map(({ outcome }, index) => [outcome, cases[index][1]])).toEqual(cases);
}

describe.each(['safe', 'developer'])('in %s mode', (sandbox) => {
  test('a gRPC error status passes only if a check of the request asserts on it', async () => {
    const { host } = await startGrpcServer();
    const request = {
      ...{ type: 'grpc-request', url: host, method: '/shop.Shop/Fail', protoPath: 'protos/shop.proto' },
      body: { mode: 'grpc', grpc: [{ name: 'm', content: '{"item_name":"lamp"}' }] },
    };
    const shared = { tests: "test('shared', () => expect(res.status).to.be.below(400));" };
    const files = { ...PROTOS.files, 'codes.js': 'exports.expectCode = (code) => expect(res.status).to.equal(code);' };
    await expectOutcomes(
      request,
      [
        ['failed', { tests: "console.log(res.status); test('a', () => {});" }],
        ['failed', wrapInTest('console.log(res.getStatus()); expect(res.headers).to.exist')],
        ['failed', wrapInTest('/* res.status */ expect(2 + 3).to.equal(5)')],
        ['failed', wrapInTest('if (false) expect(res.status).to.equal(5)')],
        ['failed', wrapInTest('try { expect(res.status).to.equal(0) } catch {}')],
        ['failed', { assertions: toEnabledEntries({ '"res.status"': 'isString' }) }],
        ['passed', { assertions: toEnabledEntries({ 'res.status': 'eq 5' }) }],
        ['passed', { assertions: toEnabledEntries({ 'res.statusText': 'contains lamp' }) }],
        ['passed', { tests: "const { status } = res; test('a', () => expect(status).to.equal(5));" }],
        ['passed', wrapInTest('await bru.sleep(1); expect([5, 7]).to.include(res.getStatus())')],
        ['passed', wrapInTest("expect(res).to.have.property('status', 5)")],
        ['passed', wrapInTest('assert.equal(res.status, 5)')],
        ['passed', wrapInTest("require('./codes.js').expectCode(5)")],
        ['passed', { script: { afterCallEnd: "test('a', () => expect(bru.grpc.response.statusCode).to.equal(5));" } }],
      ],
      sandbox,
      { ...PROTOS, files, shared },
    );
  });

  test('an abnormal WebSocket close passes only if a check asserts on the close code', async () => {
    const server = createServer();
    new WebSocketServer({ server }).on('connection', (socket) => socket.close(4001, 'denied'));
    const { host } = await listenOnLoopback(server);
    await expectOutcomes(
      { type: 'ws-request', url: host, body: { mode: 'ws', ws: [] } },
      [
        ['failed', wrapInTest("console.log(res.getCloseCode()); expect(res.body).to.be.an('array')")],
        ['failed', { assertions: toEnabledEntries({ 'res.stopReason': 'eq closed' }) }],
        ['passed', { assertions: toEnabledEntries({ 'res.closeCode': 'eq 4001' }) }],
        ['passed', wrapInTest('expect(res.body.at(-1).close_code).to.equal(4001)')],
      ],
      sandbox,
    );
  });
});
