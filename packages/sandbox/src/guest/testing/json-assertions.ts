/** Bruno's custom chai assertions. As in Bruno, their messages differ between the two sandbox modes. */
import type { Options, ValidateFunction } from 'ajv';
import { isSafeMode } from '../runtime/bridge.ts';
import { job } from '../runtime/job.ts';
import { isObject } from '../runtime/values.ts';
import { getAjvInstance, isDraft07 } from './ajv.ts';

const PATH_KEY = /\[(["'])((?:\\\1|(?!\1).)*)\1\]?|\[([^\]]*)\]?|[^.[]+/gs;

function resolvePropertyPath(root: unknown, path: string): { value: unknown } | undefined {
  let value = root;
  for (const [bare, quote, quoted, bracketed] of path.matchAll(PATH_KEY)) {
    const key = quoted?.replaceAll(`\\${quote}`, quote as string) ?? bracketed ?? bare;
    if (value === null || value === undefined || !Object.hasOwn(Object(value), key)) return undefined;
    value = Object(value)[key];
  }
  return { value };
}

/** `predicate` is the end of the message, after "expected `subject` to" or its negation. */
function assertCondition(
  assertion: Chai.AssertionStatic,
  condition: boolean,
  subject: string,
  predicate: string,
): void {
  const negation = predicate.startsWith('be ') ? 'not to' : 'to not';
  assertion.assert(
    condition,
    `expected ${subject} to ${predicate}`,
    `expected ${subject} ${negation} ${predicate}`,
    undefined,
  );
}

export function addJsonAssertions({ Assertion, util }: Chai.ChaiStatic): void {
  const { eql } = util as Chai.ChaiUtils & { eql(a: unknown, b: unknown): boolean };

  Assertion.addProperty('json', function (this: Chai.AssertionStatic) {
    const value = this._obj;
    const isJson = Array.isArray(value) || Object.prototype.toString.call(value) === '[object Object]';
    assertCondition(
      this,
      isJson,
      isSafeMode && job.expression === undefined ? '#{this}' : util.inspect(value),
      'be JSON',
    );
  });

  Assertion.addMethod('jsonBody', function (...args: unknown[]) {
    const body = this._obj;
    const [first, second] = args;
    if (args.length === 0) {
      const kinds = util.flag(this, 'negate') ? '' : ' (object or array)';
      return assertCondition(this, isObject(body), isSafeMode ? 'value' : util.inspect(body), `be a JSON body${kinds}`);
    }
    if (args.length === 1 && isObject(first)) {
      return assertCondition(
        this,
        eql(body, first),
        'body',
        `deeply equal ${isSafeMode ? 'given object' : util.inspect(first)}`,
      );
    }
    const found = resolvePropertyPath(body, String(first));
    const predicate = `have nested property '${first}'`;
    if (args.length === 1) return assertCondition(this, found !== undefined, 'body', predicate);
    const matches = found !== undefined && eql(found.value, second);
    assertCondition(
      this,
      matches,
      'body',
      `${predicate} equal to ${isSafeMode ? 'given value' : util.inspect(second)}`,
    );
  });

  Assertion.addMethod('jsonSchema', function (schema: { $schema?: string }, options?: Options) {
    const validate = compileSchema(schema, options);
    const valid = validate(this._obj) === true;
    const formatSubject = (): string => (isSafeMode ? JSON.stringify(this._obj) : '#{this}');
    this.assert(
      valid,
      () => `expected ${formatSubject()} to match JSON schema, validation errors: ${JSON.stringify(validate.errors)}`,
      () => `expected ${formatSubject()} to not match JSON schema`,
      undefined,
    );
  });
}

function compileSchema(schema: { $schema?: string }, options: Options | undefined): ValidateFunction {
  if (schema?.$schema && !isDraft07(schema.$schema)) {
    throw new Error(
      `Unsupported JSON Schema version: "${schema.$schema}". Bruno currently only supports Draft-07 (http://json-schema.org/draft-07/schema#). Please update your schema to be Draft-07 compatible and remove the $schema property.`,
    );
  }
  try {
    return getAjvInstance(options).compile(schema);
  } catch (error) {
    throw new Error(`JSON schema compile error: ${(error as Error).message}`);
  }
}
