import { beforeAll, describe, expect, test } from 'vitest';
import { expectDeclaredOutcome } from '../src/expectations.ts';
import { normalizeCase, normalizeRun } from '../src/normalize.ts';
import { observeCase } from '../src/outcome.ts';
import { runBruAndKennel } from '../src/run.ts';
import { listCases, listVariants } from '../src/scenario.ts';
import { topics } from './topics.ts';

describe.concurrent.each(Object.keys(topics))('%s', (topic) => {
  const runs = topics[topic].flatMap((scenario) => listVariants(scenario).map((variant) => ({ scenario, variant })));
  let outcomes: Awaited<ReturnType<typeof runBruAndKennel>>[];

  beforeAll(async () => {
    outcomes = await Promise.all(runs.map(({ scenario, variant }) => runBruAndKennel(scenario, variant)));
  }, 600_000);

  for (const [index, { scenario, variant }] of runs.entries()) {
    describe(`${scenario.title} (${variant})`, () => {
      const cases = listCases(scenario, variant);

      for (const testCase of cases) {
        test(testCase.path, () => {
          const { bru, kennel } = outcomes[index];
          const [expected, actual] = [observeCase(bru, testCase), observeCase(kennel, testCase)];
          const { difference } = testCase;
          if (difference) {
            expect(difference.select(expected, bru), 'under bru').toEqual(difference.bru);
            expect(difference.select(actual, kennel), 'under Kennel').toEqual(difference.kennel);
          } else {
            expectDeclaredOutcome(expected, testCase);
            expect(normalizeCase(actual, testCase)).toEqual(normalizeCase(expected, testCase));
          }
        });
      }

      if (cases.some(({ difference }) => difference)) return;
      test('order, summary and exit code', () => {
        const { bru, kennel } = outcomes[index];
        expect(bru.exit, `under bru: ${bru.output.slice(-300)}`).toBe(scenario.exit ?? 0);
        expect(normalizeRun(kennel), kennel.exit === bru.exit ? '' : kennel.output.slice(-300)).toEqual(
          normalizeRun(bru),
        );
      });
    });
  }
});
