// The lower bound for a listing that is never stale: prints the time of one `lstat` of each file below a directory.
import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const root = process.argv[2] as string;
const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).map((path) => join(root, path));

function measurePass(): number {
  const startTime = performance.now();
  for (const path of paths) lstatSync(path);
  return performance.now() - startTime;
}

// The second pass corresponds to a second listing.
measurePass();
console.log(measurePass());
