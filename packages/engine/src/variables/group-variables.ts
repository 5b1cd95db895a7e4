import type { Collection, Inherited } from '@kennel/bruno-format';
import type { Row } from '../options.ts';
import type { Masker } from '../secrets/masker.ts';
import { DELETED, type Session, type SessionScope } from '../session/session.ts';
import { escapeTemplates } from '../templates/escapes.ts';
import { mapStrings } from '../templates/expand.ts';
import type { LoadedEnvironment } from './environment.ts';
import type { Scopes } from './lookup.ts';
import { Scope } from './scope.ts';

/** The inputs that all groups of a run share. */
export interface VariableSettings {
  collection: Collection;
  masker: Masker;
  processEnv: Scope;
  secrets?: Record<string, string>;
  globalVariables?: Record<string, unknown>;
}

export interface GroupSetup {
  session: Session;
  environment: LoadedEnvironment;
  variables?: Record<string, unknown>;
  row?: Row;
  iteration?: { index: number; total: number };
}

/** The variables of one group or row: those from files, then the session's changes, then the caller's overrides. */
export class GroupVariables {
  readonly session: Session;
  readonly environment: LoadedEnvironment;
  readonly iteration: { index: number; total: number };
  /** The values that scripts set in this group, by name. */
  readonly captured = new Map<string, unknown>();
  readonly #scopes: Record<SessionScope | 'iteration', Scope>;
  readonly #settings: VariableSettings;
  readonly #fileValues = new Map<SessionScope, Map<string, unknown>>();

  constructor(
    settings: VariableSettings,
    { session, environment, variables = {}, row = {}, iteration = { index: 0, total: 1 } }: GroupSetup,
  ) {
    this.#settings = settings;
    this.session = session;
    this.environment = environment;
    this.iteration = iteration;

    const secrets = Object.entries(settings.secrets ?? {});
    const isGlobal = ([name]: [string, unknown]): boolean =>
      name in environment.globals && !(name in environment.variables);
    const collectionVariables = settings.collection.shared('')?.model.request?.vars.req ?? [];
    this.#scopes = {
      global: this.#createScope('global', [...Object.entries(environment.globals), ...secrets.filter(isGlobal)]),
      collection: this.#createScope(
        'collection',
        collectionVariables.filter(({ enabled }) => enabled).map(({ name, value }) => [name, value]),
      ),
      environment: this.#createScope('environment', [
        ...Object.entries(environment.variables),
        ...secrets.filter((secret) => !isGlobal(secret)),
      ]),
      runtime: this.#createScope('runtime', []),
      iteration: new Scope(Object.entries(row)),
    };

    for (const [name, value] of Object.entries(settings.globalVariables ?? {})) this.#scopes.global.set(name, value);
    for (const [name, value] of Object.entries(variables)) {
      this.#scopes.environment.set(name, value);
      this.#scopes.runtime.delete(name);
    }
    for (const secret of [...session.variableSecrets.values()].flat()) settings.masker.addSecret(secret);
    for (const scope of Object.values(this.#scopes))
      for (const [name, value] of scope.entries()) this.registerIfSecret(name, value);
  }

  createRequestScopes({ folder, request }: Inherited['variables']): Scopes {
    return {
      ...this.#scopes,
      folder: new Scope(Object.entries(folder)),
      request: new Scope(Object.entries(request)),
      oauth2: this.createTokenScope(),
      process: this.#settings.processEnv,
      secret: this.environment.externalSecrets,
    };
  }

  /** The `$oauth2.<id>.<field>` variables. Their values come from responses, so their templates are escaped. */
  createTokenScope(): Scope {
    const variables = this.session.tokens.listVariables();
    for (const [name, value] of variables) this.registerIfSecret(name, value);
    return new Scope(variables.map(([name, value]) => [name, mapStrings(value, escapeTemplates)]));
  }

  /** Sets a variable, or deletes it if `value` is `DELETED`, in this group and in its session. */
  changeVariable(scope: SessionScope, name: string, value: unknown): void {
    this.session.recordChange(scope, name, value, this.#fileValues.get(scope)?.get(name));
    if (value === DELETED) {
      this.#scopes[scope].delete(name);
      this.captured.delete(name);
    } else {
      this.#scopes[scope].set(name, value);
      this.captured.set(name, value);
      this.registerIfSecret(name, value);
    }
  }

  /** Adds `value` to the masker if the environment declares `name` secret, or if `name` suggests a credential. */
  registerIfSecret(name: string, value: unknown): void {
    if (this.environment.secretNames.has(name)) this.#settings.masker.addSecret(value);
    else this.#settings.masker.addIfCredential(name, value);
  }

  /** Stores in the session the secrets in the captured variables `names`, so that later runs mask them too. */
  saveSecrets(names: string[]): void {
    for (const name of names) {
      const secrets = this.#settings.masker.findSecrets(JSON.stringify(this.captured.get(name)) ?? '');
      this.session.variableSecrets.set(name, secrets);
    }
  }

  /** Returns the collection's environment names if none is selected, and otherwise an empty list. */
  suggestEnvironments(): string[] {
    return this.environment.name ? [] : this.#settings.collection.environmentNames();
  }

  #createScope(name: SessionScope, values: [string, unknown][]): Scope {
    const fileValues = new Map(values);
    this.#fileValues.set(name, fileValues);
    this.session.dropSupersededChanges(name, fileValues);
    const scope = new Scope(fileValues);
    for (const [variable, value] of this.session.changes[name]) {
      if (value === DELETED) scope.delete(variable);
      else scope.set(variable, value);
    }
    return scope;
  }
}
