import { resolve } from 'node:path';
import { createJsonClient, type SendManagerHop } from '../secret-managers/json-client.ts';
import type { ManagerContext } from '../secret-managers/manager.ts';
import { ManagerSettings, readSecretsEnvFile } from '../secret-managers/settings.ts';
import { createVariableLookup, type LookUp } from '../variables/secret-references.ts';
import type { RunContext } from './context.ts';
import { resolveConnectionSettings } from './standalone-request.ts';

/** Reads the settings of `provider`, and connects it to the run's guard, proxy, TLS settings and masker. */
export function createManagerContext(run: RunContext, provider: string, lookUp: LookUp): ManagerContext {
  const { runner, masker, policy, collection, httpSettings } = run;
  const { secretsEnvFile, systemEnv = {}, processEnv, secrets } = runner.options;
  const { signal } = run.call;
  const registerSecret = (value: string): void => masker.addSecret(value);
  const entries = secretsEnvFile ? readSecretsEnvFile(resolve(collection.root, secretsEnvFile)) : {};
  // With `confineSecrets`, no collection file or call may determine the address that receives the credentials.
  const lookUpSetting = policy.confineSecrets ? createVariableLookup({ ...systemEnv, ...processEnv }, secrets) : lookUp;

  const sendHop: SendManagerHop = async (hop, redirectedFrom) => {
    const transport = await runner.loadTransport({});
    const connection = await resolveConnectionSettings(runner, hop.url, httpSettings.selectProxy);
    const { maxResponseBytes } = policy;
    return transport.send({
      ...hop,
      headers: hop.headers.toList(),
      ...connection,
      redirectedFrom,
      maxResponseBytes,
      signal,
    });
  };
  return {
    settings: new ManagerSettings(provider, entries, lookUpSetting, registerSecret),
    systemEnv,
    requestJson: createJsonClient(sendHop, (text) => masker.maskString(text), signal),
    registerSecret,
  };
}
