import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'rolldown';
import { replaceModule, rewriteSource } from '../../../tools/toolchain/dependency-plugins.ts';

const REPOSITORY_ROOT = join(import.meta.dirname, '../../..');
const LAZY_REQUIRE = /createRequire\(import\.meta\.url\)(?:(\.resolve)?\('([^']+)'\))?/g;

/** Emits a chunk for each package or worker script that a library loads with `createRequire(import.meta.url)`. */
export function emitLazyRequireChunks(): Plugin {
  return {
    name: 'emit-lazy-require-chunks',
    transform: {
      filter: { id: /packages[\\/]\w+[\\/]src[\\/]/, code: 'createRequire' },
      handler(code, importer) {
        return code.replace(LAZY_REQUIRE, (_, resolveCall = '', id?: string) => {
          if (!id)
            this.error(`${importer}: createRequire(import.meta.url) must be called at once with a string literal`);
          const file = `${id.replace(/\W+/g, '-').replace(/^-/, '')}.js`;
          this.emitFile({ type: 'chunk', id, importer, fileName: `chunks/${file}`, preserveSignature: 'strict' });
          return `createRequire(import.meta.url)${resolveCall}('./${file}')`;
        });
      },
    },
  };
}

/** `@usebruno/common/utils` reads `crypto.subtle` on load, which initializes Web Crypto. Only EdgeGrid auth calls it. */
export function deferWebCryptoLoading(): Plugin {
  return rewriteSource({
    id: /@usebruno[\\/]common[\\/]dist[\\/]utils[\\/]/,
    pattern: /=globalThis\.crypto\.subtle\b/g,
    replacement: '=new Proxy({}, { get: (_, name) => globalThis.crypto.subtle[name].bind(globalThis.crypto.subtle) })',
    expectedCount: 2,
  });
}

/** Selects the SDK's smaller schema validator: Ajv takes 10% of the server's startup and validates nothing for Kennel. */
export function replaceSchemaValidator(): Plugin {
  return replaceModule(
    /@modelcontextprotocol[\\/]server[\\/]dist[\\/]shimsNode\.mjs$/,
    `export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from '@modelcontextprotocol/server/validators/cf-worker';
     export { default as process } from 'node:process';`,
  );
}

/** The sandbox resolves its assets relative to the parent directory of its chunk. */
export function copySandboxAssets(): Plugin {
  return {
    name: 'copy-sandbox-assets',
    buildStart() {
      this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
    },
    writeBundle({ dir = '.' }) {
      cpSync(join(REPOSITORY_ROOT, 'packages/sandbox/assets'), join(dir, 'assets'), { recursive: true });
    },
  };
}

/** `header-generator`, which the browser profile uses, reads `data_files` from the directory of its chunk. */
export function copyHeaderGeneratorData(): Plugin {
  const entryPattern = /header-generator[\\/]header-generator\.js$/;
  return {
    name: 'copy-header-generator-data',
    writeBundle({ dir = '.' }) {
      const entryFile = [...this.getModuleIds()].find((id) => entryPattern.test(id));
      if (!entryFile) return this.error(`No bundled module matches ${entryPattern}`);
      cpSync(join(entryFile, '../data_files'), join(dir, 'chunks/data_files'), { recursive: true });
    },
  };
}

/** Provides `docs/*.md`, which the server exposes as resources, as the virtual module `kennel:pages`. */
export function embedManualPages(): Plugin {
  const directory = join(REPOSITORY_ROOT, 'docs');
  return {
    name: 'embed-manual-pages',
    resolveId: { filter: { id: /^kennel:pages$/ }, handler: () => '\0pages' },
    load: {
      filter: { id: /^\0pages$/ },
      handler() {
        const pages = readdirSync(directory)
          .filter((file) => file.endsWith('.md'))
          .map((file) => ({ name: file.slice(0, -'.md'.length), text: readFileSync(join(directory, file), 'utf8') }));
        return `export const pages = ${JSON.stringify(pages)};`;
      },
    },
  };
}
