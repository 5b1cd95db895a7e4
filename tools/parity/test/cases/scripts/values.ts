import { renderProbes } from '../../../src/probes.ts';
import type { Scenario } from '../../../src/scenario.ts';

const createSetBodyCase = (expression: string) => ({ method: 'POST', pre: `req.setBody(${expression});` });

export default [
  {
    title: 'undefined variables and body objects',
    variants: ['yml developer'],
    args: ['--env', 'dev'],
    collection: { vars: { region: 'collection' } },
    environments: { 'environments/dev': { vars: { id: 'environment', page: 'environment', region: 'environment' } } },
    cases: {
      'variables become undefined': {
        pre: `bru.setVar('id', 'runtime');`,
        captures: { id: 'res.body.none' },
        post: `bru.setVar('page', undefined); bru.setEnvVar('region', undefined);`,
      },
      'the lower scopes apply': {
        url: '@url?id={{id}}&page={{page}}&region={{region}}',
        pre: renderProbes`[bru.hasVar('id'), bru.hasVar('page'), bru.hasEnvVar('region')]`,
      },
      URLSearchParams: createSetBodyCase(`new URLSearchParams({ a: '1 2' })`),
      Blob: createSetBodyCase(`new Blob(['a,b'], { type: 'text/csv' })`),
      ArrayBuffer: createSetBodyCase('new Uint8Array([65, 66]).buffer'),
      Uint16Array: createSetBodyCase('new Uint16Array([65, 66])'),
    },
  },
] satisfies Scenario[];
