import type { Runner } from '@kennel/bruno-engine';
import { type Collection, EditHistory } from '@kennel/bruno-format';
import { HostApprovals } from './host-approvals.ts';
import { LoginElicitations } from './login-elicitations.ts';
import { RunCache } from './run-cache.ts';
import { ServedCollections } from './served-collections.ts';
import { SessionStore } from './session-store.ts';
import type { ServerSettings } from './settings.ts';

/** The state that all clients share for the lifetime of the server. */
export class ServerContext {
  readonly settings: ServerSettings;
  readonly collections: ServedCollections;
  readonly sessions = new SessionStore();
  readonly approvals = new HostApprovals(this.sessions);
  readonly logins = new LoginElicitations();
  readonly runs = new RunCache();
  readonly edits = new EditHistory();
  #runner: Promise<Runner> | undefined;

  constructor(settings: ServerSettings) {
    this.settings = settings;
    this.collections = new ServedCollections(settings, async (root) => (await this.getRunner()).open(root));
  }

  /** Resolves the environment of a call, which is also part of its session key. */
  resolveEnvironmentName(collection: Collection, requestedName: string | undefined): string | undefined {
    const preset = collection.config.presets?.defaultEnvironment;
    return (
      requestedName ??
      this.settings.environment ??
      (preset && collection.environmentNames().includes(preset) ? preset : undefined)
    );
  }

  getRunner(): Promise<Runner> {
    this.#runner ??= import('../engine.ts').then(({ createTunedRunner }) => createTunedRunner(this.settings.runner));
    return this.#runner;
  }
}
