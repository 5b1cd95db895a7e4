import { gzipSync } from 'node:zlib';
import { renderProbes } from '../../../src/probes.ts';
import type { Scenario } from '../../../src/scenario.ts';
import { selectCheckStatuses, selectProbeValues, selectSentHeaders } from '../../../src/selectors.ts';

export default [
  {
    title: 'safe mode',
    variants: ['bru safe'],
    args: ['--env', 'dev'],
    files: { 'last.bru': 'meta {\n  name: last\n  type: http\n  seq: 99\n}\n\nget {\n  url: @origin\n}\n' },
    environments: { 'environments/dev': { vars: { a: '1' } } },
    cases: {
      'Assertion that throws': {
        assert: ['res.body.none.deeper: isDefined', 'res.body.none.deeper: isUndefined'],
        difference: { select: selectCheckStatuses, bru: ['pass', 'fail'], kennel: ['fail', 'pass'] },
      },
      'Post-response variable that throws': {
        captures: { lost: 'res.body.none.deeper' },
        tests: renderProbes`bru.hasVar('lost')`,
        difference: { select: selectProbeValues, bru: ['true'], kennel: ['false'] },
      },
      'Operand with an exponent': {
        assert: ['1000: eq 1e3', '1: eq 1e3'],
        difference: { select: selectCheckStatuses, bru: ['fail', 'pass'], kennel: ['pass', 'fail'] },
      },
      'Failure in a callback that nothing awaits': {
        tests: `test('a', () => { setTimeout(() => expect(1).to.equal(2), 1); });`,
        difference: { select: selectCheckStatuses, bru: ['pass'], kennel: ['pass', 'fail'] },
      },
      'Saving variables': {
        post: `bru.setEnvVar('a', '2');`,
        difference: { select: (_, run) => run.rewritten, bru: ['environments/dev.bru'], kennel: [] },
      },
      'Port in res.url': {
        tests: renderProbes`res.url === '@url'`,
        difference: { select: selectProbeValues, bru: ['false'], kennel: ['true'] },
      },
      'content-encoding': {
        replies: { '/': { headers: { 'Content-Encoding': 'gzip' }, body: gzipSync('a') } },
        tests: renderProbes`res.getHeader('content-encoding')`,
        difference: { select: selectProbeValues, bru: ['undefined'], kennel: ['"gzip"'] },
      },
      'disableParsingResponseJson() on an error status': {
        replies: { '/': { status: 500, body: {} } },
        pre: 'req.disableParsingResponseJson();',
        tests: renderProbes`typeof res.body`,
        difference: { select: selectProbeValues, bru: ['"object"'], kennel: ['"string"'] },
      },
      'Cookie that a script sets for an IP address': {
        pre: `await bru.cookies.add({ key: 'a', value: '1', path: '/@id' });`,
        difference: { select: selectSentHeaders('cookie'), bru: [null], kennel: ['a=1'] },
      },
      'NUL in a response': {
        replies: { '/': { body: 'a\0b' } },
        tests: renderProbes`res.body.length`,
        difference: { select: selectProbeValues, bru: ['1'], kennel: ['3'] },
      },
      'Letter case in req.getHeader': {
        headers: { 'X-One': '1' },
        pre: renderProbes`req.getHeader('x-one')`,
        difference: { select: selectProbeValues, bru: ['undefined'], kennel: ['"1"'] },
      },
      'Locale arguments': {
        pre: renderProbes`(1234.5).toLocaleString('de-DE')`,
        difference: { select: selectProbeValues, bru: ['"1234.5"'], kennel: ['"1.234,5"'] },
      },
      'More in the safe sandbox': {
        pre: renderProbes`
          [typeof URL, typeof TextEncoder, typeof setInterval, typeof bru.utils].map((type) => type !== 'undefined')
          throwsError(() => require('lodash'))
        `,
        difference: {
          select: selectProbeValues,
          bru: ['[false,false,false,false]', 'true'],
          kennel: ['[true,true,true,true]', 'false'],
        },
      },
      'skipRequest() with setNextRequest()': {
        pre: 'bru.runner.skipRequest(); bru.setNextRequest(null);',
        difference: {
          select: (_, { report }) => report[0].results.at(-1)?.test.filename === 'last.bru',
          bru: true,
          kennel: false,
        },
      },
    },
  },
  {
    title: 'developer mode',
    variants: ['yml developer'],
    args: ['--iteration-count', '2', '--parallel', '--global-env', 'shared'],
    files: { 'data.json': '{ "a": 1 }' },
    environments: { '../environments/shared': { vars: { a: '1' } } },
    cases: {
      'One object in two variables': {
        pre: `const both = { a: 1 }; bru.setVar('first', both); bru.setVar('second', both);`,
        tests: renderProbes`bru.getVar('second')`,
        difference: {
          select: (observation, run) => (selectProbeValues(observation, run) as string[])[0],
          bru: '"[Circular Reference]"',
          kennel: '{"a":1}',
        },
      },
      'totalIterations with --iteration-count': {
        pre: renderProbes`bru.runner.totalIterations`,
        difference: { select: selectProbeValues, bru: ['"2"', '"2"'], kennel: ['2', '2'] },
      },
      'getAllGlobalEnvVars()': {
        pre: renderProbes`'__name__' in bru.getAllGlobalEnvVars()`,
        difference: { select: selectProbeValues, bru: ['true', 'true'], kennel: ['false', 'false'] },
      },
      'Form object under another content type': {
        method: 'POST',
        body: { json: '{}' },
        pre: `const form = new FormData(); form.append('a', '1'); req.setBody(form);`,
        difference: {
          select: ({ wire }) => wire[0].headers['content-type']?.split(';')[0],
          bru: 'application/json',
          kennel: 'multipart/form-data',
        },
      },
      'Requiring a JSON file': {
        pre: renderProbes`throwsError(() => require('./data.json'))`,
        difference: { select: selectProbeValues, bru: ['true', 'true'], kennel: ['false', 'false'] },
      },
      'Rows under --parallel': {
        url: '@localhostUrl',
        pre: `await bru.cookies.add({ key: 'row' + bru.runner.iterationIndex, value: '1', path: '/@id' });`,
        difference: {
          select: ({ wire }) => wire.some(({ headers }) => headers.cookie?.includes(';')),
          bru: true,
          kennel: false,
        },
      },
    },
  },
] satisfies Scenario[];
