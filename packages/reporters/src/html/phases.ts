import type { RequestResult } from '@kennel/bruno-engine';

export const PHASE_LABELS = {
  prepare: 'Scripts, auth, retries',
  wait: 'Waiting',
  download: 'Download',
  verify: 'Checks',
};

export interface Phase {
  name: keyof typeof PHASE_LABELS;
  /** Relative to the start of the run. */
  startMs: number;
  durationMs: number;
}

/** Excludes script time. For a request that was sent but has no response, returns the time until its error. */
export function getResponseTime({ response, startMs, durationMs, sendStartMs }: RequestResult): number | undefined {
  return response?.timeMs ?? (sendStartMs === undefined ? undefined : startMs + durationMs - sendStartMs);
}

/** Splits the duration of `result` into consecutive phases. `prepare` includes any earlier attempts. */
export function listPhases(result: RequestResult): Phase[] {
  const { response, startMs, durationMs, sendStartMs = startMs + durationMs } = result;
  const responseMs = getResponseTime(result) ?? 0;
  // `firstByteMs` measures only the last hop, so a redirected request has no separate `download` phase.
  const waitMs = response?.redirects === 0 ? response.firstByteMs : responseMs;
  const endTimes = [sendStartMs, sendStartMs + waitMs, sendStartMs + responseMs, startMs + durationMs];
  return (Object.keys(PHASE_LABELS) as Phase['name'][]).map((name, index) => {
    const phaseStartMs = endTimes[index - 1] ?? startMs;
    return { name, startMs: phaseStartMs, durationMs: Math.max((endTimes[index] ?? 0) - phaseStartMs, 0) };
  });
}
