import type { Case, Scenario } from '../../src/scenario.ts';

const notRun: Case = { outcome: 'not run' };
const unnumbered: Case = {
  raw: {
    bru: 'meta {\n  name: unnumbered\n  type: http\n}\n\nget {\n  url: @url\n}\n',
    yml: 'info:\n  name: unnumbered\n  type: http\nhttp:\n  method: GET\n  url: @url\n',
  },
};

export default [
  {
    title: 'order',
    folders: { zebra: { seq: 1 }, middle: { seq: 3 }, far: { seq: 40 }, tied: { seq: 3 }, apple: {} },
    files: { 'notes.txt': 'not a request', 'empty/.keep': '' },
    cases: {
      ten: { seq: 10 },
      two: { seq: 2 },
      'tie b': { seq: 5, name: 'A' },
      'tie a': { seq: 5, name: 'B' },
      'tie C': { seq: 5 },
      'no seq': unnumbered,
      'first by name': { seq: 1 },
      'zebra/request': {},
      'zebra/deep/folders come before requests': {},
      'middle/request': {},
      'tied/request': {},
      'far/request': {},
      'apple/request': {},
      'Banana/request': {},
      'item 10/request': {},
      'item 9/request': {},
      '.hidden/request': {},
      'apple/environments/only the root one is special': {},
      'node_modules/request': notRun,
      '.git/request': notRun,
    },
  },
  {
    title: 'opencollection.yml overrides bruno.json',
    variants: ['yml safe'],
    files: {
      'bruno.json': '{ "version": "1", "name": "Other", "type": "collection" }',
      'other.bru': 'meta {\n  name: other\n  type: http\n}\n\nget {\n  url: @origin/other\n}\n',
    },
    cases: { request: {} },
  },
  {
    title: 'named paths',
    variants: ['yml safe'],
    args: ['second@ext', 'folder', 'first@ext', 'second@ext'],
    cases: { first: {}, second: {}, third: notRun, 'folder/inside': {}, 'folder/deep/needs -r': notRun },
  },
  {
    title: '-r and --tests-only',
    variants: ['bru safe'],
    args: ['folder', '-r', '--tests-only'],
    folders: { 'folder/deep': { tests: `test('of the folder', () => {});` } },
    cases: {
      outside: { assert: ['res.status: eq 200'], ...notRun },
      'folder/deep/an assertion': { assert: ['res.status: eq 200'] },
      'folder/deep/only inherited tests': notRun,
      'folder/a disabled assertion': { assert: ['~res.status: eq 200'], ...notRun },
      'folder/a test': { tests: `test('a', () => {});` },
      'folder/a test before the request': { pre: `test ('a', () => {});` },
      'folder/a test after the response': { post: `test('a', () => {});` },
      'folder/a test in a comment': { tests: `// test('a', () => {});\n/* test('b') */`, ...notRun },
      'folder/a method called test': { tests: `/a/.test('a');`, ...notRun },
      'folder/a test in a string': { tests: `const text = "test('a')";`, ...notRun },
    },
  },
  {
    title: 'tags',
    args: ['--tags', 'smoke,fast', '--exclude-tags', 'slow,flaky'],
    folders: { tagged: { tags: ['smoke'] }, excluded: { tags: ['slow'] } },
    cases: {
      'any match': { tags: ['other', 'fast'] },
      'no tags': notRun,
      'another letter case': { tags: ['Smoke'], ...notRun },
      'exclusion takes precedence': { tags: ['smoke', 'flaky'], ...notRun },
      'tagged/deep/a tag of a folder': {},
      'excluded/an exclusion of a folder': { tags: ['smoke'], ...notRun },
    },
  },
] satisfies Scenario[];
