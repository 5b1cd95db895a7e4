import { EventEmitter, once } from 'node:events';
import { KennelError } from '@kennel/bruno-core';
import { createOptionsError } from './plan.ts';
import type { PlannedGroup } from './planned-group.ts';

/** Blocks a group until `startAfter.group` has completed the required request count. */
export class StartBarrier {
  readonly #awaited = new Map<PlannedGroup, PlannedGroup>();
  readonly #completed = new Map<PlannedGroup, number>();
  readonly #ended = new Set<PlannedGroup>();
  readonly #events = new EventEmitter().setMaxListeners(0);

  /** Throws `INVALID_OPTIONS` for a `startAfter` condition that cannot be met. */
  constructor(groups: PlannedGroup[], parallel: boolean) {
    for (const group of groups) {
      const condition = group.options.startAfter;
      if (!condition) continue;
      if (!parallel)
        throw createOptionsError(
          'startAfter needs parallel on the run',
          'Without it, groups run one after another in the order given.',
        );
      const matchingGroups = groups.filter(({ label }) => label.name === condition.group);
      const [awaited] = matchingGroups;
      if (!awaited) {
        const candidates = [...new Set(groups.flatMap(({ label }) => label.name ?? []))];
        throw new KennelError('INVALID_OPTIONS', `startAfter names no group: "${condition.group}"`, { candidates });
      }
      if (matchingGroups.length > 1)
        throw createOptionsError(
          `startAfter names "${condition.group}", which is several groups or rows`,
          'Wait for a group that runs once.',
        );
      const available = awaited.steps.filter(({ phase }) => !phase).length;
      if (getRequiredCount(group) > available) {
        throw createOptionsError(
          `startAfter waits for ${getRequiredCount(group)} requests of "${condition.group}", which has ${available}`,
        );
      }
      this.#awaited.set(group, awaited);
    }
    for (const group of this.#awaited.keys()) this.#assertAcyclic([group]);
  }

  async waitUntilReleased(group: PlannedGroup): Promise<void> {
    const awaited = this.#awaited.get(group);
    while (awaited && (this.#completed.get(awaited) ?? 0) < getRequiredCount(group)) {
      if (this.#ended.has(awaited)) {
        const progress = `${this.#completed.get(awaited) ?? 0} of the ${getRequiredCount(group)} requests`;
        throw new KennelError(
          'GATE_CLOSED',
          `Not started: "${awaited.label.name}" ended after ${progress} that this group waits for`,
        );
      }
      await once(this.#events, 'change');
    }
  }

  recordCompletedRequest(group: PlannedGroup): void {
    this.#completed.set(group, (this.#completed.get(group) ?? 0) + 1);
    this.#events.emit('change');
  }

  recordGroupEnd(group: PlannedGroup): void {
    this.#ended.add(group);
    this.#events.emit('change');
  }

  #assertAcyclic(chain: PlannedGroup[]): void {
    const next = this.#awaited.get(chain.at(-1) as PlannedGroup);
    if (!next) return;
    if (!chain.includes(next)) this.#assertAcyclic([...chain, next]);
    else
      throw createOptionsError(
        `startAfter goes in a circle: ${[...chain, next].map(({ label }) => label.name).join(' → ')}`,
      );
  }
}

function getRequiredCount({ options }: PlannedGroup): number {
  return options.startAfter?.requestsCompleted ?? 1;
}
