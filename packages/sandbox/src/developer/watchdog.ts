// A script in an infinite loop blocks the event loop, so a separate thread monitors the script and the parent process.
import { Worker } from 'node:worker_threads';
import { WATCHDOG_DESCRIPTOR } from './messages.ts';

/** The interval of both the heartbeat and the watchdog's checks. */
const INTERVAL_MS = 100;
const NO_LIMIT = 2 ** 32 - 1;

/** Shared with the watchdog thread: the number of heartbeats, and the limit in milliseconds. */
const state = new Uint32Array(new SharedArrayBuffer(8)).fill(NO_LIMIT);
const [HEARTBEAT_INDEX, LIMIT_INDEX] = [0, 1];

/**
 * An orphaned process is reparented, which changes `process.ppid`. A thread cannot read another thread's CPU time, so
 * the check uses the lower of its two upper bounds: the CPU time of the process, and the wall time.
 */
const WATCHDOG_SOURCE = `
const { workerData: { parentId, state } } = require('node:worker_threads');
let last = {};
setInterval(() => {
  if (process.ppid !== parentId) process.kill(process.pid, 'SIGKILL');
  const { user, system } = process.cpuUsage();
  const current = { heartbeat: Atomics.load(state, ${HEARTBEAT_INDEX}), cpuMs: (user + system) / 1000, wallMs: performance.now() };
  if (current.heartbeat !== last.heartbeat) last = current;
  const blockedMs = Math.min(current.cpuMs - last.cpuMs, current.wallMs - last.wallMs);
  if (blockedMs > Atomics.load(state, ${LIMIT_INDEX})) require('node:fs').writeSync(${WATCHDOG_DESCRIPTOR}, '\\n');
}, ${INTERVAL_MS});`;

/** Starts the watchdog thread, and makes this process outlive a signal to the process group, but not its parent. */
export function startWatchdog(): void {
  // A terminal signals the whole process group, and the parent may still run teardown scripts.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
  const workerData = { parentId: process.ppid, state };
  new Worker(WATCHDOG_SOURCE, { eval: true, workerData, execArgv: [], env: {} }).unref();
  process.on('disconnect', () => process.exit());
}

/** Limits the CPU time between two heartbeats of the event loop to `computeMs`, until the result is called. */
export function limitCpuTime(computeMs: number): () => void {
  const sendHeartbeat = (): number => Atomics.add(state, HEARTBEAT_INDEX, 1);
  const timer = setInterval(sendHeartbeat, INTERVAL_MS).unref();
  sendHeartbeat();
  Atomics.store(state, LIMIT_INDEX, Math.min(computeMs + INTERVAL_MS, NO_LIMIT));
  return () => {
    clearInterval(timer);
    Atomics.store(state, LIMIT_INDEX, NO_LIMIT);
  };
}
