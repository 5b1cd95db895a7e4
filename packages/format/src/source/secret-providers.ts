/** Maps each secret provider to the field that stores the reference to the secret. */
export const SECRET_REFERENCE_FIELDS: ReadonlyMap<string, string> = new Map([
  ['aws-secrets-manager', 'secretName'],
  ['azure-key-vault', 'vaultName'],
  ['gcp-secrets-manager', 'projectId'],
  ['hashicorp-vault-cloud', 'path'],
  ['hashicorp-vault-server', 'path'],
]);
