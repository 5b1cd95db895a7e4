// Generates the source of an import in each supported format. Each source converts to `count` requests.
import { DOCUMENT_FILE, renderApiDocument } from './documents.ts';
import { generateArray, generateRecords, type WordGenerator } from './random-data.ts';

export interface ImportSource {
  label: string;
  file: string;
  renderText(count: number, nextWord: WordGenerator): string;
}

const JSON_TYPE = 'application/json';
const FOLDER_SIZE = 50;

/** Each call is a POST with a JSON body, a query and a credential. Imports send no request to its URL. */
function generateCalls(count: number, nextWord: WordGenerator) {
  return generateRecords(count, nextWord).map((record, index) => ({
    name: `${nextWord()} ${index}`,
    folder: `area${Math.floor(index / FOLDER_SIZE)}`,
    url: `http://localhost/${nextWord()}s${index}?q=${nextWord()}`,
    headers: [
      { name: 'Content-Type', value: JSON_TYPE },
      { name: 'X-Api-Key', value: 'f3a9c1d7e5b24680' },
    ],
    body: JSON.stringify(record),
  }));
}

function renderPostman(count: number, nextWord: WordGenerator): string {
  const exec = [
    'pm.test("is created", () => pm.response.to.have.status(201));',
    'pm.environment.set("id", pm.response.json().id);',
  ];
  const folders = Map.groupBy(generateCalls(count, nextWord), ({ folder }) => folder);
  const item = Array.from(folders, ([folder, calls]) => ({
    name: folder,
    item: calls.map(({ name, url, headers, body }) => ({
      name,
      event: [{ listen: 'test', script: { exec } }],
      request: {
        method: 'POST',
        url,
        header: headers.map(({ name: key, value }) => ({ key, value })),
        body: { mode: 'raw', raw: body },
      },
    })),
  }));
  const schema = 'https://schema.getpostman.com/json/collection/v2.1.0/collection.json';
  return JSON.stringify({ info: { name: 'things', schema }, item });
}

function renderInsomnia(count: number, nextWord: WordGenerator): string {
  const calls = generateCalls(count, nextWord);
  const folders = new Set(calls.map(({ folder }) => folder));
  const resources = [
    { _id: 'workspace', _type: 'workspace', name: 'things' },
    ...Array.from(folders, (name) => ({ _id: name, _type: 'request_group', parentId: 'workspace', name })),
    ...calls.map(({ name, folder, url, headers, body }) => ({
      ...{ _id: name, _type: 'request', parentId: folder, name, method: 'POST', headers },
      url: `${url}&team={{ _.team }}`,
      body: { mimeType: JSON_TYPE, text: body },
    })),
  ];
  return JSON.stringify({ _type: 'export', __export_format: 4, resources });
}

function renderHar(count: number, nextWord: WordGenerator): string {
  const entries = generateCalls(count, nextWord).map(({ url, headers, body }, index) => ({
    request: { method: 'POST', url, headers, postData: { mimeType: JSON_TYPE, text: body } },
    response: {
      status: 201,
      headers: [],
      content: { mimeType: JSON_TYPE, text: JSON.stringify({ id: `record-${100_000 + index}` }) },
    },
  }));
  return JSON.stringify({ log: { version: '1.2', entries } });
}

function renderCurl(count: number, nextWord: WordGenerator): string {
  const commands = generateCalls(count, nextWord).map(({ url, headers, body }) => {
    const headerOptions = headers.map(({ name, value }) => `-H '${name}: ${value}'`);
    return `curl '${url}' ${headerOptions.join(' ')} --data-raw '${body}'`;
  });
  return commands.join('\n');
}

function renderGraphql(count: number, nextWord: WordGenerator): string {
  const types = generateArray(count, (index) => `type Thing${index} { id: ID!, name: String, owner: Owner }`);
  const fields = generateArray(count, (index) => `${nextWord()}${index}(id: ID!): Thing${index}`);
  return ['type Owner { id: ID!, email: String }', ...types, 'type Query {', ...fields, '}'].join('\n');
}

function renderProto(count: number, nextWord: WordGenerator): string {
  const messages = generateArray(
    count,
    (index) => `message Thing${index} { int32 id = 1; repeated string ${nextWord()} = 2; }`,
  );
  const methods = generateArray(count, (index) => `rpc Update${index} (Thing${index}) returns (Thing${index});`);
  return ['syntax = "proto3";', 'package things;', ...messages, 'service Things {', ...methods, '}'].join('\n');
}

export const IMPORT_SOURCES = {
  openapi: { label: 'OpenAPI', file: DOCUMENT_FILE, renderText: renderApiDocument },
  postman: { label: 'Postman', file: 'postman.json', renderText: renderPostman },
  insomnia: { label: 'Insomnia', file: 'insomnia.json', renderText: renderInsomnia },
  har: { label: 'HAR', file: 'session.har', renderText: renderHar },
  curl: { label: 'curl', file: 'commands.txt', renderText: renderCurl },
  graphql: { label: 'GraphQL', file: 'things.graphql', renderText: renderGraphql },
  proto: { label: '.proto', file: 'things.proto', renderText: renderProto },
} satisfies Record<string, ImportSource>;
