import { join } from 'node:path';
import { build } from 'rolldown';
import { expect, test } from 'vitest';
import * as appPlugins from '../../../apps/mcp-server/build/plugins.ts';
import { injectMetering } from '../../../packages/sandbox/build/metering.ts';
import { createTemporaryDirectory } from '../../test-kit/src/index.ts';
import { externalizeImport, replaceModule, rewriteSource, stubImport } from '../dependency-plugins.ts';
import { deferGrammarCompilation } from '../grammar-plugins.ts';

/** Bundles an entry module that re-exports a dependency with the given source. */
async function bundleDependency(plugin, source, path = 'dependency.js') {
  const cwd = createTemporaryDirectory({ 'entry.js': `module.exports = require('./${path}');`, [path]: source });
  const { output } = await build({
    cwd,
    input: 'entry.js',
    plugins: [plugin],
    output: { dir: join(cwd, 'dist'), format: 'cjs' },
  });
  return output[0].code;
}

const createRewrite = (expectedCount) =>
  rewriteSource({ id: /dependency\.js$/, pattern: /eager/g, replacement: 'lazy', expectedCount });

test.each([
  ['rewriteSource', createRewrite(1), 'exports.mode = "eager";', /"lazy"/],
  ['replaceModule', replaceModule(/dependency\.js$/, 'exports.mode = "replaced";'), '', /"replaced"/],
  ['stubImport', stubImport('optional'), 'exports.value = require("optional");', /module\.exports = \{\}/],
  ['externalizeImport', externalizeImport('shared'), 'exports.value = require("shared");', /require\("shared"\)/],
])('%s alters a dependency that matches', async (_, plugin, source, expected) => {
  expect(await bundleDependency(plugin, source)).toMatch(expected);
});

test.each([
  ['rewriteSource, with one match too few', createRewrite(2), /Expected 2 matches of .* found 1/],
  ['stubImport', stubImport('optional'), /No bundled module imports "optional"/],
  ['externalizeImport', externalizeImport('shared'), /No bundled module imports "shared"/],
  ['deferGrammarCompilation', deferGrammarCompilation(), /Expected 6 matches of .* found 0/],
  ['deferWebCryptoLoading', appPlugins.deferWebCryptoLoading(), /Expected 2 matches of .* found 0/],
  ['replaceSchemaValidator', appPlugins.replaceSchemaValidator(), /No bundled module matches .*shimsNode/],
  ['copyHeaderGeneratorData', appPlugins.copyHeaderGeneratorData(), /No bundled module matches .*header-generator/],
])('%s fails the build when its pattern does not match', async (_, plugin, expected) => {
  await expect(bundleDependency(plugin, 'exports.mode = "eager";')).rejects.toThrow(expected);
});

test('emitLazyRequireChunks fails the build on a createRequire call that it cannot rewrite', async () => {
  const source = 'export const load = (name) => createRequire(import.meta.url)(name);';
  const bundling = bundleDependency(appPlugins.emitLazyRequireChunks(), source, 'packages/engine/src/load.js');
  await expect(bundling).rejects.toThrow(/load\.js: .* with a string literal/);
});

test('injectMetering rejects a binary without the import that it reuses', () => {
  const emptyModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
  expect(() => injectMetering(emptyModule)).toThrow('does not import fd_close');
});
