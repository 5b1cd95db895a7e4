import { type Collection, resolveEnvironment } from '@kennel/bruno-format';
import type { RunnerOptions } from '../options.ts';
import { createVariableLookup, formatReferenceKey, listSecretRows } from '../variables/secret-references.ts';
import { tryReadValue } from './declared-hosts.ts';

/** Returns the key of each secret manager reference in the environments of `collection`, with templates expanded. */
export function findDeclaredReferences(collection: Collection, { processEnv, secrets }: RunnerOptions): Set<string> {
  const keys = collection.environmentNames().flatMap((name) =>
    tryReadValue(() => {
      const { externalSecrets, variables } = resolveEnvironment(collection, name);
      if (!externalSecrets) return [];
      const lookUp = createVariableLookup({ ...processEnv, ...collection.dotEnv() }, variables, secrets);
      const rows = listSecretRows(externalSecrets, lookUp);
      return rows.map(({ reference }) => formatReferenceKey(externalSecrets.type, reference));
    }),
  );
  return new Set(keys.flat());
}
