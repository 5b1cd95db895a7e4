import type { Case, Scenario } from '../../src/scenario.ts';
import { BOTH_SANDBOXES } from '../../src/scenario.ts';

/** `lines` has one assertion on each line; `$` abbreviates `res.body`. */
const createAssertionCase = (lines: string): Case => ({
  assert: lines
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => line.replace(/^\$/, 'res.body')),
});

const createUnaryCase = (operator: string, ...fields: string[]): Case => ({
  assert: fields.map((field) => `res.body.${field}: ${operator}`),
});

export default [
  {
    title: 'assertions',
    exit: 1,
    variants: BOTH_SANDBOXES,
    collection: { vars: { seven: '7', typed: 7, pet: 'Rex', list: '6,7', pattern: '^R' } },
    cases: {
      'eq and neq': createAssertionCase(`
        $.id: eq 7
        $.id: eq 8
        $.digits: eq 42
        $.tags: eq ["a","b"]
        $.id: neq 7
        $.digits: neq 42`),
      order: createAssertionCase(`
        $.id: gt 6
        $.id: gt 7
        $.id: gte 7
        $.id: gte 8
        $.id: lt 8
        $.id: lt 7
        $.id: lte 7
        $.id: lte 6
        $.digits: gt 1
        $.id: gt "1"`),
      'in and notIn': createAssertionCase(`
        $.id: in 6, 7
        $.id: in [6,7]
        $.id: in "7"
        $.name: in 'Rex', Tom
        $.id: in {{list}}
        $.id: notIn 6,7
        $.none: notIn 1`),
      'contains and notContains': createAssertionCase(`
        $.name: contains Re
        $.name: contains re
        $.tags: contains a
        $.digits: contains 4
        $.owner: contains name
        $.none: contains a
        $.tags: notContains a
        $.name: notContains z`),
      length: createAssertionCase(`
        $.tags: length 2
        $.name: length 2
        $.tags: length "2"
        $.id: length 1`),
      'matches and notMatches': createAssertionCase(String.raw`
        $.name: matches ^R\w+$
        $.name: matches /^R/
        $.name: matches /^r/i
        $.name: matches {{pattern}}
        $.id: matches \d
        $.none: matches undefined
        $.name: notMatches ^R
        $.none: notMatches a`),
      'startsWith and endsWith': createAssertionCase(`
        $.name: startsWith R
        $.name: startsWith x
        $.digits: startsWith 4
        $.id: startsWith "7"
        $.name: endsWith x
        $.name: endsWith R`),
      between: createAssertionCase(`
        $.id: between 7, 8
        $.id: between 1,6
        $.id: between [1,9]
        $.id: between 1`),
      isEmpty: createUnaryCase('isEmpty', 'empty', 'tags', 'nothing', 'id'),
      isNotEmpty: createUnaryCase('isNotEmpty', 'owner', 'empty', 'none'),
      isNull: createUnaryCase('isNull', 'nothing', 'none'),
      isUndefined: createUnaryCase('isUndefined', 'none', 'nothing'),
      isDefined: createUnaryCase('isDefined', 'nothing', 'none'),
      isTruthy: createUnaryCase('isTruthy', 'good', 'id'),
      isFalsy: createUnaryCase('isFalsy', 'bad', 'empty'),
      isJson: createUnaryCase('isJson', 'owner', 'tags', 'name', 'nothing'),
      isNumber: createUnaryCase('isNumber ignored', 'price', 'digits'),
      isString: createUnaryCase('isString', 'empty', 'id'),
      isBoolean: createUnaryCase('isBoolean', 'bad', 'nothing'),
      isArray: createUnaryCase('isArray', 'tags', 'owner'),
      'no operator': createAssertionCase(`
        res.status: 200
        $.name: Rex
        $.name: EQ Rex
        $.name: equals Rex
        $.empty: eq
        ~res.status: eq 500`),
      'literal operands': createAssertionCase(`
        $.good: eq true
        $.bad: eq false
        $.good: eq "true"
        $.nothing: eq null
        $.none: eq undefined
        $.price: eq 1.50
        $.id: eq 007
        $.id: gt -1
        $.id: eq   7
        $.digits: eq "42"
        $.digits: eq '42'
        $.name: eq 12345678901234567890
        $.name: eq two words`),
      'template operands': createAssertionCase(`
        $.id: eq {{seven}}
        $.id: eq {{typed}}
        $.name: eq "{{pet}}"
        $.name: eq {{missing}}
        $.name: eq \${res.body.name}
        $.id: eq \${res.body.id}
        $.name: eq \${pet}
        $.name: eq res.body.name`),
      'edge-case operands': createAssertionCase(String.raw`
        'a"b': eq "a"b"
        'a\\b': eq a\\b
        'a\tb': eq a\tb
        $.empty: eq ""
        $.id: eq +7
        $.id: eq 7.
        $.price: eq .5
        $.name: eq NaN
        $.name: eq Infinity
        $.nothing: in null, 1
        $.good: contains true`),
      'the left side': createAssertionCase(`
        res.headers['x-kind']: eq Sample
        res.statusText: eq OK
        res.responseTime: isNumber
        res('toys[1].name'): eq rope
        res('toys..cost'): length 2
        $.toys.map(toy=>toy.cost).join(): eq 2,5
        $.owner["dotted.key"]: eq 1
        $.tags.length: eq 2
        $.none?.deeper: isUndefined
        typed+1: eq 8
        pet: eq Rex
        req.method: eq GET
        bru.getCollectionVar('pet'): eq Rex`),
      'res has no getters': { ...createAssertionCase('res.getStatus(): eq 200'), engineSpecificErrors: true },
      'res.jq': { ...createAssertionCase(`res.jq('toys[name=rope].cost'): eq 5`), only: 'developer' },
    },
  },
] satisfies Scenario[];
