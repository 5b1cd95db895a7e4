import * as filestore from '@usebruno/filestore';
import * as fc from 'fast-check';
import type { Dialect } from '../../src/index.ts';
import { AUTH_FIELDS } from '../../src/source/auth-fields.ts';
import type { Kind } from './oracle.ts';

const { array, boolean, constant, constantFrom, nat, record } = fc;

const SPECIAL_CHARACTERS = [
  '\n',
  '\n',
  '\r\n',
  '\r',
  ' ',
  '  ',
  '\t',
  '{',
  '}',
  '\n}',
  '[',
  ']',
  ':',
  ',',
  '~',
  '@',
  '"',
  "'",
  '\\',
];
const SPECIAL_TOKENS = [
  "'''",
  '(',
  ')',
  '|',
  '#',
  '@file(',
  '@contentType(a)',
  '@number\n',
  '{{v}}',
  'é',
  '😀',
  '\u00a0',
];

const word = constantFrom('a', 'id', 'X-Key', 'true', '12', '{{v}}', 'two words', '{"k":1}', '');
const specialText = array(fc.oneof(word, constantFrom(...SPECIAL_CHARACTERS, ...SPECIAL_TOKENS)), { maxLength: 4 }).map(
  (parts) => parts.join(''),
);
const lines = array(word, { minLength: 2, maxLength: 3 }).map((parts) => parts.join('\n'));
const text = fc.oneof({ arbitrary: word, weight: 12 }, { arbitrary: lines, weight: 2 }, specialText);
const name = fc.oneof({ arbitrary: constantFrom('a', 'id', 'X-Key'), weight: 25 }, specialText);

const createTextFields = (names: readonly string[]) => Object.fromEntries(names.map((key) => [key, text]));
const createShortArray = <Item>(item: fc.Arbitrary<Item>) => array(item, { maxLength: 2 });
const createRows = (extraFields = {}) =>
  createShortArray(record({ name, value: text, enabled: boolean(), description: text, ...extraFields }));
const dataType = constantFrom(undefined, 'number', 'boolean', 'object');
const parameters = createRows({ sendIn: constantFrom('headers', 'queryparams', 'body') });

const authSettings = {
  ...Object.fromEntries(Object.entries(AUTH_FIELDS).map(([mode, names]) => [mode, record(createTextFields(names))])),
  oauth1: record({
    ...createTextFields([
      'consumerKey',
      'consumerSecret',
      'accessToken',
      'accessTokenSecret',
      'privateKey',
      'realm',
      'nonce',
    ]),
    privateKeyType: constantFrom('text', 'file'),
    includeBodyHash: boolean(),
  }),
  oauth2: record({
    grantType: constantFrom('password', 'client_credentials', 'authorization_code', 'implicit'),
    ...createTextFields([
      'accessTokenUrl',
      'refreshTokenUrl',
      'authorizationUrl',
      'callbackUrl',
      'username',
      'password',
    ]),
    ...createTextFields([
      'clientId',
      'clientSecret',
      'scope',
      'state',
      'credentialsId',
      'tokenHeaderPrefix',
      'tokenQueryKey',
    ]),
    tokenPlacement: constantFrom('header', 'url'),
    pkce: boolean(),
    autoFetchToken: boolean(),
    additionalParameters: record({ authorization: parameters, token: parameters, refresh: parameters }),
  }),
};

const auth = fc.oneof(
  record({ mode: constantFrom('none', 'inherit') }),
  ...[...Object.entries(authSettings), ['oauth2', authSettings.oauth2] as const].map(([key, settings]) =>
    record({ mode: constant(key === 'akamaiEdgegrid' ? 'akamai-edgegrid' : key), [key]: settings }),
  ),
);

const createBody = (mode: string, content: fc.Arbitrary<unknown>) => record({ mode: constant(mode), [mode]: content });
const httpBody = fc.oneof(
  ...['json', 'text', 'xml', 'sparql'].map((mode) => createBody(mode, text)),
  createBody('formUrlEncoded', createRows()),
  createBody('multipartForm', createRows({ type: constant('text'), contentType: word })),
  createBody('multipartForm', createRows({ type: constant('file'), contentType: word, value: createShortArray(word) })),
  createBody('file', createShortArray(record({ filePath: word, contentType: word, selected: boolean() }))),
);
const messages = createShortArray(
  record({ name: word, content: text, type: constantFrom('text', 'json'), selected: boolean() }),
);

const defaults = {
  headers: createRows(),
  auth,
  script: record(createTextFields(['req', 'res'])),
  vars: record({ req: createRows({ dataType, local: boolean() }), res: createRows({ local: boolean() }) }),
  tests: text,
};
const message = {
  url: text,
  method: constantFrom('GET', 'POST', 'DELETE', 'PURGE'),
  params: createRows({ type: constantFrom('query', 'path') }),
};
const tags = createShortArray(constantFrom('smoke', 'slow-1', 'größe'));

