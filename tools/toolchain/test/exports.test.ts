import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const PACKAGES = join(import.meta.dirname, '../../../packages');

// After an intended change, `npx vitest run toolchain/test/exports -u` rewrites the snapshots.
test.each(readdirSync(PACKAGES))('the exports of %s match its snapshot, and its README names each', async (name) => {
  const readPackageFile = (path) => readFileSync(join(PACKAGES, name, path), 'utf8');
  const lines = [];
  const undocumented = [];
  for (const [subpath, file] of Object.entries(JSON.parse(readPackageFile('package.json')).exports)) {
    const exportNames = Object.keys(await import(join(PACKAGES, name, file))).sort();
    lines.push(...exportNames.map((exportName) => `${subpath} ${exportName}\n`));
    undocumented.push(...exportNames.filter((id) => !new RegExp(`\`${id}[\`(]`).test(readPackageFile('README.md'))));
  }
  await expect(lines.join('')).toMatchFileSnapshot(`snapshots/${name}-exports.txt`);
  expect(undocumented).toEqual([]);
});
