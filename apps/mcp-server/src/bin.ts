#!/usr/bin/env node
import module from 'node:module';

if (Number.parseInt(process.versions.node, 10) < 26) {
  process.stderr.write(`kennel needs Node 26 or later, and this is ${process.versions.node}.\n`);
  process.exit(255);
}

module.enableCompileCache();
void import('./main.ts').then(({ main }) => main(process.argv.slice(2)));
