import { resolve } from 'node:path';
import { defineConfig, type InputOptions } from 'rolldown';
import { deferGrammarCompilation, precompileGrammars } from '../../tools/toolchain/grammar-plugins.ts';
import { emitLicenseNotices } from '../../tools/toolchain/notices.ts';
import {
  copyHeaderGeneratorData,
  copySandboxAssets,
  deferWebCryptoLoading,
  embedManualPages,
  emitLazyRequireChunks,
  replaceSchemaValidator,
} from './build/plugins.ts';
import { createStartupGroups } from './build/startup-chunks.ts';

/** The entry modules with the most critical load time, `kennel run` first. */
const STARTUP_ENTRIES = [
  'src/cli/run/run-command.ts',
  'src/cli/server/serve-command.ts',
  'src/cli/lint/lint-command.ts',
  '../../packages/format/src/lint/linter.ts',
  'src/engine.ts',
].map((path) => resolve(import.meta.dirname, path));

/** A factory, because a plugin instance counts its matches and so cannot be reused across builds. */
const createInputOptions = (): InputOptions => ({
  input: { bin: 'src/bin.ts' },
  platform: 'node',
  preserveEntrySignatures: 'allow-extension',
  plugins: [
    emitLazyRequireChunks(),
    deferGrammarCompilation(),
    precompileGrammars(),
    deferWebCryptoLoading(),
    replaceSchemaValidator(),
    copySandboxAssets(),
    embedManualPages(),
    copyHeaderGeneratorData(),
    emitLicenseNotices(),
  ],
});

export default defineConfig({
  ...createInputOptions(),
  output: {
    dir: 'dist',
    cleanDir: true,
    // CommonJS starts sooner than ES modules, and lets a chunk load synchronously.
    format: 'cjs',
    chunkFileNames: 'chunks/[name]-[hash].js',
    codeSplitting: { groups: await createStartupGroups(createInputOptions(), STARTUP_ENTRIES) },
    minify: true,
  },
});
