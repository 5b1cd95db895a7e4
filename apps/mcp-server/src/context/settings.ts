import type { RunnerOptions } from '@kennel/bruno-engine';

export interface ServerSettings {
  /** The real paths of the served directories. If there are any, tools cannot access paths outside them. */
  directories: string[];
  /** The default for a call without an `environment` argument. */
  environment?: string;
  /** The workspace to search for collections when `directories` is empty. */
  workspacePath?: string;
  /** Whether the author tools are served. */
  hasAuthorTools?: boolean;
  /** Whether the run tools are served. Without them no tool uses the network. */
  hasRunTools?: boolean;
  runner: RunnerOptions;
}
