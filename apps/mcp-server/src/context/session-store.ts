import { setLruEntry } from '@kennel/bruno-core';
import type { Session } from '@kennel/bruno-engine';

export const DEFAULT_SESSION = 'default';
const MAX_SESSIONS = 1_000;

/** Stores one `Session` for each combination of session name, collection root and environment. */
export class SessionStore {
  readonly #states = new Map<string, { name: string; session: Session }>();
  readonly #denials = new Map<string, Set<string>>();

  async getSession(name: string, root: string, environment: string | undefined): Promise<Session> {
    const { Session } = await import('../engine.ts');
    const session = this.#states.get(toSessionKey(name, root, environment))?.session ?? new Session();
    this.setSession(name, root, environment, session);
    return session;
  }

  setSession(name: string, root: string, environment: string | undefined, session: Session): void {
    setLruEntry(this.#states, toSessionKey(name, root, environment), { name, session }, MAX_SESSIONS);
  }

  /** Returns the approval fields that the user denied in session `name`. They are not elicited again. */
  getDenials(name: string): Set<string> {
    const deniedFields = this.#denials.get(name) ?? new Set();
    setLruEntry(this.#denials, name, deniedFields, MAX_SESSIONS);
    return deniedFields;
  }

  /** Deletes the sessions and denials stored under `name`, and returns the number of deleted sessions. */
  resetSession(name: string): number {
    this.#denials.delete(name);
    const keys = [...this.#states].filter(([, state]) => state.name === name).map(([key]) => key);
    for (const key of keys) this.#states.delete(key);
    return keys.length;
  }
}

function toSessionKey(...parts: (string | undefined)[]): string {
  return JSON.stringify(parts);
}
