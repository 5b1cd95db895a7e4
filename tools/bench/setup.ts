// Sets up the workloads' dependencies: the API server, the bundled scripts and the installed libraries.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build } from 'rolldown';
import type { Build, Fixtures } from './workload.ts';

export const REPOSITORY_ROOT = join(import.meta.dirname, '../..');

interface Manifest {
  name: string;
  files: string[];
  dependencies?: Record<string, string>;
  publishConfig?: object;
}

/** Bundles `source` to JavaScript, so that the measured process does not strip types. Returns the output path. */
export async function bundleScript(
  source: string,
  outputDirectory: string,
  extension: 'cjs' | 'mjs' = 'cjs',
): Promise<string> {
  const file = join(outputDirectory, `${basename(source, '.ts')}.${extension}`);
  await build({
    input: join(import.meta.dirname, source),
    platform: 'node',
    external: /^@(kennel|usebruno)\//,
    output: { file, format: extension === 'cjs' ? 'cjs' : 'esm', minify: true, codeSplitting: false },
  });
  return file;
}

function linkDependency(name: string, fromDirectory: string, toDirectory: string): void {
  const link = join(toDirectory, 'node_modules', name);
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(realpathSync(join(fromDirectory, 'node_modules', name)), link, 'junction');
}

/** Copies a built package into `projectDirectory/node_modules`, with the layout and manifest of its tarball. */
function installPackage(source: string, projectDirectory: string): void {
  const manifest: Manifest = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
  const target = join(projectDirectory, 'node_modules', manifest.name);
  mkdirSync(target, { recursive: true });
  for (const path of globSync(manifest.files, { cwd: source }))
    cpSync(join(source, path), join(target, path), { recursive: true });
  writeFileSync(join(target, 'package.json'), JSON.stringify({ ...manifest, ...manifest.publishConfig }));
  for (const name of Object.keys(manifest.dependencies ?? {}))
    if (!name.startsWith('@kennel/')) linkDependency(name, source, target);
}

/** Installs the libraries of a built `checkout` in a new directory under `parentDirectory`. */
export async function installBuild(checkout: string, parentDirectory: string): Promise<Build> {
  const bin = realpathSync(join(checkout, 'apps/mcp-server/dist/bin.js'));
  const projectDirectory = mkdtempSync(join(parentDirectory, 'build-'));
  for (const manifestPath of globSync('packages/*/package.json', { cwd: checkout }))
    installPackage(join(checkout, dirname(manifestPath)), projectDirectory);
  return {
    bin,
    libraryScript: await bundleScript('scripts/call-library.ts', projectDirectory, 'mjs'),
    nodeFlags: [],
  };
}

/** Disposing of the result stops the API. */
export async function createFixtures(directory: string): Promise<Fixtures & Disposable> {
  const apiProcess = fork(join(import.meta.dirname, 'api-server.ts'));
  const [{ httpUrl, httpsUrl, http2Url, ca }] = await once(apiProcess, 'message');
  const caFile = join(directory, 'ca.pem');
  writeFileSync(caFile, ca);
  const scriptDirectory = join(directory, 'scripts');
  linkDependency('@usebruno/filestore', import.meta.dirname, scriptDirectory);
  return {
    directory,
    httpUrl,
    httpsUrl,
    http2Url,
    caFile,
    bareLoopScript: await bundleScript('floors/bare-loop.ts', scriptDirectory),
    lstatScript: await bundleScript('floors/lstat-files.ts', scriptDirectory),
    oneToolServerScript: await bundleScript('floors/one-tool-server.ts', scriptDirectory),
    filestoreScript: await bundleScript('floors/read-with-filestore.ts', scriptDirectory),
    memoryProbe: await bundleScript('probes/report-memory.ts', scriptDirectory),
    [Symbol.dispose]: () => apiProcess.disconnect(),
  };
}
