import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { topics } from './topics.ts';

test('the table of differences has a row for each tested difference, and no other', () => {
  const page = readFileSync(new URL('../../../docs/differences.md', import.meta.url), 'utf8');
  const tested = page.slice(0, page.indexOf('## Other differences'));
  const rows = [...tested.matchAll(/^\| \*\*(.+?)\*\* /gm)].map(([, title]) => title.replaceAll('`', ''));
  const cases = Object.values(topics)
    .flat()
    .flatMap((scenario) => Object.entries(scenario.cases))
    .filter(([, { difference }]) => difference)
    .map(([path]) => path.replace(/^.*\//, ''));

  expect(rows.sort()).toEqual(cases.sort());
});
