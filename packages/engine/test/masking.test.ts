import { createServer } from 'node:http';
import { createBruCollection, startServer } from '@kennel/test-kit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { PROTOS, startGrpcServer } from './protocols/grpc-server.ts';
import { createSerializedCollection, listenOnLoopback } from './protocols/support.ts';
import { runForResults } from './support.ts';

async function getMaskedBody(body: string, status = 200) {
  const server = await startServer((_, response) => void response.writeHead(status).end(body));
  const [{ response }] = await runForResults(createBruCollection({ a: { url: server.url } }));
  return response.body;
}

// `§` is too short for value-based masking, so only position-based detection can identify it.
test.each([
  '{"a":{"password":"§"},"list":[{"apiKey": "§"}],"password2":"§"}',
  '{"pa\\u0073sword":"§"}',
  '{"token":{"user":{"id":"u1"},"value":"§"},"secrets":["§","§"]}',
  '[{"name":"X-Api-Key","type":"text","value":"§"},{"value":"§","key":"password"},{"name":"page","value":"2"}]',
  '{"authorization":"Bearer §","cookie":"a=§; b=§"}',
  '{"payload":"{\\"token\\":\\"§\\"}"}',
  '{"url":"https://ann:§@files.test/a?X-Amz-Signature=§&X-Amz-Expires=60#access_token=§&state=1"}',
  'user%5Bname%5D=ann&user%5Bpassword%5D=§&user[pin]=§',
  'https://app.test/?next=https%3A%2F%2Fb.test%2F%3Fsig%3D§&page=2',
  '<a><ns:Password Type="text">§</ns:Password><token><![CDATA[§]]></token><b apiKey="§" id="1"/></a>',
  '<input name="csrf_token" type="hidden" value="§"><input value="§" name="password"><a href="/?a=1&amp;token=§">x</a>',
  '<p><name>password</name><value>§</value></p><entry key="secret">§</entry>',
  'mutation ($pw: String = "§") { login(user: "ann", password: "§", input: {apiKey: """§"""}) { token } }',
  '--b\r\nContent-Disposition: form-data; name="user[password]"\r\nContent-Type: text/plain\r\n\r\n§\r\n--b--',
  'data: {"token":"§"}\n\ndata: {"a":"{\\"secret\\":\\"§\\"}"}\n\n',
  `expected '{"a":"{\\\\"token\\\\":\\\\"§\\\\"}"}' to be empty`,
  'CONNECT\nlogin:ann\npasscode:§\n',
  'Server=db;Password=§;Timeout=30',
])('masks by position in %j', async (template) => {
  expect(await getMaskedBody(template.replaceAll('§', 'k9z'))).toBe(template.replaceAll('§', '[secret]'));
});

test('masks a numeric credential, a JWT and a private key', async () => {
  const body = {
    pin: 1234,
    access: 'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln',
    pem: '-----BEGIN PRIVATE KEY-----\nMIIE\nvQ==\n-----END PRIVATE KEY-----',
  };
  expect(JSON.parse(await getMaskedBody(JSON.stringify(body)))).toEqual({
    pin: '[secret]',
    access: '[secret]',
    pem: '-----BEGIN PRIVATE KEY-----\n[secret]\n-----END PRIVATE KEY-----',
  });
});

test.each([
  '{"token_type":"Bearer","tokenCount":15000,"max_tokens":4096,"tokens":["The","cat"],"pass":12,"author":"Ann Lee"}',
  '{"nextPageToken":"CiAKGjBpNDd2Nmp2","NextToken":"AAAB3x9Kq2","next":"/items?page_token=CiAKGjBpNDd2Nmp2&code=US"}',
  '{"properties":{"password":{"type":"string","format":"password","minLength":8}},"required":["password","email"]}',
  '{"security":[{"petstore_auth":["write:pets"]}],"paths":{"/auth/token":{"post":{"summary":"Get a token"}}}}',
  '{"password":null,"hasPassword":true,"auth":"none","password_changed_at":"2020-01-01T00:00:00Z","auth_time":1700000000}',
  '{"key":"PROJ-1234","signature":"f(x)","message":"Invalid token: expired","prompt":"Enter password: ","b":"c"}',
  'password:\n  type: string\n',
  'mutation ($password: String!) {\n  login(\n    password: $password\n  ) { token }\n}',
  '<label for="password">Password</label><token/><b>text</b>',
])('keeps %j readable', async (body) => {
  expect(await getMaskedBody(body)).toBe(body);
});

test('keeps the validation messages of an error response readable', async () => {
  const body = '{"errors":{"password":["This field is required."],"token":"is expired"},"secret":"k9z"}';
  expect(await getMaskedBody(body, 422)).toBe(body.replace('k9z', '[secret]'));
});

