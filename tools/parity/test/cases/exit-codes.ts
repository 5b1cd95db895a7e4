import type { Scenario } from '../../src/scenario.ts';

const createExitScenario = (exit: number, title: string, args: string[], rest: Partial<Scenario> = {}): Scenario => ({
  title: `${exit}, ${title}`,
  variants: [exit % 2 ? 'bru safe' : 'yml safe'],
  exit,
  args,
  cases: {},
  ...rest,
});

const workspace = { environments: { '../environments/shared': {} } };

export default [
  createExitScenario(2, 'no directory for the report', ['--reporter-json', 'none/report.json']),
  createExitScenario(4, 'not a collection', [], { cwd: '../..' }),
  createExitScenario(5, 'a missing path', ['none']),
  createExitScenario(6, 'a missing environment', ['--env', 'none']),
  createExitScenario(8, 'an invalid override', ['--env-var', 'name']),
  createExitScenario(9, 'an invalid format', ['--format', 'pdf']),
  createExitScenario(10, 'a malformed environment', ['--env-file', 'broken.json'], { files: { 'broken.json': '{' } }),
  createExitScenario(10, 'a missing CSV file', ['--csv-file-path', 'none.csv']),
  createExitScenario(11, 'a missing JSON file', ['--json-file-path', 'none.json']),
  createExitScenario(11, 'a missing workspace', ['--global-env', 'shared', '--workspace-path', 'none']),
  createExitScenario(12, 'no workspace', ['--global-env', 'shared']),
  createExitScenario(13, 'a missing global environment', ['--global-env', 'none'], workspace),
  createExitScenario(255, 'a malformed JSON file', ['--json-file-path', 'rows.json'], { files: { 'rows.json': '[' } }),
] satisfies Scenario[];
