// Prints the time that Bruno's own reader takes to parse a collection's requests, excluding its load time.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRequest } from '@usebruno/filestore';

const [root, format] = process.argv.slice(2) as [string, 'bru' | 'yml'];
const startTime = performance.now();
const requests = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.startsWith('area') && path.endsWith(format))
  .map((path) => parseRequest(readFileSync(join(root, path), 'utf8'), { format }));
console.log(JSON.stringify({ durationMs: performance.now() - startTime, requestCount: requests.length }));