test('keeps JSON valid', async () => {
  const fragments = [
    'token',
    'password',
    'name',
    'value',
    'secrets',
    '"',
    "'",
    '\\',
    ':',
    ' ',
    '=',
    '{',
    '[',
    '?',
    '%22',
    'x1',
  ];
  const text = fc.string({ unit: fc.constantFrom(...fragments), maxLength: 5 });
  const value = fc.anything({ key: text, values: [text, fc.integer(), fc.double({ noNaN: true })], maxDepth: 3 });
  const body = await getMaskedBody(JSON.stringify(await fc.sample(value, { seed: 1, numRuns: 3000 })));
  expect(JSON.parse(body)).toHaveLength(3000);
  expect(body).toContain('[secret]');
});

test('masks what a script copies from a long response, with no body kept, and chains the real value', async () => {
  const users = Array.from({ length: 1000 }, (_, index) => ({ token: `issued-${index}-value` }));
  const server = await startServer(() => users);
  const root = createBruCollection({
    a: {
      url: server.url,
      'script:post-response': 'console.log(res.body[900].token); bru.setVar("t", res.body[901].token)',
    },
    b: { url: `${server.url}/{{t}}` },
  });
  const [first, second] = await runForResults(root, { keepBodies: false });
  expect([first.logs[0].text, second.request.url]).toEqual(['[secret]', `${server.url}/[secret]`]);
  expect(server.received[1].url).toBe('/issued-901-value');
});

test('masks gRPC messages and WebSocket frames', async () => {
  const content = '{"stock":{"pin":4321},"item_name":"https://a.test/?sig=k9z"}';
  const httpServer = createServer();
  new WebSocketServer({ server: httpServer }).on('connection', (socket) => {
    socket.send('42["login",{"token":"k9z"}]');
    socket.send(Buffer.from('{"token":"k9z"}'));
    socket.on('message', () => socket.close(1000, 'token=k9z'));
  });
  const [grpc, webSocket] = await Promise.all([startGrpcServer(), listenOnLoopback(httpServer)]);
  const call = { type: 'grpc-request', url: grpc.host, methodType: 'unary', protoPath: 'protos/shop.proto' };
  const requests = [
    ...['Echo', 'Chat', 'Fail'].map((method) => ({
      ...call,
      method: `/shop.Shop/${method}`,
      body: { mode: 'grpc', grpc: [{ name: 'm', content }] },
    })),
    { type: 'ws-request', url: webSocket.host, body: { mode: 'ws', ws: [{ name: 'm', type: 'text', content }] } },
  ];
  const all = await runForResults(createSerializedCollection('bru', requests, PROTOS), {
    websocket: { includePayloads: true },
  });
  const exchanges = all.map(({ request, response, checks }) => [
    request.body,
    response.body,
    response.statusText,
    response.detail.details,
    checks,
  ]);
  expect(grpc.calls[0].request.stock).toEqual({ pin: 4321 });
  expect(exchanges.flat().filter((part) => /k9z|\\":4321/.test(JSON.stringify(part) ?? ''))).toEqual([]);
  const { transcript } = all[3].response.detail;
  expect(atob(transcript.find(({ type }) => type === 'binary').payload)).toBe('{"token":"[secret]"}');
});

test('keeps the settings in .env readable, and masks its secrets under any name', async () => {
  const settings = {
    PORT: '3000',
    STAGE: 'production',
    TARGET: 'staging',
    AWS_REGION: 'eu-west-1',
    API_HOST: 'api.example.test:8443',
    TOKEN_TTL: '3600',
    AUTH_MODE: 'basic',
    DB_USER: 'admin',
    BASE: 'https://api.example.test/v2',
  };
  const secrets = {
    FOO: 'swordfish',
    DOOR: '4711',
    DB_PASSWORD: 'development',
    SIGNING_SALT: 'sandbox',
    API_USER: 'sk_live_4eC39HqLyjWDarjt',
    SERVER: 'root:hunter2',
    HOOK_URL: 'https://hooks.example.test/T0/a8Xk2Lm9Qp4Zr7Vt',
    DATABASE_URL: 'postgres://app:s3cr3t@db/app',
  };
  const entries = Object.entries({ ...settings, ...secrets });
  const [server, other] = await Promise.all([startServer(() => entries.map(([, value]) => value)), startServer()]);
  const dotEnv = entries.map((entry) => entry.join('=')).join('\n');
  const [{ response }] = await runForResults(createBruCollection({ '.env': dotEnv, a: { url: server.url } }));
  expect(JSON.parse(response.body)).toEqual([
    ...Object.values(settings),
    ...Object.values(secrets).map(() => '[secret]'),
  ]);

  const createRequest = (name) => ({ url: `{{origin}}/?v={{process.env.${name}}}` });
  const root = createBruCollection({ '.env': dotEnv, a: createRequest('STAGE'), b: createRequest('FOO') });
  const confined = await runForResults(root, { variables: { origin: other.url }, policy: { confineSecrets: true } });
  expect(confined.map(({ error }) => error?.code)).toEqual([undefined, 'SECRET_BLOCKED']);
});
