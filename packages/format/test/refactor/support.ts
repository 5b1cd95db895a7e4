import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection, createTemporaryDirectory, renderBruBlocks } from '@kennel/test-kit';
import { findUsages, openCollection, type RefactorOperation, refactorCollection } from '../../src/index.ts';

export const readText = (root: string, path: string) => readFileSync(join(root, path), 'utf8');

export const applyOperations = async (root: string, ...operations: RefactorOperation[]) =>
  refactorCollection(await openCollection(root), operations);

export async function listUsages(root: string, query) {
  const { usages } = await findUsages(await openCollection(root), query);
  return usages.map(({ role, path, line, field }) => `${role} ${path}:${line} ${field}`);
}

/** The variable `name` occurs in every syntax. Each occurrence of `other` is not a usage. */
export const renderBruFiles = (name: string, other = name) => ({
  'bruno.json': `{"name": "api",\n "proxy": {"config": {"hostname": "{{${name}}}"}}}`,
  'environments/dev.bru': `vars {\n  ${name}: ${other}\n  ~${name}: 2\n}\n`,
  'environments/prod.bru': `vars:secret [\n  ${name}\n]\n`,
  'collection.bru': renderBruBlocks({ auth: { mode: 'bearer' }, 'auth:bearer': { token: `{{${name}}}` } }),
  'lib/util.js': `// ${other}\nexports.read = () => bru.getEnvVar(\`${name}\`);\n`,
  'users/folder.bru': renderBruBlocks({ meta: { name: 'Users', seq: 1 }, 'vars:pre-request': { [name]: other } }),
  'users/get.bru': renderBruBlocks({
    meta: { name: other, type: 'http', seq: 1 },
    get: { url: `http://localhost/${other}/{{${name}.id}}?${other}={{${name}}}`, body: 'none', auth: 'inherit' },
    'params:query': { [other]: `{{${name}}}` },
    headers: { [`~${other}`]: `{{${name}}} {{${other}2}}` },
    'vars:post-response': { [`@${name}`]: `res.body.${other} ?? ${name}` },
    assert: { [`res.body.find((${other}) => ${other})`]: `eq \${${name}}`, [name]: `eq {{${name}}}` },
    'script:pre-request': `// bru.getVar('${other}') {{${other}}}\nrequire('./lib/util');\nbru.setVar("${name}", '${other}');\nreq.setUrl('{{${name}}}');`,
    docs: `{{${other}}}`,
  }),
});

export const renderYmlFiles = (name: string, other = name) => ({
  'opencollection.yml': `info: {name: api} # ${other}\nconfig:\n  proxy:\n    config: {hostname: "{{${name}}}"}\n    inherit: false\nrequest:\n  variables:\n    - {name: ${name}, value: ${other}}\n`,
  'environments/dev.yml': `name: dev\nvariables:\n  - name: '${name}' # {{${other}}}\n    value: ${other}\n`,
  'users/get.yml': `# {{${other}}}
info: {name: ${other}, type: http, seq: 1}
http:
  method: GET
  url: >-
    http://localhost/${other}
    {{${name}}}
  auth:
    type: oauth2
    flow: client_credentials
    credentials: {clientId: '{{${name}}}'}
runtime:
  actions:
    - type: set-variable
      phase: after-response
      selector: {expression: res.body.${other}, method: jsonq}
      variable: {name: ${name}, scope: runtime}
  scripts:
    - type: tests
      code: "const a = '${other}';\\n\\tbru.getVar(\\"${name}\\");"
`,
});

export const createShop = () =>
  createBruCollection({
    'environments/dev.bru': 'vars {\n  host: http://localhost/v1\n}\n',
    'environments/qa.bru': 'extends: dev\n',
    'auth/folder.bru': 'meta {\n  name: Auth\n  seq: 1\n}\n',
    'auth/login': { url: '{{host}}/v1/login', method: 'post', tests: "bru.setNextRequest('list');" },
    'users/folder.bru': '\uFEFFmeta {\r\n  name: Users\r\n  seq: 2\r\n}\r\n',
    'users/list': {
      url: '{{host}}/v1/users?page=1',
      'params:query': { page: 1 },
      tags: ['smoke'],
      tests: 'bru.setNextRequest("list");',
    },
    'users/upload': {
      url: '{{host}}/v1/files',
      method: 'post',
      'body:multipart-form': { file: '@file(users/data/logo.png)' },
    },
    'users/data/logo.png': Buffer.from([0x89, 0xff, 0]),
    'users/util.js': "module.exports = require('../shared.js');\n",
    'shared.js': '',
    health: { url: '{{host}}/health', tests: "require('./users/util');\nawait bru.runRequest('users/list');" },
  });

export const createCollectionDirectory = (files: Record<string, string>, prefix = '', lineEnd = '\n') =>
  createTemporaryDirectory(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, prefix + text.replaceAll('\n', lineEnd)])),
  );
