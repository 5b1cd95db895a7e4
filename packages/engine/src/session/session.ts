import { ResponseTemplates } from '../templates/response-templates.ts';
import { Cookies } from './cookies.ts';
import { TokenStore } from './tokens.ts';

export const SESSION_SCOPES = ['runtime', 'environment', 'collection', 'global'] as const;
export type SessionScope = (typeof SESSION_SCOPES)[number];

type VariablesByScope = Record<SessionScope, Map<string, unknown>>;

function mapScopes(create: (scope: SessionScope) => Map<string, unknown>): VariablesByScope {
  return Object.fromEntries(SESSION_SCOPES.map((scope) => [scope, create(scope)])) as VariablesByScope;
}

/** The value of a change that deletes a variable. */
export const DELETED = Symbol('deleted');

/**
 * The state that persists between runs: the variable changes of scripts, cookies and OAuth 2 tokens.
 * It stores only changes, so a later run still reads an edited environment file.
 */
export class Session {
  readonly changes: VariablesByScope = mapScopes(() => new Map());
  /** For each change, the variable's file value at the time of the change. */
  #fileValues: VariablesByScope = mapScopes(() => new Map());
  cookies = new Cookies();
  tokens = new TokenStore();
  /** By variable name: the secrets in the value that a script set, which later runs must mask too. */
  variableSecrets = new Map<string, string[]>();
  responseTemplates = new ResponseTemplates();

  recordChange(scope: SessionScope, name: string, value: unknown, fileValue: unknown): void {
    this.changes[scope].set(name, value);
    this.#fileValues[scope].set(name, fileValue);
  }

  /** Removes a script's change if the variable's value in `fileValues` was edited after it. */
  dropSupersededChanges(scope: SessionScope, fileValues: ReadonlyMap<string, unknown>): void {
    for (const [name, previous] of this.#fileValues[scope]) {
      if (JSON.stringify(previous) === JSON.stringify(fileValues.get(name))) continue;
      this.changes[scope].delete(name);
      this.#fileValues[scope].delete(name);
    }
  }

  /** Returns a session with the same state. Changes to its variables, cookies and tokens do not affect this one. */
  copy(): Session {
    const copy = new Session();
    for (const scope of SESSION_SCOPES) copy.changes[scope] = new Map(this.changes[scope]);
    copy.#fileValues = mapScopes((scope) => new Map(this.#fileValues[scope]));
    copy.cookies = this.cookies.copy();
    copy.tokens = this.tokens.copy();
    copy.variableSecrets = new Map(this.variableSecrets);
    copy.responseTemplates = this.responseTemplates;
    return copy;
  }
}
