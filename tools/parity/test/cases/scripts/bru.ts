import { renderProbes } from '../../../src/probes.ts';
import { BOTH_SANDBOXES, type Case, type Scenario } from '../../../src/scenario.ts';

const scopeProbes = renderProbes`
  [bru.getVar('given'), bru.getVar('GIVEN'), bru.getVar('none'), bru.hasVar('given'), bru.hasVar('none')]
  bru.setVar('text', 'a {{inner}}')
  [bru.getVar('text'), bru.hasVar('text'), bru.getAllVars().text]
  [0, false, null, '', [1, { a: '{{inner}}' }]].map((value) => (bru.setVar('any', value), bru.getVar('any')))
  (bru.setVar('any', undefined), [bru.getVar('any'), bru.hasVar('any')])
  (bru.setVar('any', { a: 1 }), (bru.getVar('any').a = 2), bru.getVar('any'))
  (bru.setVar('a-b_c.d', 1), bru.getVar('a-b_c.d'))
  (bru.setVar(5, 'five'), bru.getVar('5'))
  bru.setVar('', 1)
  bru.setVar(undefined, 1)
  bru.setVar('a b', 1)
  bru.getVar('a b')
  [bru.getVar(undefined), bru.hasVar(undefined), bru.hasVar('toString')]
  [bru.deleteVar('any'), bru.deleteVar('none'), bru.hasVar('any')]
  Object.entries(bru.getAllVars()).filter(([name]) => name !== '__name__').sort()
`;
const deleteAllProbes = renderProbes`
  bru.getVar('text')
  [bru.deleteAllVars(), bru.getAllVars(), bru.getEnvName()]
`;

/** The four writable scopes have the same members. */
const createScopeCase = (name: string): Case => {
  const renameMembers = (script: string) => script.replace(/(?<=bru\.[a-zA-Z]+)Var/g, `${name}Var`);
  return {
    vars: { inner: 'inner' },
    pre: renameMembers(scopeProbes),
    body: { text: '{{text}}' },
    tests: renameMembers(deleteAllProbes),
  };
};

export default [
  {
    title: 'bru',
    variants: BOTH_SANDBOXES,
    exit: 1,
    args: ['--env', 'dev', '--global-env', 'shared'],
    processEnv: { GIVEN: 'process' },
    environments: {
      'environments/dev': { vars: { given: 'environment' } },
      '../environments/shared': { vars: { given: 'global' } },
    },
    collection: { vars: { given: 'collection' } },
    folders: { folder: { vars: { given: 'folder', nested: '{{given}}' } } },
    cases: {
      'folder/read-only scopes': {
        vars: { given: 'request', n: 1 },
        pre: renderProbes`
          [bru.getFolderVar('given'), bru.getFolderVar('nested'), bru.getFolderVar('n')]
          [bru.getRequestVar('given'), bru.getRequestVar('n'), bru.getRequestVar('nested')]
          [bru.getProcessEnv('GIVEN'), bru.getProcessEnv('given')]
          bru.getSecretVar('none')
          bru.getOauth2CredentialVar('none')
        `,
      },
      'runtime variables': createScopeCase(''),
      'environment variables': createScopeCase('Env'),
      'global variables': createScopeCase('GlobalEnv'),
      'collection variables': createScopeCase('Collection'),
      'changes reach the next request': {
        post: `bru.setEnvVar('e', 1); bru.setGlobalEnvVar('g', 2); bru.setCollectionVar('c', 3); bru.setVar('date', new Date(0));`,
      },
      interpolate: {
        vars: { word: 'a', n: 1 },
        pre: renderProbes`
          bru.interpolate('{{e}} {{g}} {{c}} {{word}} {{none}} {{process.env.GIVEN}}')
          bru.getVar('date')
          bru.interpolate({ '{{word}}': ['{{n}}', 2] })
          ['', 0, 5, true, null, undefined].map((value) => bru.interpolate(value))
        `,
      },
      'values that are not JSON': {
        pre: renderProbes`
          [new Date(0), NaN, new Map([[1, 2]]), /a/].map((value) => (bru.setVar('odd', value), bru.getVar('odd')))
          (bru.setVar('odd', { a: undefined, b: '"q"\n' }), bru.getVar('odd'))
        `,
      },
      'run metadata': {
        pre: renderProbes`
          bru.cwd().split(/[\\/]/).slice(-2)
          [bru.getEnvName(), bru.getCollectionName(), bru.isSafeMode()]
          [bru.runner.iterationIndex, bru.runner.totalIterations, bru.runner.iterationData.get()]
          (async (start) => (await bru.sleep(30), Date.now() - start >= 25))(Date.now())
        `,
      },
      'test results': {
        assert: ['res.status: eq 200', 'res.status: eq 201'],
        tests: `await test('yes', () => {});\nawait test('no', () => expect(1).to.equal(2));\n${renderProbes`
          bru.getTestResults()
          bru.getAssertionResults()
        `}`,
      },
      visualizations: {
        post: renderProbes`
          bru.visualize()
          bru.visualize('html', {})
          bru.visualize('other', {})
          typeof bru.clearVisualizations
        `,
      },
      utils: {
        only: 'developer',
        pre: renderProbes`
          [' { "a" : [ 1 ] } ', { a: 1 }, '  '].map((value) => bru.utils.minifyJson(value))
          bru.utils.minifyJson(null)
          bru.utils.minifyJson(5)
          throwsError(() => bru.utils.minifyJson('{'))
          bru.utils.minifyXml('<?xml version="1.0"?>\n<a x="1">\n  <b> t </b>\n  <!-- c -->\n  <c/>\n</a>')
          bru.utils.minifyXml()
          bru.utils.minifyXml({})
          throwsError(() => bru.utils.minifyXml('plain'))
        `,
      },
    },
  },
] satisfies Scenario[];
