import type { Annotation, DataType, Entry, VariableValue } from './entries.ts';

export interface EnvironmentVariable extends Entry<VariableValue> {
  type: 'text';
  /** The value of a secret variable is not stored in the file, and is parsed as `''`. */
  secret: boolean;
  dataType?: DataType;
}

export interface ExternalSecret {
  name: string;
  enabled: boolean;
  /** Each provider uses one of `path`, `secretName`, `vaultName` and `projectId`. */
  path?: string;
  secretName?: string;
  vaultName?: string;
  projectId?: string;
  annotations?: Annotation[];
}

export interface ExternalSecrets {
  type: string;
  variables: ExternalSecret[];
}

export interface Environment {
  /** The name stored in the file. Lookup uses the file name instead. */
  name?: string;
  /** Undefined if a `.bru` file has blocks, but no variable block. */
  variables?: EnvironmentVariable[];
  color?: string | null;
  extends?: string | string[];
  externalSecrets?: ExternalSecrets;
}
