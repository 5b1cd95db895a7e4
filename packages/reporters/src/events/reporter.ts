import type { RunEvent } from '@kennel/bruno-engine';

/** A consumer of run events. */
export interface Reporter {
  /** May return a promise. Must ignore unknown event types. */
  onEvent(event: RunEvent): unknown;
}
