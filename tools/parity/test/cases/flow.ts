import { changePoll, createRequestModel, type PollFields } from '@kennel/bruno-format';
import { renderProbes } from '../../src/probes.ts';
import type { Case, InheritableFields, Scenario } from '../../src/scenario.ts';
import { BOTH_SANDBOXES } from '../../src/scenario.ts';

const notRun: Case = { outcome: 'not run' };
const skipped: Case = { outcome: 'skipped' };

const createLevel = (name: string): InheritableFields => ({
  pre: `const own = '${name}'; test('pre ' + own, () => {}); req.setHeader('X-Trail', (req.getHeader('X-Trail') ?? '') + own);`,
  post: `const own = '${name}'; test('post ' + own + ' ' + bru.getVar('captured') + bru.getVar('by-folder'), () => {});`,
  tests: `const own = '${name}'; test('tests ' + own, () => {});`,
  captures: { captured: `'${name}'`, [`by-${name}`]: 'res.status' },
});

const levels = {
  collection: createLevel('collection'),
  folders: { folder: createLevel('folder'), 'folder/inner': createLevel('inner') },
  exit: 1,
  cases: {
    'folder/inner/every level runs': createLevel('request'),
    'folder/a return ends one level': { pre: 'return;', post: 'return;', tests: 'return;' },
    'folder/a throw ends the remaining levels': {
      post: `throw new Error('post');`,
      tests: `throw new Error('tests');`,
      outcome: 'script error',
    },
  },
} satisfies Partial<Scenario>;

/** Returns the case `path` as Kennel saves it with `poll`. Its job is done from the third attempt. */
function createPollCase(path: string, poll: PollFields, attemptCount: number): Record<string, Case> {
  const countAttempt = `bru.setVar('${path}', (bru.getVar('${path}') ?? 0) + 1); req.setHeader('X-Attempt', String(bru.getVar('${path}')));`;
  const model = createRequestModel({
    scripts: { 'pre-request': countAttempt },
    assert: [{ name: 'res.status', value: 'eq 200' }],
  });
  const { script, tests, vars, assertions } = changePoll(model, poll, path).request;
  const pollCase: Case = {
    pre: script.req ?? '',
    tests: tests ?? '',
    vars: { finalState: 'done', ...Object.fromEntries(vars.req?.map(({ name, value }) => [name, value]) ?? []) },
    assert: assertions.map(({ name, value }) => `${name}: ${value}`),
    expectedRequest: { headers: { 'x-attempt': String(attemptCount) } },
    replies: {
      '/': ({ headers }) =>
        Number(headers['x-attempt']) < 3 ? { status: 202, body: { state: 'queued' } } : { body: { state: 'done' } },
    },
  };
  return { [path]: pollCase };
}

export default [
  { title: 'sandwich flow', variants: BOTH_SANDBOXES, ...levels },
  { title: 'sequential flow', config: { scripts: { flow: 'sequential' } }, ...levels },
  {
    title: 'outcomes and jumps',
    variants: ['yml safe', 'bru developer'],
    exit: 1,
    cases: {
      'a failed test': { tests: `test('no', () => expect(1).to.equal(2)); test('yes', () => {});` },
      'a failed test before the request': { pre: `test('no', () => expect(1).to.equal(2));` },
      'the stages run in order': {
        captures: { trail: `'captured'` },
        post: `bru.setVar('trail', bru.getVar('trail') + ' post');`,
        assert: ['trail: eq captured post'],
        tests: `bru.setVar('trail', 'tests');`,
      },
      'a throw before the request': {
        pre: `test('kept', () => {}); bru.setVar('kept', 1); throw new Error('Stop here');`,
        tests: `test('never', () => {});`,
        outcome: 'pre-request error',
      },
      'a throw after the response': {
        post: `test('kept ' + bru.getVar('kept'), () => {}); throw new TypeError('Stop here');`,
        assert: ['res.status: eq 200'],
        tests: `test('still runs', () => {});`,
        outcome: 'script error',
      },
      'a rejection in the tests': { tests: `await Promise.reject(new Error('No'));`, outcome: 'script error' },
      'a failed expectation outside a test': { tests: 'expect(1).to.equal(2);', outcome: 'script error' },
      'a syntax error': { pre: 'const = 1;', outcome: 'error' },
      skipRequest: { pre: `test('kept', () => {}); bru.runner.skipRequest();`, ...skipped },
      'skipRequest after the response has no effect': {
        post: 'bru.runner.skipRequest();',
        tests: renderProbes`res.status`,
      },
      ...createPollCase('poll', { until: 'res.body.state: eq {{finalState}}', intervalMs: 1 }, 4),
      ...createPollCase('poll-timeout', { until: 'res.body.state: eq done', intervalMs: 5, timeoutMs: 5 }, 2),
      'a jump forward': { pre: `bru.setNextRequest('jumped over');`, tests: `bru.runner.setNextRequest('twin');` },
      'jumped over': notRun,
      'the first of two with a name': { name: 'twin' },
      'the second of two with a name': { name: 'twin' },
      'a loop': {
        post: `bru.setVar('turns', (bru.getVar('turns') ?? 0) + 1); if (bru.getVar('turns') < 3) bru.setNextRequest('a loop');`,
      },
      'an unknown name continues': { post: `bru.setNextRequest('A LOOP');` },
      'undefined continues': { post: 'bru.setNextRequest(undefined);' },
      'a jump persists after a throw': {
        pre: `bru.setNextRequest('null ends'); throw new Error('x');`,
        outcome: 'error',
      },
      'also jumped over': notRun,
      'null ends': { post: 'bru.setNextRequest(null);' },
      'after the end': notRun,
    },
  },
  {
    title: 'stopExecution',
    variants: BOTH_SANDBOXES,
    args: ['--iteration-count', '2'],
    cases: {
      'the request completes': { pre: 'bru.runner.stopExecution();', tests: renderProbes`res.status` },
      rest: skipped,
    },
  },
  {
    title: '--bail after an assertion',
    variants: ['bru safe'],
    args: ['--bail', '--iteration-count', '2'],
    exit: 1,
    cases: {
      'status 500 does not bail': { replies: { '/': { status: 500 } } },
      'the request completes': { assert: ['res.status: eq 201'], tests: renderProbes`res.status` },
      rest: skipped,
    },
  },
  {
    title: '--bail after an error',
    variants: ['yml safe'],
    args: ['--bail'],
    exit: 1,
    cases: {
      'a skip does not bail': { pre: 'bru.runner.skipRequest();', ...skipped },
      error: { replies: { '/': { fault: 'disconnect' } }, outcome: 'error' },
      rest: skipped,
    },
  },
] satisfies Scenario[];
