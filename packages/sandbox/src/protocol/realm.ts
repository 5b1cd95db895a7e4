import type { LogLevel } from '../contract.ts';

/** A new global environment with the guest loaded, in any thread or process. */
export interface Realm {
  deliverMessage(message: string): void;
  /** `mayBeRunning` is true if the script has not finished, so that the runner must terminate it. */
  release(mayBeRunning: boolean): void;
}

export interface RealmOptions {
  computeMs: number;
  memoryBytes: number;
  snapshot: SnapshotName;
  hasLoop: boolean;
  /** Set if the body is small and a script appears to read it, which saves a host call. */
  responseText?: string;
  directory: string;
}

/**
 * Selects the preloaded libraries, since loading one takes longer than most scripts run. `schemas` contains Ajv with
 * its meta-schema compiled, and `signing` contains crypto-js and moment.
 */
export type SnapshotName = 'base' | 'schemas' | 'signing';

export interface Termination {
  reason: 'compute' | 'memory' | 'crash';
  detail?: string;
  stack?: string;
  /** The exceeded limit, if it differs from `RealmOptions.memoryBytes`. */
  memoryBytes?: number;
}

export interface RealmListener {
  /** Returns the encoded reply to the guest's call synchronously, and never throws. */
  handleCall(message: string): string;
  onOutput(level: LogLevel, text: string): void;
  onTerminated(stop: Termination): void;
}

export interface Runner {
  /** The maximum number of concurrent realms. */
  readonly capacity: number;
  openRealm(options: RealmOptions, listener: RealmListener): Realm;
  warmUp(): void;
  close(): Promise<void>;
}
