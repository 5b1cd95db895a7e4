import { readdirSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import type { Plugin } from 'rolldown';

const PACKAGE_DIRECTORY = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/** Older manifests declare a license as `{ type }`, or as an array of those. */
type License = string | { type: string };

interface Manifest {
  name: string;
  version: string;
  license?: License | License[];
}

/** Concatenates the license notices of the packages that contain `bundledFiles`. */
export function renderNotices(bundledFiles: string[]): string {
  const directories = bundledFiles.filter(isAbsolute).flatMap((file) => PACKAGE_DIRECTORY.exec(file)?.[0] ?? []);
  return Array.from(new Set(directories), renderPackageNotice).sort().join('');
}

function renderPackageNotice(directory: string): string {
  const readText = (file: string) => readFileSync(join(directory, file), 'utf8');
  const { name, version, license = 'see below' }: Manifest = JSON.parse(readText('package.json'));
  const licenseNames = [license].flat().map((entry) => (typeof entry === 'string' ? entry : entry.type));
  const licenseTexts = readdirSync(directory)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .map((file) => readText(file).trim());
  return `${['='.repeat(80), `${name} ${version} (${licenseNames})`, ...licenseTexts].join('\n\n')}\n\n`;
}

export function emitLicenseNotices(): Plugin {
  return {
    name: 'emit-license-notices',
    generateBundle(_, bundle) {
      const bundledFiles = Object.values(bundle).flatMap((output) => (output.type === 'chunk' ? output.moduleIds : []));
      this.emitFile({ type: 'asset', fileName: 'NOTICES.txt', source: renderNotices(bundledFiles) });
    },
  };
}
