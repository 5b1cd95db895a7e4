// Preloaded into the server, to write its memory usage and handle count to USAGE_FILE every 2 seconds.
import { writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

function writeUsage(): void {
  globalThis.gc?.();
  const { heapUsed, rss } = process.memoryUsage();
  const [heapMb, residentMb] = [heapUsed, rss].map((bytes) => Math.round(bytes / 2 ** 20));
  const { libuv: handles } = process.report.getReport() as { libuv: unknown[] };
  writeFileSync(process.env.USAGE_FILE as string, JSON.stringify({ heapMb, residentMb, handleCount: handles.length }));
}

if (isMainThread) {
  Object.assign(process.report, { excludeNetwork: true });
  setInterval(writeUsage, 2000).unref();
}
