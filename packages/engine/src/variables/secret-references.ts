import { type ExternalSecrets, SECRET_REFERENCE_FIELDS } from '@kennel/bruno-format';
import { expandTemplate } from '../templates/expand.ts';

export type LookUp = (name: string) => unknown;

/** An enabled row of an environment's external secrets. `reference` is its path, secret name, vault or project. */
export interface SecretRow {
  name: string;
  reference: string;
}

/** Returns a function that looks up a variable in `records` or `processEnv`. Later records override earlier ones. */
export function createVariableLookup(processEnv: object, ...records: (object | undefined)[]): LookUp {
  const values = new Map([
    ...records.flatMap((record) => Object.entries(record ?? {})),
    ...Object.entries(processEnv).map(([name, value]): [string, unknown] => [`process.env.${name}`, value]),
  ]);
  return (name) => values.get(name);
}

export function listSecretRows({ type, variables }: ExternalSecrets, lookUp: LookUp): SecretRow[] {
  const field = SECRET_REFERENCE_FIELDS.get(type) ?? 'path';
  return variables
    .filter(({ enabled }) => enabled !== false)
    .map((row) => ({ name: row.name, reference: expandTemplate(String(Object(row)[field] ?? ''), lookUp).trim() }));
}

/** The key of a reference in approvals and declarations. The space separator distinguishes it from a host key. */
export function formatReferenceKey(provider: string, reference: string): string {
  return `${provider} ${reference}`;
}