const example = record({
  name: word,
  description: text,
  request: record({ ...message, headers: createRows(), body: httpBody }),
  response: record({
    status: nat(599),
    statusText: word,
    headers: createRows(),
    body: record({ type: constantFrom('json', 'text'), content: text }),
  }),
});

const createRequest = (type: string, body: fc.Arbitrary<unknown>, extraFields = {}) =>
  record({
    type: constant(type),
    name: word,
    seq: nat(9),
    tags,
    settings: record({ encodeUrl: boolean(), timeout: nat(9), maxRedirects: nat(9) }, { requiredKeys: [] }),
    request: record({ ...message, ...defaults, body, assertions: createRows(), docs: text, ...extraFields }),
    examples: array(example, { maxLength: 1 }),
  });

const item = fc.oneof(
  { arbitrary: createRequest('http-request', httpBody), weight: 4 },
  createRequest('graphql-request', createBody('graphql', record(createTextFields(['query', 'variables'])))),
  createRequest('ws-request', createBody('ws', messages)),
  createRequest('grpc-request', createBody('grpc', messages), {
    ...createTextFields(['protoPath', 'methodType']),
    script: record(createTextFields(['beforeCallStart', 'beforeMessageSend', 'afterMessageReceive', 'afterCallEnd'])),
  }),
);

const shared = record({ meta: record({ name: word, seq: nat(9), tags }), request: record(defaults), docs: text });

const config = record({
  name: word,
  ignore: createShortArray(word),
  presets: record(createTextFields(['requestType', 'requestUrl', 'defaultEnvironment'])),
  scripts: record({ flow: constantFrom('sandwich', 'sequential'), additionalContextRoots: createShortArray(word) }),
  openapi: createShortArray(record({ sourceUrl: word, groupBy: constantFrom('tags', 'path'), autoCheck: boolean() })),
  protobuf: record({
    protoFiles: createShortArray(record({ path: word })),
    importPaths: createShortArray(record({ path: word })),
  }),
  proxy: record({ inherit: boolean(), disabled: boolean(), config: record({ hostname: word, port: nat(9) }) }),
  clientCertificates: record({
    certs: createShortArray(
      record({ type: constantFrom('cert', 'pfx'), ...createTextFields(['domain', 'certFilePath', 'pfxFilePath']) }),
    ),
  }),
});

const environment = record(
  {
    name: word,
    variables: createRows({ secret: boolean(), dataType }),
    color: word,
    extends: fc.oneof(word, createShortArray(word)),
    externalSecrets: record({ type: constant('azure-key-vault'), variables: createRows({ vaultName: word }) }),
  },
  { requiredKeys: ['name', 'variables'] },
);

/** Generates files with Bruno's serializers. Bruno cannot parse some of those that contain special characters. */
export function generateFileText(kind: Kind, format: Dialect): fc.Arbitrary<string> {
  const serializeModels = (writer: (...input: never[]) => string, ...models: unknown[]) =>
    Reflect.apply(writer, undefined, [...models, { format }]);
  return {
    item: item.map((model) => serializeModels(filestore.stringifyRequest, model)),
    folder: shared.map((model) => serializeModels(filestore.stringifyFolder, model)),
    root: fc.tuple(shared, config).map((models) => serializeModels(filestore.stringifyCollection, ...models)),
    environment: environment.map((model) => serializeModels(filestore.stringifyEnvironment, model)),
  }[kind];
}

const randomOffset = fc.noBias(nat(99_999));

/** Inserts or deletes characters, half of the time at a line boundary, where the grammar is strictest. */
export function addTypos(source: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const typo = record({
    at: randomOffset,
    edge: nat(3),
    cut: nat(3),
    put: constantFrom('', '', ...SPECIAL_CHARACTERS, ...SPECIAL_TOKENS),
  });
  return fc.tuple(source, array(typo, { minLength: 1, maxLength: 2 })).map(([original, typos]) =>
    typos.reduce((current, { at, edge, cut, put }) => {
      const inLine = at % (current.length + 1);
      const start = edge < 2 ? Math.max(current.indexOf('\n', inLine), 0) + edge : inLine;
      return current.slice(0, start) + put + current.slice(start + cut);
    }, original),
  );
}

/** Removes one key, or replaces its value by one of another type. */
export function addTypeMismatch(source: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const value = constantFrom(undefined, '', '7', '0', 'true', 'text', '[]', '[x]', '[null]', '{}', '{k: v}', '" "');
  return fc.tuple(source, randomOffset, value).map(([original, at, swapped]) => {
    const keys = [...original.matchAll(/^( *(?:- )?)\w+:/gm)];
    const key = keys[at % keys.length];
    if (!key) return original;
    const rest = original
      .slice(key.index)
      .replace(new RegExp(`^.*(\n( {${(key[1] ?? '').length + 1}}.*|$))*`, 'm'), '');
    return original.slice(0, key.index) + (swapped === undefined ? key[1] : `${key[0]} ${swapped}`) + rest;
  });
}
