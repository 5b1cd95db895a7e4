import { createAwsSecretsManager } from './aws.ts';
import { createAzureKeyVault } from './azure.ts';
import { createGoogleSecretManager } from './google.ts';
import type { CreateSecretManager } from './manager.ts';
import { createVaultCloud } from './vault-cloud.ts';
import { createVaultServer } from './vault-server.ts';

/** Keyed by the provider type in an environment file. */
export const SECRET_MANAGERS: ReadonlyMap<string, CreateSecretManager> = new Map([
  ['aws-secrets-manager', createAwsSecretsManager],
  ['azure-key-vault', createAzureKeyVault],
  ['gcp-secrets-manager', createGoogleSecretManager],
  ['hashicorp-vault-cloud', createVaultCloud],
  ['hashicorp-vault-server', createVaultServer],
]);
