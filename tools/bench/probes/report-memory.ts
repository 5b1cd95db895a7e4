// Preloaded into a process, to write its peak resident set size in megabytes to a file beside this script.
import { writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread)
  process.on('exit', () => writeFileSync(`${import.meta.filename}.txt`, String(process.resourceUsage().maxRSS / 1024)));
