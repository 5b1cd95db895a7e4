// Builds assets/: the QuickJS binary, its snapshots, the guest, the libraries, and the worker and developer entry points.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'rolldown';
import { externalizeImport, stubImport } from '../../../tools/toolchain/dependency-plugins.ts';
import { renderNotices } from '../../../tools/toolchain/notices.ts';
import { NODE_LIBRARIES, POLYFILLS, PORTABLE_LIBRARIES } from '../src/library-names.ts';
import { buildSnapshot, compileToBytecode } from '../src/quickjs/precompile.ts';
import { compileWasm } from '../src/quickjs/virtual-machine.ts';
import { injectMetering } from './metering.ts';

const PACKAGE_ROOT = dirname(import.meta.dirname);
const WASM_FILE = fileURLToPath(import.meta.resolve('quickjs-wasi/quickjs.wasm'));

const LIBRARY_ENTRY_SOURCES: Record<string, string> = {
  buffer: "module.exports = require('buffer/');",
  'structured-clone': "module.exports = require('@ungap/structured-clone');",
  url: "exports.URL = require('core-js-pure/stable/url'); exports.URLSearchParams = require('core-js-pure/stable/url-search-params');",
};

const LIBRARY_PLUGINS: Record<string, Plugin> = {
  'ajv-formats': externalizeImport('ajv'),
  'crypto-js': externalizeImport('crypto'),
  // cheerio uses undici only in `fromURL`, and node-fetch uses `encoding` only in `textConverted`.
  cheerio: stubImport('undici'),
  'node-fetch': stubImport('encoding'),
};

const meteredBinary = injectMetering(readFileSync(WASM_FILE));
const wasmModule = compileWasm(meteredBinary);
const assets = new Map<string, string | Uint8Array>([['quickjs.wasm', meteredBinary]]);
const bytecodeByName = new Map<string, Buffer>();
const bundledFiles = [WASM_FILE];

interface BundleOptions {
  platform: 'node' | 'browser';
  format: 'esm' | 'cjs';
  plugins?: (Plugin | undefined)[];
}

async function bundleModule(input: string, { platform, format, plugins }: BundleOptions): Promise<string> {
  // Function names appear in chai's messages and in the errors that libraries throw.
  const minify = { compress: false, mangle: { keepNames: true } };
  const { output } = await build({
    input,
    cwd: PACKAGE_ROOT,
    platform,
    plugins,
    logLevel: 'silent',
    write: false,
    output: { format, minify, codeSplitting: false },
  });
  bundledFiles.push(...output[0].moduleIds);
  return output[0].code;
}

async function bundleLibrary(name: string, platform: BundleOptions['platform']): Promise<string> {
  const entryId = join(PACKAGE_ROOT, 'library.cjs');
  const entrySource = LIBRARY_ENTRY_SOURCES[name] ?? `module.exports = require('${name}');`;
  const virtualEntry: Plugin = {
    name: 'virtual-entry',
    resolveId: (id) => (id === entryId ? id : null),
    load: (id) => (id === entryId ? entrySource : null),
  };
  const code = await bundleModule(entryId, { platform, format: 'cjs', plugins: [virtualEntry, LIBRARY_PLUGINS[name]] });
  return `(function (module, exports, require) {${code}\n})`;
}

async function addLibrary(name: string): Promise<void> {
  const requiresNode = NODE_LIBRARIES.includes(name);
  const code = await bundleLibrary(name, requiresNode ? 'node' : 'browser');
  if (!POLYFILLS.includes(name)) assets.set(`libraries/${name}.js`, code);
  if (requiresNode) return;
  const bytecode = compileToBytecode(wasmModule, code, name);
  bytecodeByName.set(name, bytecode);
  assets.set(`libraries/${name}.bytecode`, bytecode);
}

async function addGuest(): Promise<void> {
  const body = await bundleModule('src/guest/main.ts', { platform: 'browser', format: 'cjs' });
  // chai-string exports its plugin only if `require` is defined.
  const code = `(function (exports, natives, require = () => {}) {${body}\n})`;
  assets.set('guest.js', code);
  bytecodeByName.set('guest', compileToBytecode(wasmModule, code, 'guest'));
}

async function addEntryPoint(assetName: string, sourceFile: string): Promise<void> {
  assets.set(assetName, await bundleModule(sourceFile, { platform: 'node', format: 'esm' }));
}

await Promise.all([
  addGuest(),
  addEntryPoint('worker.mjs', 'src/runners/worker-main.ts'),
  addEntryPoint('developer.mjs', 'src/developer/main.ts'),
  ...[...PORTABLE_LIBRARIES, ...POLYFILLS, ...NODE_LIBRARIES].map(addLibrary),
]);
for (const name of ['base', 'schemas', 'signing'] as const)
  assets.set(`${name}.snapshot`, buildSnapshot(wasmModule, name, bytecodeByName));
const quickJsLicense = readFileSync(join(import.meta.dirname, 'quickjs-ng-license.txt'), 'utf8');
assets.set('NOTICES.txt', quickJsLicense + renderNotices(bundledFiles));

// Each file is replaced atomically, so that a concurrent process never reads a partial asset.
for (const [name, content] of assets) {
  const file = join(PACKAGE_ROOT, 'assets', name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, content);
  renameSync(`${file}.${process.pid}`, file);
}
