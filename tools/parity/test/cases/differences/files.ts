import type { Case, Scenario } from '../../../src/scenario.ts';
import { selectExitCode, selectStatuses } from '../../../src/selectors.ts';

const createRequestCountDifference = (bru: number, kennel: number): Case['difference'] => ({
  select: ({ wire }) => wire.length,
  bru,
  kennel,
});
const malformedFiles = { bru: 'meta {\n  name: broken\n', yml: 'info: [\n' };

export default [
  {
    title: 'a .bru collection',
    variants: ['bru safe'],
    config: { ignore: ['ignored'] },
    cases: {
      'ignored/The ignore list': { difference: createRequestCountDifference(1, 0) },
      'File with a BOM': {
        raw: { bru: '\ufeffmeta {\n  name: marked\n  type: http\n}\n\nget {\n  url: @url\n}\n' },
        difference: createRequestCountDifference(0, 1),
      },
      'Unparsable file': { raw: malformedFiles, difference: { select: selectExitCode, bru: 0, kennel: 1 } },
    },
  },
  {
    title: 'a .yml collection',
    variants: ['yml safe'],
    files: { 'long.yaml': 'info:\n  name: long\n  type: http\nhttp:\n  method: GET\n  url: @origin/c1\n' },
    cases: { '.yaml files': { difference: createRequestCountDifference(1, 2) } },
  },
  {
    title: 'a collection with a linked directory',
    variants: ['yml safe'],
    files: { '../shared/linked.yml': 'info:\n  name: linked\n  type: http\nhttp:\n  method: GET\n  url: @origin/c1\n' },
    links: { shared: '../shared' },
    cases: { 'Link to a directory': { difference: createRequestCountDifference(1, 2) } },
  },
  {
    title: 'an installed collection',
    variants: ['yml safe'],
    root: 'node_modules/collection',
    cases: { 'Collection under node_modules': { difference: createRequestCountDifference(0, 1) } },
  },
  {
    title: 'a folder of the collection',
    variants: ['bru safe'],
    cwd: 'folder',
    cases: { 'folder/Working directory': { difference: { select: selectStatuses, bru: [], kennel: ['pass'] } } },
  },
] satisfies Scenario[];
