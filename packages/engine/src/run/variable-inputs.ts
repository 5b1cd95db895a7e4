import { type Collection, inherit, type RequestFile, type VariableFlow } from '@kennel/bruno-format';
import { expandTemplate } from '../templates/expand.ts';
import type { GroupVariables } from '../variables/group-variables.ts';
import { lookUpVariable } from '../variables/lookup.ts';

/** Returns the present value of each variable that `request` requires, directly or through another variable's value. */
export function readRequiredVariables(
  flow: VariableFlow,
  collection: Collection,
  variables: GroupVariables,
  request: RequestFile,
): Map<string, unknown> {
  const values = new Map<string, unknown>();
  try {
    const scopes = variables.createRequestScopes(inherit(collection, request).variables);
    const readVariable = (name: string): unknown =>
      values.getOrInsertComputed(name, () => lookUpVariable(scopes, name));
    // Interpolating each value also records the variables that it references.
    for (const name of flow.listRequiredVariables(collection, request)) expandTemplate(`{{${name}}}`, readVariable);
  } catch {
    // A folder file of `request` does not parse, which the run reports as the request's error.
  }
  return values;
}

/** An environment often declares a variable with an empty value, for a script to set. */
export function isUnset(value: unknown): boolean {
  return value === undefined || value === null || value === '';
}
