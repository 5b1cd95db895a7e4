import { type Collection, collectSecrets, maskValues, type Secrets } from '@kennel/bruno-format';
import type { ServerContext } from './server-context.ts';

/** Returns the secrets that the operator supplied at startup, keyed by template variable name. */
export function getOperatorSecrets({ settings }: ServerContext): Record<string, string> {
  const { secrets, secretEnvNames = [], processEnv } = settings.runner;
  const processSecrets = secretEnvNames.map((name) => [`process.env.${name}`, processEnv?.[name] ?? '']);
  return { ...Object.fromEntries(processSecrets), ...secrets };
}

/** Collects the operator's secrets and the collection's `.env` values, which results must mask in file content. */
export function collectKnownSecrets(context: ServerContext, collection: Collection): Secrets {
  return collectSecrets(collection, getOperatorSecrets(context));
}

export function maskKnownSecrets<Result>(context: ServerContext, collection: Collection, result: Result): Result {
  const secrets = collectKnownSecrets(context, collection);
  return secrets.size > 0 ? maskValues(result, secrets.values()) : result;
}
