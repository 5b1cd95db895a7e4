/** The variable scopes, in ascending order of precedence. */
export const VARIABLE_SCOPES = [
  'global',
  'collection',
  'environment',
  'folder',
  'request',
  'oauth2',
  'runtime',
  'iteration',
  'process',
  'externalSecrets',
] as const;

export type VariableScope = (typeof VARIABLE_SCOPES)[number];
