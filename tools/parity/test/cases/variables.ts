import { createRequire } from 'node:module';
import { renderProbes } from '../../src/probes.ts';
import type { Case, Scenario } from '../../src/scenario.ts';

const requireFromBruno = createRequire(createRequire(import.meta.url).resolve('@usebruno/cli/package.json'));
const DYNAMIC_NAMES = Object.keys(requireFromBruno('@usebruno/common').mockDataFunctions);
const SCOPES = ['global', 'collection', 'environment', 'folder', 'request', 'runtime', 'row'];

/** `scope` defines its own name and those of the higher-precedence scopes, so each name must resolve to itself. */
const createScopeVariables = (scope: string) =>
  Object.fromEntries(SCOPES.slice(SCOPES.indexOf(scope)).map((name) => [name, scope]));
const everyScope = SCOPES.map((name) => `{{${name}}}`).join(' ');
const createTextBodyCase = (text: string, vars: Case['vars'] = {}): Case => ({ body: { text }, vars });

export default [
  {
    title: 'variables',
    args: ['--env', 'dev', '--global-env', 'shared', '--json-file-path', 'rows.json'],
    processEnv: { FROM_PROCESS: 'process', IN_BOTH: 'process' },
    files: {
      'rows.json': JSON.stringify([createScopeVariables('row')]),
      '.env': '# comment\nIN_BOTH=dotenv-value\nexport QUOTED="two\\nlines" # note\nEMPTY=\n',
      'folder/.env': 'NESTED=nested-value\n',
    },
    environments: {
      '../environments/shared': { vars: createScopeVariables('global') },
      'environments/dev': {
        vars: {
          ...createScopeVariables('environment'),
          n: 1.5,
          yes: true,
          o: { x: [1, { y: 2 }] },
          '~off': '1',
          viaProcess: '{{process.env.FROM_PROCESS}}',
        },
        secrets: ['hidden'],
      },
    },
    collection: { vars: createScopeVariables('collection') },
    folders: {
      folder: { vars: createScopeVariables('folder') },
      'folder/inner': { vars: { folder: 'inner', '~collection': 'off' } },
    },
    cases: {
      'folder/precedence': {
        ...createTextBodyCase(everyScope, createScopeVariables('request')),
        pre: `bru.setVar('runtime', 'runtime'); bru.setVar('row', 'runtime');`,
        assert: [
          'request: eq request',
          'row: eq runtime',
          `'row': eq {{row}}`,
          'folder: eq {{folder}}',
          'FROM_PROCESS: eq process',
        ],
        tests: renderProbes`bru.interpolate('{{global}} {{collection}} {{environment}} {{folder}} {{request}} {{row}}')`,
      },
      'folder/inner/the innermost folder': createTextBodyCase(everyScope),
      'the process and .env': createTextBodyCase(
        ['FROM_PROCESS', 'IN_BOTH', 'QUOTED', 'EMPTY', 'NESTED', 'NONE']
          .map((name) => `{{process.env.${name}}}`)
          .join(),
      ),
      'names are not trimmed': createTextBodyCase('{{ n }} {{n }} {{N}} {{}} {{{n}}} {n} {{n}'),
      'disabled and secret variables': createTextBodyCase('{{off}} [{{hidden}}]'),
      'typed values': {
        ...createTextBodyCase('{{n}} {{yes}} {{o}} {{own}} {{list}}', { own: 2, list: [1, 'a'], no: false }),
        tests: renderProbes`
          ['n', 'yes', 'o'].map((name) => bru.getEnvVar(name))
          ['own', 'list', 'no'].map((name) => bru.getRequestVar(name))
        `,
      },
      'a failed conversion keeps the text': {
        raw: {
          bru: 'meta {\n  name: failed\n  type: http\n}\n\nget {\n  url: @url/{{a}}/{{b}}\n}\n\nvars:pre-request {\n  @number\n  a: 1x\n  @object\n  b: [1\n}\n',
          yml: 'info:\n  name: failed\n  type: http\nhttp:\n  method: GET\n  url: "@url/{{a}}/{{b}}"\nruntime:\n  variables:\n    - { name: a, value: { type: number, data: 1x } }\n    - { name: b, value: { type: object, data: "[1" } }\n',
        },
      },
      paths: createTextBodyCase('{{o.x[0]}} {{o.x.1.y}} {{o.x[1]}} {{o.none}} {{o.x.length}} {{o["x"]}}'),
      'a flat name overrides a path': createTextBodyCase('{{x.y}}', { x: { y: 'path' }, 'x.y': 'flat' }),
      recursion: createTextBodyCase('{{a}}', { a: '{{b}}-{{b}}', b: '{{c}}', c: 'end' }),
      'a cycle stops': createTextBodyCase('{{self}}', { self: '{{self}}' }),
      'built names': createTextBodyCase('{{{{name}}}} {{pre{{name}}}}', { name: 'n', pren: 'found' }),
      'a template inside an object': createTextBodyCase('{{holder}}', { holder: { a: '{{n}}' } }),
      'replacement patterns stay text': createTextBodyCase('{{money}}', { money: '$& $1 $$' }),
      'values that scripts set': {
        ...createTextBodyCase('{{nil}} {{zero}} {{no}} {{blank}} {{gone}} {{list}}'),
        pre: `Object.entries({ nil: null, zero: 0, no: false, blank: '', gone: undefined, list: [] }).forEach(([name, value]) => bru.setVar(name, value));`,
      },
      'dynamic values': {
        ...createTextBodyCase('{{$guid}} {{$randomUUID}} {{$timestamp}} {{$isoTimestamp}} {{$nothing}}', {
          held: '{{$guid}}',
        }),
        ignore: /[\da-f]{8}-[\da-f-]{27}|\d{10}|\d{4}-[\d-]+T[\d:.]+Z/g,
        tests: renderProbes`
          new Set(bru.interpolate('{{$guid}} {{$guid}}').split(' ')).size
          new Set(bru.interpolate('{{held}} {{held}}').split(' ')).size
          bru.interpolate('{{held}}') === bru.interpolate('{{held}}')
          /^\d+ \S+@\S+ (true|false)$/.test(bru.interpolate('{{$randomInt}} {{$randomEmail}} {{$randomBoolean}}'))
        `,
      },
      'every dynamic name': {
        pre: `const names = ${JSON.stringify(DYNAMIC_NAMES)};\n${renderProbes`
          [names.length, names.filter((name) => bru.interpolate('{{$' + name + '}}').includes('{{'))]
        `}`,
      },
      'an environment value from the process': createTextBodyCase('{{viaProcess}}'),
      'edge-case names': createTextBodyCase('{{a-b}} {{a b}} {{é}} {{$own}} {{1}}', {
        'a-b': '1',
        é: '2',
        $own: '3',
        1: '4',
      }),
      'dynamic values are escaped in JSON': {
        body: { json: '{"a": "{{$randomLoremParagraphs}}"}' },
        ignore: /(?<=\{\\"a\\": \\")[\w .\\]+(?=\\"\})|(?<=Content-Length: )\d+/g,
      },
      'post-response variables': {
        captures: {
          id: 'res.body.id',
          first: `res('toys[0]')`,
          sum: 'res.body.id + n',
          text: '`${res.status}!`',
          '~unset': '1',
        },
        post: renderProbes`['id', 'first', 'sum', 'text', 'unset'].map((name) => bru.getVar(name))`,
      },
      'post-response variables in the next request': createTextBodyCase('{{id}} {{first.name}}'),
      'a prompt in the URL': { url: '@url/{{?Name}}', outcome: 'skipped' },
      'a prompt in the body': { ...createTextBodyCase('{{?Name}}'), outcome: 'skipped' },
      'a prompt in an unused variable': { vars: { unused: '{{?Name}}' }, outcome: 'skipped' },
      'a prompt in a script': { pre: `const unused = '{{?Name}}';`, outcome: 'skipped' },
      'a prompt in a disabled variable': { vars: { '~unused': '{{?Name}}' } },
      'a prompt in a header': { headers: { 'X-One': '{{?Name}}' }, outcome: 'skipped' },
      'a prompt in a disabled header': { headers: { '~X-One': '{{?Name}}' }, outcome: 'skipped' },
      'a prompt in auth': { auth: { basic: { username: '{{?Name}}', password: '' } }, outcome: 'skipped' },
      'a prompt in an assertion': { assert: ['res.body.name: neq {{?Name}}'] },
      'a pre-request variable is not code': createTextBodyCase('{{code}}', { code: '`${1 + 1}`' }),
      'invalid prompt syntax': createTextBodyCase('{{? Name}} {{?}}'),
    },
  },
] satisfies Scenario[];
