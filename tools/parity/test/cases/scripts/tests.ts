import { renderProbes } from '../../../src/probes.ts';
import { BOTH_SANDBOXES, type Scenario } from '../../../src/scenario.ts';

export default [
  {
    title: 'tests',
    variants: BOTH_SANDBOXES,
    exit: 1,
    cases: {
      'async tests are listed in completion order': {
        tests: `test('slow', async () => { await bru.sleep(200); expect(1).to.equal(2); });
test('quick', async () => { await bru.sleep(1); });
test('at once', () => {});
test('a promise', () => Promise.reject(new Error('No')));`,
      },
      'edge-case tests': {
        tests: `await test('twice', () => {});
await test('twice', () => false);
await test('', () => {});
await test('outer', async () => { await test('inner', () => { throw new RangeError('Inside'); }); });
await test('text is thrown', () => { throw 'text'; });
await test('an empty error', () => { throw new Error(); });`,
      },
      chai: {
        tests: renderProbes`
          void expect(res.body).to.have.nested.property('toys[0].name', 'ball').and.be.a('string')
          expect(res.body.owner).to.deep.equal({ name: 'Bob' })
          expect(res.body.tags, 'Tags').to.have.members(['a'])
          expect(res.body).to.have.all.keys('id')
          expect(1).to.be.treu
          void expect(() => { throw new TypeError('x'); }).to.throw(TypeError)
          assert.strictEqual(1, '1')
          assert(false, 'Said so')
          typeof test.skip
        `,
      },
      json: {
        tests: renderProbes`
          void [expect(res.body).to.be.json, expect([]).to.be.json, expect('{}').not.to.be.json]
          expect(null).to.be.json
          expect({}).not.to.be.json
        `,
      },
      jsonSchema: {
        tests: renderProbes`
          void expect(res.body).to.have.jsonSchema({ type: 'object', required: ['id'] })
          expect({ a: 1 }).to.have.jsonSchema({ required: ['b'], properties: { a: { type: 'string' } }, type: 'object' })
          expect('x').to.have.jsonSchema({ type: 'string', format: 'email' })
          expect(1).not.to.have.jsonSchema({ type: 'number' })
          void expect({ a: '1' }).to.have.jsonSchema({ type: 'object', properties: { a: { type: 'number' } } }, { coerceTypes: true })
          expect(1).to.have.jsonSchema({ $schema: 'https://json-schema.org/draft/2020-12/schema' })
          expect(1).to.have.jsonSchema({ unknown: true })
        `,
      },
      jsonBody: {
        tests: renderProbes`
          void expect(res.body).to.have.jsonBody().and.jsonBody('toys[1].name').and.jsonBody('owner["dotted.key"]', 1)
          void expect(res.body.owner).to.have.jsonBody({ name: 'Ann', 'dotted.key': 1 })
          expect('text').to.have.jsonBody()
          expect({ a: 1 }).to.have.jsonBody({ a: 2 })
          expect(res.body).to.have.jsonBody('owner.age')
          expect(res.body).to.have.jsonBody('tags', ['a'])
          expect(res.body).not.to.have.jsonBody('nothing')
        `,
      },
      'chai-string': {
        only: 'developer',
        tests: renderProbes`
          void expect('Rex').to.startWith('R').and.endWith('x').and.equalIgnoreCase('REX').and.containIgnoreCase('E')
          expect('Rex').to.startWith('x')
          expect('a b').to.equalIgnoreSpaces('ac')
        `,
      },
      'a script is not strict': { pre: `undeclared = 1;\n${renderProbes`undeclared`}` },
      'a script may shadow the API': {
        tests: `const { expect } = require('chai'); const moment = 1, uuid = 2, path = 3;\n${renderProbes`[typeof expect, moment, uuid, path]`}`,
      },
      'a floating promise that rejects in a test': {
        tests: `test('a', async () => { await Promise.all([bru.sleep(1), Promise.reject(new Error('No'))]); });`,
      },
      console: {
        pre: renderProbes`[console.log('a', { b: 1 }), console.debug(), console.info(null), console.warn(1), console.error(new Error('x'))]`,
      },
      'each phase has new globals': {
        pre: 'globalThis.left = 1; var declared = 1;',
        post: renderProbes`[typeof left, typeof declared]`,
      },
      'comments and comment markers in literals': {
        tests: `// a comment\nconst text = 'a // b /* c */'; /* another */\n${renderProbes`[text, /\/\//.source]`}\n// the last line`,
      },
      'a timer in a promise': { pre: renderProbes`new Promise((resolve) => setTimeout(() => resolve('late'), 5))` },
      'a timer is awaited': { only: 'safe', pre: `setTimeout(() => req.setHeader('X-Late', '1'), 20);` },
      'other timers': {
        only: 'developer',
        pre: renderProbes`
          new Promise((resolve) => { clearTimeout(setTimeout(resolve, 1, 'cleared')); setTimeout(resolve, 20, 'kept'); })
          new Promise((resolve) => { const timer = setInterval(() => resolve(clearInterval(timer)), 1); })
          new Promise((resolve) => setImmediate(resolve, 1))
        `,
      },
    },
  },
] satisfies Scenario[];
