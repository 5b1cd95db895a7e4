import { KennelError, setLruEntry, toErrorData } from '@kennel/bruno-core';
import pLimit from 'p-limit';
import type { CallOptions } from '../options.ts';
import type { FetchedSecret, ManagerContext } from '../secret-managers/manager.ts';
import { SECRET_MANAGERS } from '../secret-managers/registry.ts';
import { MAX_CONCURRENT_READS } from '../secret-managers/values.ts';
import type { LoadedEnvironment } from '../variables/environment.ts';
import type { Unavailability } from '../variables/external-secrets.ts';
import { createVariableLookup, listSecretRows } from '../variables/secret-references.ts';
import type { RunContext } from './context.ts';
import { createManagerContext } from './manager-context.ts';
import { selectPermittedReferences } from './reference-approvals.ts';

const MAX_RETAINED_SECRETS = 10_000;

/**
 * Fills `environment.externalSecrets`. If the provider is configured, a failed reference rejects. Otherwise only the
 * requests that use a secret fail, because the caller may supply the values as variables.
 */
export async function loadExternalSecrets(
  run: RunContext,
  environment: LoadedEnvironment,
  options: CallOptions & { dryRun?: boolean },
): Promise<void> {
  const { secretDeclarations = { type: '', variables: [] }, externalSecrets, globals, variables } = environment;
  const { processEnv, secrets, systemEnv, secretsEnvFile } = run.runner.options;
  const provider = secretDeclarations.type;
  const scopes = [globals, options.globalVariables, variables, secrets, options.variables];
  const lookUp = createVariableLookup({ ...processEnv, ...run.collection.dotEnv() }, ...scopes);
  const context = createManagerContext(run, provider, lookUp);
  const rows = listSecretRows(secretDeclarations, lookUp).filter(({ reference }) => reference);
  const markRowsUnavailable = (unavailability: Unavailability): void => {
    for (const { name } of rows) externalSecrets.markSecretUnavailable(name, unavailability);
  };

  const isConfigured = context.settings.hasEntries();
  // With `confineSecrets`, a collection alone must not be able to use the operator's `az` login.
  const usesAzureLogin = provider === 'azure-key-vault' && systemEnv && (secretsEnvFile || !run.policy.confineSecrets);
  if (!isConfigured && !usesAzureLogin) {
    return markRowsUnavailable({
      reason: `it comes from ${provider}, which is not configured`,
      remedy: `Pass --secrets-env-file with the ${context.settings.prefix}* keys, or give the value in the run's variables.`,
    });
  }
  if (options.dryRun) {
    for (const { name } of rows) externalSecrets.addPlaceholder(name);
    return;
  }

  let fetched: Map<string, FetchedSecret>;
  try {
    fetched = await fetchReferences(run, provider, context, [...new Set(rows.map(({ reference }) => reference))]);
  } catch (error) {
    const { code, message, remedy = '' } = toErrorData(error);
    if (isConfigured || code !== 'SECRET_FETCH_FAILED') throw error;
    return markRowsUnavailable({ reason: message, remedy });
  }
  for (const { name, reference } of rows) {
    const secret = fetched.get(reference);
    if (secret) externalSecrets.addSecret(name, secret.value);
    else
      externalSecrets.markSecretUnavailable(name, {
        reason: `the collection did not name "${reference}" of ${provider} when the server opened it`,
        remedy: 'If the reference is right, approve it, or restart the server now that the files name it.',
      });
    for (const [key, error] of secret?.failures ?? []) {
      const { message, remedy = '' } = createFetchError(run, provider, `${reference}/${key}`, error);
      externalSecrets.markSecretUnavailable(`${name}.${key}`, { reason: message, remedy });
    }
  }
}

/** Returns the secrets of those `references` that the policy permits. */
async function fetchReferences(
  run: RunContext,
  provider: string,
  context: ManagerContext,
  references: string[],
): Promise<Map<string, FetchedSecret>> {
  async function attributeErrors<Result>(reference: string, callback: () => Result): Promise<Awaited<Result>> {
    try {
      return await callback();
    } catch (error) {
      throw run.call.signal?.aborted ? error : createFetchError(run, provider, reference, error);
    }
  }
  const [firstReference] = references;
  if (firstReference === undefined) return new Map();
  const manager = await attributeErrors(firstReference, () => {
    const createManager = SECRET_MANAGERS.get(provider);
    if (!createManager) throw new Error(`the provider is not one of ${[...SECRET_MANAGERS.keys()].join(', ')}`);
    return createManager(context);
  });
  const urlsByReference = new Map<string, URL>();
  for (const reference of references) {
    const url = await attributeErrors(reference, () => {
      if (reference.includes('{{')) throw new Error('the reference uses a variable that is not defined');
      return manager.resolveUrl(reference);
    });
    urlsByReference.set(reference, url);
  }
  const permitted = await selectPermittedReferences(run, provider, urlsByReference);
  if (permitted[0] === undefined) return new Map();
  const fetchSecret = await attributeErrors(permitted[0], () => manager.connect());
  return new Map(
    await pLimit(MAX_CONCURRENT_READS).map(permitted, async (reference) => {
      const secret = await attributeErrors(reference, () => fetchSecret(reference));
      registerFetchedValue(run, secret.value);
      return [reference, secret] as const;
    }),
  );
}

/** Masks and confines every scalar in `value`, also in later runs, whose sessions may contain a copy. */
function registerFetchedValue(run: RunContext, value: unknown): void {
  if (typeof value === 'object' && value !== null) {
    for (const member of Object.values(value)) registerFetchedValue(run, member);
    return;
  }
  const text = String(value ?? '');
  run.masker.addSecret(text);
  run.operatorSecrets.addSecret(text);
  setLruEntry(run.runner.fetchedSecrets, text, true, MAX_RETAINED_SECRETS);
}

function createFetchError({ masker }: RunContext, provider: string, reference: string, error: unknown): KennelError {
  const { message, remedy = 'Check the reference in the environment, and the secrets env file.' } = toErrorData(error);
  const text = masker.maskString(`"${reference}" could not be read from ${provider}: ${message}`);
  return new KennelError('SECRET_FETCH_FAILED', text, { remedy });
}
