/** The file descriptor for newline-delimited calls and replies, which the child reads synchronously. */
export const CALL_DESCRIPTOR = 3;

/** The file descriptor to which the child's watchdog thread writes a line when a script exceeds `computeMs`. */
export const WATCHDOG_DESCRIPTOR = 4;

export type ChildCommand =
  { type: 'open'; directory: string; computeMs: number } | { type: 'deliver'; message: string } | { type: 'release' };
