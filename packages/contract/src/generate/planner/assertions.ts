import type { Endpoint } from '../analysis/endpoint.ts';
import { normalizeName, splitWords } from '../analysis/names.ts';
import type { Shape } from '../analysis/shape.ts';
import { CREDENTIAL_WORDS, includesAnyWord } from '../analysis/vocabulary.ts';
import { findEntityPath, findListPath, getSampleBody } from '../resources/entity.ts';
import { listIdentifiers } from '../resources/field-ranking.ts';
import { createFieldTemplate, isAssignable, type Resource } from '../resources/resource.ts';
import { formatAccess, getPathValue, isPlainKey, listScalars, type Scalar } from '../steps/json-path.ts';
import type { Assertion } from '../steps/step.ts';

const MAX_COMPARED_DEPTH = 3;
/** String formats whose values a server may normalize. */
const NORMALIZED_FORMATS = ['date-time', 'time', 'duration', 'byte', 'binary', 'password', 'float', 'decimal'];
/** Matches text that is literal in Bruno's operand syntax. Excludes `$`: dynamic variables have no fixed value. */
const PLAIN_OPERAND = /^[^"'`\\$\p{C}]*$/u;

/** Asserts that the response of `reader` has the values that the suite stored in `resource`. */
export function listStateAssertions(resource: Resource, reader: Endpoint): Assertion[] {
  const { responseShape, noun } = reader;
  const entityPath = findEntityPath(getSampleBody(responseShape), noun);
  const state = getPathValue(resource.state, findEntityPath(resource.state, noun));
  return listScalars(state, MAX_COMPARED_DEPTH).flatMap(([path, value]) => {
    const shape = responseShape?.getDescendant([...entityPath, ...path]);
    const isSecret = includesAnyWord(CREDENTIAL_WORDS, splitWords(path.join(' ')));
    if (!shape || path.length === 0 || !path.every(isPlainKey) || isSecret || !isComparable(value, shape)) return [];
    return [
      { expression: formatAccess('res.body', [...entityPath, ...path]), expectation: `eq ${formatOperand(value)}` },
    ];
  });
}

/** Asserts the presence or absence of `resource` in the `lister` response. A page of `pageSize` items may omit it. */
export function createListAssertion(
  resource: Resource,
  lister: Endpoint,
  isPresent: boolean,
  pageSize?: number,
): Assertion | undefined {
  const listPath = findListPath(getSampleBody(lister.responseShape), lister.noun);
  const properties = [...((listPath && lister.responseShape?.getDescendant(listPath)?.items.properties) ?? [])];
  const keys = resource.producer.isItem ? resource.fields.filter(({ bodyPath }) => bodyPath === '').slice(0, 1) : [];
  for (const field of [...keys, ...listIdentifiers(resource)]) {
    const [name, shape] = properties.find(([each]) => isPlainKey(each) && normalizeName(each) === field.name) ?? [];
    if (!listPath || !name || !shape || !isAssignable(field, shape)) continue;
    const list = formatAccess('res.body', listPath);
    const values = `${list}.map(item => ${formatAccess('item', [name])})`;
    const operand = formatOperand(createFieldTemplate(field, shape));
    if (!isPresent || pageSize === undefined)
      return { expression: values, expectation: `${isPresent ? 'contains' : 'notContains'} ${operand}` };
    const isListed = `${values}.map(String).includes(bru.interpolate('{{${field.variable}}}'))`;
    return { expression: `${list}.length >= ${pageSize} || ${isListed}`, expectation: 'isTruthy' };
  }
  return undefined;
}

function isComparable(value: Scalar, shape: Shape): boolean {
  if (shape.keywords.writeOnly || shape.isUnion || NORMALIZED_FORMATS.includes(shape.keywords.format ?? ''))
    return false;
  if (typeof value === 'string') return shape.type === 'string' && PLAIN_OPERAND.test(value);
  return typeof value === 'boolean' ? shape.type === 'boolean' : shape.isNumeric;
}

function formatOperand(value: Scalar): string {
  return typeof value === 'string' ? `"${value}"` : String(value);
}
