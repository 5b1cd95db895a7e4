import { findNearestNames, KennelError } from '@kennel/bruno-core';
import { MASK } from '@kennel/bruno-format';
import { Scope } from './scope.ts';

const LEGACY_PREFIX = '$secrets.';

/** The cause of an unavailable secret. `reason` is appended to the message "{{name}} has no value: ". */
export interface Unavailability {
  reason: string;
  remedy: string;
}

/** The values from an environment's secret manager. Each is also available under the prefix `$secrets.`. */
export class ExternalSecretScope extends Scope {
  /** The names of the rows that were fetched. */
  readonly #fetchedNames = new Set<string>();
  readonly #placeholderNames = new Set<string>();
  readonly #unavailable = new Map<string, Unavailability>();

  override has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  override get(name: string): unknown {
    const path = removeLegacyPrefix(name);
    return this.#placeholderNames.size > 0 && findOwningName(this.#placeholderNames, path) ? MASK : super.get(path);
  }

  /** Stores the fetched `value` of the row `name`. An object is stored as `name.key`, at every depth. */
  addSecret(name: string, value: unknown): void {
    this.#fetchedNames.add(name);
    this.#unavailable.delete(name);
    if (typeof value === 'object' && value !== null) this.#addMembers(name, value);
    else this.set(name, value);
  }

  /** Resolves `name` and every path below it to `MASK`, for a call that fetches nothing. */
  addPlaceholder(name: string): void {
    this.#placeholderNames.add(name);
  }

  markSecretUnavailable(path: string, unavailability: Unavailability): void {
    this.#unavailable.set(path, unavailability);
  }

  findUnavailability(name: string): Unavailability | undefined {
    const owner = findOwningName(this.#unavailable.keys(), removeLegacyPrefix(name));
    return owner === undefined ? undefined : this.#unavailable.get(owner);
  }

  /** Throws `SECRET_UNAVAILABLE` if the undefined variable `name` belongs to a secret that was not fetched. */
  assertSecretAvailable(name: string): void {
    const unavailability = this.findUnavailability(name);
    if (unavailability) throw createUnavailableError(name, unavailability);
  }

  /** Throws `SECRET_UNAVAILABLE` if the undefined variable `name` refers to a secret manager in any way. */
  rejectUnresolvedName(name: string): void {
    this.assertSecretAvailable(name);
    const path = removeLegacyPrefix(name);
    const owner = findOwningName(this.#fetchedNames, path);
    if (owner !== undefined) {
      const paths = this.entries().map(([key]) => key);
      const remedy = 'Name one of its keys, or add the key in the secret manager.';
      const reason = `the secret "${owner}" has no such key`;
      throw createUnavailableError(name, { reason, remedy }, findNearestNames(path, paths));
    }
    if (path === name) return;
    const remedy = `Select an environment that declares it, or give "${name}" in the run's variables.`;
    throw createUnavailableError(name, { reason: 'the environment declares no such external secret', remedy });
  }

  #addMembers(path: string, members: object): void {
    for (const [key, value] of Object.entries(members)) {
      this.set(`${path}.${key}`, value);
      if (typeof value === 'object' && value !== null) this.#addMembers(`${path}.${key}`, value);
    }
  }
}

function removeLegacyPrefix(name: string): string {
  return name.startsWith(LEGACY_PREFIX) ? name.slice(LEGACY_PREFIX.length) : name;
}

function findOwningName(names: Iterable<string>, path: string): string | undefined {
  return Iterator.from(names).find((name) => path === name || path.startsWith(`${name}.`));
}

function createUnavailableError(name: string, { reason, remedy }: Unavailability, candidates?: string[]): KennelError {
  return new KennelError('SECRET_UNAVAILABLE', `{{${name}}} has no value: ${reason}`, { remedy, candidates });
}
