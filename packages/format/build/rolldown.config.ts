import { defineConfig } from 'rolldown';
import { deferGrammarCompilation, precompileGrammars } from '../../../tools/toolchain/grammar-plugins.ts';
import libraryConfig from '../../../tools/toolchain/library.config.ts';
import { emitLicenseNotices } from '../../../tools/toolchain/notices.ts';

export default defineConfig([
  libraryConfig,
  // Unbundled, `@usebruno/filestore` compiles all of its grammars on load, which is most of the first write's time.
  {
    input: 'worker/bruno.cjs',
    platform: 'node',
    plugins: [deferGrammarCompilation(), precompileGrammars(), emitLicenseNotices()],
    output: { dir: 'dist/worker', entryFileNames: '[name].cjs', format: 'cjs', minify: true },
  },
]);
