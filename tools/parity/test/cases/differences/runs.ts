import type { Scenario } from '../../../src/scenario.ts';
import { selectExitCode, selectSentQuery } from '../../../src/selectors.ts';

export default [
  {
    title: 'a mistyped tag',
    variants: ['bru safe'],
    args: ['--tags', 'smoek'],
    cases: { 'Empty selection': { tags: ['smoke'], difference: { select: selectExitCode, bru: 0, kennel: 1 } } },
  },
  {
    title: 'a selection whose only request has a prompt variable',
    variants: ['bru safe'],
    cases: {
      'Prompt variables, and no request ran': {
        url: '@url/{{?Name}}',
        outcome: 'skipped',
        difference: { select: selectExitCode, bru: 0, kennel: 1 },
      },
    },
  },
  {
    title: 'a JSON data file',
    variants: ['yml safe'],
    args: ['--json-file-path', 'rows.json'],
    files: { 'rows.json': '[{"id": 1234567890123456789}]' },
    cases: {
      'Long number in JSON': {
        url: '@url?id={{id}}',
        difference: { select: selectSentQuery, bru: 'id=1234567890123456800', kennel: 'id=1234567890123456789' },
      },
    },
  },
] satisfies Scenario[];
