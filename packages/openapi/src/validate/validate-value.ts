import { MaxEvaluationsError, type OutputUnit } from '@cfworker/json-schema';
import { KennelError } from '@kennel/bruno-core';
import { createDocumentError } from '../errors.ts';
import { MAX_ERROR_COUNT, MAX_EVALUATION_COUNT } from '../limits.ts';
import type { Direction, OpenApiDocument, Schema } from '../model.ts';
import { SchemaCompiler } from './compiler.ts';
import { selectErrors } from './select-errors.ts';
import { createViolation, type Violation } from './violation.ts';

const FALSE_SCHEMA = { not: {} };

const compilers = {
  request: new WeakMap<OpenApiDocument, SchemaCompiler>(),
  response: new WeakMap<OpenApiDocument, SchemaCompiler>(),
};

/**
 * Validates the JSON `value` against `schema`, whose references point into `document`. Returns no violation if it is
 * valid. A schema is compiled on its first use.
 */
export function validateValue(
  document: OpenApiDocument,
  schema: Schema,
  value: unknown,
  direction: Direction,
): Violation[] {
  if (schema === true) return [];
  const { compiler, compiled, errors } = evaluateSchema(document, schema, value, direction);
  // A truncated error list could contain only violations that the caller ignores, and omit the others.
  if (errors.length >= MAX_ERROR_COUNT) {
    throw createDocumentError(
      'LIMIT_EXCEEDED',
      `Validation found ${MAX_ERROR_COUNT} errors or more`,
      document.locate(schema || ''),
    );
  }
  return selectErrors(errors).map((error) => createViolation(document, compiler, compiled, value, error));
}

export function isValidValue(document: OpenApiDocument, schema: Schema, value: unknown, direction: Direction): boolean {
  return schema === true || evaluateSchema(document, schema, value, direction).errors.length === 0;
}

function evaluateSchema(
  document: OpenApiDocument,
  schema: Exclude<Schema, true>,
  value: unknown,
  direction: Direction,
): { compiler: SchemaCompiler; compiled: Schema; errors: OutputUnit[] } {
  const compiler = compilers[direction].getOrInsertComputed(document, () => new SchemaCompiler(document, direction));
  const root = schema || FALSE_SCHEMA;
  try {
    const compiled = compiler.compileRoot(root);
    return { compiler, compiled, errors: compiler.validator.validateAt(value, compiled).errors };
  } catch (error) {
    if (!(error instanceof MaxEvaluationsError || error instanceof RangeError || error instanceof KennelError))
      throw error;
    const message =
      error instanceof KennelError
        ? error.message
        : `Validation is nested too deeply or needs more than ${MAX_EVALUATION_COUNT} schema evaluations`;
    throw createDocumentError('LIMIT_EXCEEDED', message, document.locate(root));
  }
}
