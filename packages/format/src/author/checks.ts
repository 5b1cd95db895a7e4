import { KennelError } from '@kennel/bruno-core';
import type { RequestFields } from '../fields/types.ts';
import { checkScriptSyntax } from '../lint/index.ts';
import { diagnoseOperator } from '../lint/rules/unknown-operator.ts';
import { ASSERTION_OPERATORS } from '../rules/assertions.ts';

type Code = Pick<RequestFields, 'scripts' | 'assert'>;

/**
 * Throws if `next` has a script with a syntax error or an assertion with an unknown operator. Code that is unchanged
 * from `previous` is not checked.
 */
export async function validateCode(previous: Code, next: Code): Promise<void> {
  for (const [slot, code] of Object.entries(next.scripts ?? {})) {
    const error = Reflect.get(previous.scripts ?? {}, slot) === code ? undefined : await checkScriptSyntax(code);
    if (!error) continue;
    const message = `The ${slot} script does not parse at line ${error.line}, column ${error.column}: ${error.message}.`;
    throw new KennelError('SCRIPT_SYNTAX', message, { remedy: 'Correct the script. Nothing was written.' });
  }
  for (const { name, value } of next.assert ?? []) {
    const isNew = !previous.assert?.some((row) => row.name === name && row.value === value);
    // A value without an operator, such as `200` or a quoted string, implies `eq`.
    const diagnostic = isNew && diagnoseOperator(value, { mayOmitEq: !/^\s*[a-z]\w* /i.test(value) });
    if (!diagnostic) continue;
    throw new KennelError('UNKNOWN_OPERATOR', `In the assertion on ${name}: ${diagnostic.message}`, {
      remedy: diagnostic.remedy,
      candidates: [...ASSERTION_OPERATORS],
    });
  }
}
