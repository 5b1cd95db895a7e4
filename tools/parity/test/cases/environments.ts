import { renderProbes } from '../../src/probes.ts';
import type { Scenario } from '../../src/scenario.ts';

const cases = {
  'resolved variables': {
    body: { text: '{{a}} {{b}} {{c}} {{d}} {{g}}' },
    tests: renderProbes`
      bru.getEnvName()
      Object.entries(bru.getAllEnvVars()).sort()
      ['d', 'g'].map((name) => bru.getGlobalEnvVar(name))
    `,
  },
};

const environments = {
  'environments/root': { vars: { a: 'root', b: 'root', c: 'root', n: 1 } },
  'environments/parent': { extends: 'root', vars: { b: 'parent', c: 'parent' } },
  'environments/child': { extends: 'parent', vars: { c: 'child', '~a': 'off' } },
};

const config = { presets: { defaultEnvironment: 'parent' } };

export default [
  {
    title: 'extends, over the default environment, with overrides',
    args: ['--env', 'child', '--env-var', 'd=x=y', '--env-var', 'n=2', '--env-var', 'blank='],
    config,
    environments,
    cases,
  },
  { title: 'the default environment', config, environments, cases },
  {
    title: 'a default environment that is missing',
    variants: ['yml safe'],
    config,
    cases,
  },
  {
    title: 'a cycle, and a global environment whose parent is missing',
    variants: ['bru safe'],
    args: ['--env', 'one', '--global-env', 'shared', '--workspace-path', '../other', '--global-env-var', 'd=flag'],
    environments: {
      'environments/one': { extends: 'two', vars: { a: 'one' } },
      'environments/two': { extends: 'one', vars: { a: 'two', b: 'two' } },
      '../other/environments/shared': { extends: 'none', vars: { g: 'global', d: 'global' } },
    },
    cases,
  },
  {
    title: '--env-file ignores extends and the default',
    args: ['--env-file', 'environments/child@ext'],
    config,
    environments,
    cases,
  },
  {
    title: '--env overlays a JSON --env-file',
    variants: ['yml safe'],
    args: ['--env-file', 'extra.json', '--env', 'root'],
    files: {
      'extra.json': JSON.stringify({
        name: 'Extra',
        variables: [
          { name: 'a', value: 'file' },
          { name: 'd', value: 'file', enabled: true },
          { name: 'g', value: 'off', enabled: false },
          { name: 'count', value: 3 },
        ],
      }),
    },
    environments,
    cases,
  },
] satisfies Scenario[];
