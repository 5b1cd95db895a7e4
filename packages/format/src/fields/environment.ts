import { isDeepStrictEqual } from 'node:util';
import type { Environment, EnvironmentVariable, VariableValue } from '../model/index.ts';
import { createNameMatcher, inferDataType, selectAffectedRows } from './rows.ts';
import type { VariableFields } from './types.ts';
import { createInvalidFieldError } from './values.ts';

export interface EnvironmentChanges {
  /** In a map, a `null` value removes the variable. */
  variables: VariableFields[] | Record<string, VariableValue | null>;
  /** `merge`, the default, keeps the variables that `variables` omits; `replace` removes them. */
  mode?: 'merge' | 'replace';
}

function toVariableRows({ variables }: EnvironmentChanges): VariableFields[] {
  if (Array.isArray(variables)) return variables;
  return Object.entries(variables).flatMap(([name, value]) => (value === null ? [] : { name, value }));
}

/** An existing variable keeps its description, and its `secret` flag unless `changes` sets it. */
export function applyEnvironmentChanges(environment: Environment, changes: EnvironmentChanges): Environment {
  const stored = environment.variables ?? [];
  const rows = toVariableRows(changes);
  if (changes.mode === 'replace') {
    const takeByName = createNameMatcher(stored, ({ name }) => name);
    return {
      ...environment,
      variables: rows.map((row) => toVariable({ disabled: false, ...row }, takeByName(row.name))),
    };
  }

  const isMap = !Array.isArray(changes.variables);
  const removed = Object.entries(changes.variables).flatMap(([name, value]) =>
    value === null
      ? selectAffectedRows(
          stored.filter((variable) => variable.name === name),
          value,
        )
      : [],
  );
  const variables = stored.filter((variable) => !removed.includes(variable));
  const candidates = stored.filter(({ enabled, secret }) => !isMap || enabled || secret);
  // Among variables with the same name, Bruno uses the last enabled one.
  const byPrecedence = candidates.toReversed().toSorted((a, b) => Number(b.enabled) - Number(a.enabled));
  const takeByName = createNameMatcher(byPrecedence, ({ name }) => name);
  const isRepeated = (row: VariableFields): boolean => rows.some((other) => other !== row && other.name === row.name);
  const takeInOrder = createNameMatcher(stored, ({ name }) => name);
  for (const row of rows) {
    const previous = (isRepeated(row) ? takeInOrder : takeByName)(row.name);
    const defaults = isRepeated(row) && { disabled: false };
    variables[previous ? variables.indexOf(previous) : variables.length] = toVariable(
      { ...defaults, ...row },
      previous,
    );
  }
  return { ...environment, variables };
}

/** Returns the names of the secret variables that have a value in `changes`. Such values are never written. */
export function listUnwrittenSecrets({ variables = [] }: Environment, changes: EnvironmentChanges): string[] {
  const isSecret = (name: string): boolean => variables.some((variable) => variable.secret && variable.name === name);
  return toVariableRows(changes).flatMap(({ name, value = '' }) => (value !== '' && isSecret(name) ? name : []));
}

function toVariable(row: VariableFields, previous: EnvironmentVariable | undefined): EnvironmentVariable {
  const {
    name,
    secret = previous?.secret ?? false,
    disabled = previous?.enabled === false,
    value = previous?.value ?? '',
  } = row;
  if (!previous && !name.trim()) throw createInvalidFieldError('A variable has no name.');
  const variable: EnvironmentVariable = {
    ...previous,
    name,
    value: secret ? '' : value,
    enabled: !disabled,
    secret,
    type: 'text',
  };
  return secret || isDeepStrictEqual(value, previous?.value) ? variable : inferDataType(variable);
}
