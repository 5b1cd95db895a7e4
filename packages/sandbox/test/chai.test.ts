import chai from 'chai';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { MODES, setUpSandbox } from './harness.ts';

const { evaluateScript } = setUpSandbox(MODES[0].options);

const value = fc.constantFrom(...`0 1 '' 'a' 'ab' null undefined true [] [1] ['a',1] {} {a:1} {a:{b:1}}`.split(' '));
const createWordArbitrary = (text: string) => fc.constantFrom(...text.split(/\s+/));
const link = fc.oneof(
  createWordArbitrary(
    'to be and have that not deep own nested ordered any all ok true null empty exist a include length',
  ),
  fc
    .tuple(
      createWordArbitrary(
        'equal eql a an include contain property keys members above most length lengthOf oneOf string closeTo',
      ),
      fc.array(fc.oneof(value, fc.constantFrom("'string'", "'array'", "'a.b'")), { minLength: 1, maxLength: 2 }),
    )
    .map(([name, values]) => `${name}(${values})`),
);
const chain = fc.array(link, { minLength: 1, maxLength: 4 }).map((links) => links.join('.'));

it('returns the same results and messages as unmodified chai, also for a forked chain', async () => {
  const cases = await fc.sample(fc.tuple(value, createWordArbitrary('to to.not to.deep to.be.a'), chain, chain), {
    seed: 1,
    numRuns: 3000,
  });
  const code = `
    const getOutcome = (check) => {
      try { check(); return 'pass'; } catch (error) { return error instanceof TypeError ? 'TypeError' : error.message; }
    };
    const forkChain = (link, ...checks) => checks.map((check) => getOutcome(() => check(link)));
    return [${cases.map(([subject, start, ...rest]) => `forkChain(expect(${subject}).${start}, ${rest.map((end) => `(link) => link.${end}`)})`)}];`;

  const expectedOutcomes = new Function('expect', code)(chai.expect);
  expect(await evaluateScript(code)).toEqual(expectedOutcomes);
  expect(expectedOutcomes.flat().filter((outcome) => outcome === 'pass').length).toBeGreaterThan(1000);
});

it('agrees with unmodified chai on each method that has a fast path', async () => {
  const subjects = `0 -0 NaN 1n '' 'ab' null undefined true [] ['a',0] [NaN] {} {a:undefined} {a:{b:1}} ()=>{} new(String)('ab')`;
  const operands = `0 NaN 'a' 'b' 'ab' 'length' 'string' 'String' 'number' 'array' 'object' 'null' 'undefined' null ['a']`;
  const code = `
    const outcomes = [];
    for (const subject of [${subjects.split(' ')}])
      for (const modifier of ['to', 'not', 'deep', 'own', 'nested'])
        for (const method of ['a', 'equal', 'include', 'property'])
          for (const operand of [${operands.split(' ')}]) {
            try { outcomes.push(typeof expect(subject)[modifier][method](operand)._obj); } catch { outcomes.push('fail'); }
          }
    return outcomes;`;
  expect(await evaluateScript(code)).toEqual(new Function('expect', code)(chai.expect));
});
