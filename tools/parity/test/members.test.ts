import { lintCollection, openCollection } from '@kennel/bruno-format';
import { createBruCollection } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { listBrunoMembers } from '../src/members.ts';
import { runKennel } from '../src/run.ts';
import { BOTH_SANDBOXES } from '../src/scenario.ts';
import { topics } from './topics.ts';

const members = Object.entries(listBrunoMembers()).flatMap(([owner, names]) => names.map((name) => ({ owner, name })));

test('Bruno’s members are found', () => {
  expect(members.map(({ owner, name }) => `${owner}.${name}`)).toEqual(
    expect.arrayContaining(['bru.sendRequest', 'bru.getTestResults', 'bru.cookies.idx', 'jar.clear', 'req.body']),
  );
});

test.each(BOTH_SANDBOXES)('Kennel has every member that Bruno has (%s)', async (variant) => {
  const checks = members.map(({ owner, name }) => `test('${owner}.${name}', () => assert('${name}' in ${owner}));`);
  const tests = ['const jar = bru.cookies.jar();', ...checks].join('\n');
  const { report } = await runKennel({ title: 'members', cases: { all: { body: { json: '{}' }, tests } } }, variant);
  const { testResults } = report[0].results[0];

  expect(testResults.filter(({ status }) => status !== 'pass').map(({ description }) => description)).toEqual([]);
  expect(testResults).toHaveLength(members.length);
});

test.each(BOTH_SANDBOXES)('lint accepts every global and member that a script has (%s)', async (variant) => {
  const tests = `
    for (const name of Object.getOwnPropertyNames(globalThis)) test(name, () => {});
    for (const [owner, object] of Object.entries({ bru, req, res }))
      for (const name in object) test(owner + '.' + name, () => {});`;
  const { report } = await runKennel({ title: 'names', cases: { all: { body: { json: '{}' }, tests } } }, variant);
  const names = report[0].results[0].testResults.map(({ description }) => description);
  const root = createBruCollection({ all: { url: '/', tests: names.join(';\n') } });

  expect(names).toEqual(expect.arrayContaining(['expect', 'bru.setVar', 'req.getUrl', 'res.body']));
  expect((await lintCollection(await openCollection(root))).map(({ message }) => message)).toEqual([]);
});

test('every member has a case', () => {
  const compared = Object.values(topics)
    .flat()
    .flatMap((scenario) => Object.values(scenario.cases))
    .filter(({ difference }) => !difference);
  const scripts = compared.flatMap(({ pre, post, tests }) => [pre, post, tests]).join('\n');
  const unused = members
    .map(({ owner, name }) => `${owner}.${name}`)
    .filter((member) => !new RegExp(`\\b${member.replaceAll('.', '\\.')}\\b`).test(scripts));

  expect(unused).toEqual([]);
});
