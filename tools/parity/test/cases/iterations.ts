import { renderProbes } from '../../src/probes.ts';
import type { Scenario } from '../../src/scenario.ts';

const cases = {
  'each row': {
    body: { text: '{{name}}|{{n}}|{{o.a}}|{{count}}' },
    replies: { '/': { headers: { 'Set-Cookie': 'shared=1' } } },
    post: `bru.setVar('count', (bru.getVar('count') ?? 0) + 1);`,
    tests: renderProbes`
      [bru.runner.iterationIndex, Number(bru.runner.totalIterations)]
      bru.runner.iterationData.get()
      [bru.runner.iterationData.get('n'), bru.runner.iterationData.get('N')]
      [bru.runner.iterationData.has('name'), bru.runner.iterationData.has('none')]
      bru.runner.iterationData.stringify()
      [bru.getVar('name'), bru.interpolate('{{name}}')]
    `,
  },
  'a script changes the row': {
    body: { text: '{{name}}|{{added}}' },
    pre: renderProbes`
      bru.runner.iterationData.set('added', 'yes')
      bru.runner.iterationData.unset('name')
      bru.runner.iterationData.unset('none')
      bru.runner.iterationData.get()
    `,
  },
  'null ends one iteration': {
    body: { text: '{{name}}|{{added}}' },
    post: 'if (bru.runner.iterationIndex === 0) bru.setNextRequest(null);',
  },
  last: {},
};

export default [
  {
    title: 'a CSV file',
    variants: ['bru safe'],
    args: ['--csv-file-path', 'rows.csv', '--iteration-count', '9'],
    files: { 'rows.csv': 'name,n\r\n"Rex, ""the dog""",1\r\n"two\nlines",\r\n é ,007\r\n' },
    cases,
  },
  {
    title: 'a JSON file',
    variants: ['yml developer'],
    args: ['--json-file-path', 'rows.json'],
    files: { 'rows.json': JSON.stringify([{ name: 'Rex', n: 1, o: { a: true } }, { n: null }, {}]) },
    cases,
  },
  { title: '--iteration-count', variants: ['yml safe'], args: ['--iteration-count', '2', '--delay', '1'], cases },
] satisfies Scenario[];
